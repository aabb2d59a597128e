"""The few array operations that the simulator needs beyond NumPy's own.

Whole numbers are always int64, since NumPy's default is int32 in a browser.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def ints(values: Any) -> Array:
    return np.asarray(values, dtype=np.int64)


def floats(values: Any) -> Array:
    return np.asarray(values, dtype=np.float32)


@cache
def column(length: int) -> Array:
    """The numbers 0, 1, 2 … down a column, to compare with a row of seats or suits."""
    numbers = np.arange(length, dtype=np.int64)[:, None]
    numbers.flags.writeable = False
    return numbers


def clip(values: Array, low: int, high: int) -> Array:
    """This is several times quicker than `np.clip`, on small arrays."""
    return np.minimum(np.maximum(values, low), high)


def bit_count(bits: Array) -> Array:
    return np.bitwise_count(bits).astype(np.int64)


def across(rows: Array) -> Array:
    """Where each deal's entry in these rows lies, in a flattened array."""
    deals = rows.shape[-1]
    return rows * deals + np.arange(deals, dtype=np.int64)


def pick(values: Array, rows: Array) -> Array:
    """From each column of `values`, the entries that `rows` names for it."""
    return values.reshape(-1)[across(rows)]


def some(test: Array) -> bool:
    """Whether any deal needs the work that `test` guards. Skipping it changes no result."""
    return bool(np.count_nonzero(test))


def bit_at(words: Array, bit: Array | int) -> Array:
    """That bit of each word, as 0 or 1."""
    return (words >> bit) & 1


def has_bit(words: Array, bit: Array | int) -> Array:
    return bit_at(words, bit) > 0


def bit_number(words: Array) -> Array:
    """The position of each word's only bit, or 0 if it has none."""
    return bit_count(np.maximum(words - 1, 0))


def packed(flags: Any, bits: Array) -> Array:
    """A word for each column of `flags`, with a row's bit set where its flag is."""
    return (ints(flags) << bits).sum(axis=0)


def low_bits(count: Array) -> Array:
    """Words with so many of their lowest bits set."""
    return (1 << count) - 1


def lowest_bit(words: Array) -> Array:
    return words & -words


def one_deal(**values: Any) -> dict[str, Any]:
    """Each value as an array for a batch of one deal."""
    return {
        name: np.array(value, dtype=np.bool_ if isinstance(value, bool) else np.int64)[..., None]
        for name, value in values.items()
    }
