"""The few array operations the simulator needs beyond operators, with every type named."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Arrays:
    """Whole numbers are always int64, since NumPy's own default is int32 in a browser.

    A batch carries one of these, so a subclass can run the same rules on another library's arrays.
    """

    def ints(self, values: Any) -> Array:
        return np.asarray(values, dtype=np.int64)

    def floats(self, values: Array | np.bool_) -> Array:
        return np.asarray(values, dtype=np.float32)

    def words(self, rows: int, deals: int) -> Array:
        return np.empty((rows, deals), dtype=np.int32)

    def column(self, length: int) -> Array:
        """0, 1, 2 … down a column, to compare with a row of seats or suits."""
        return np.arange(length, dtype=np.int64)[:, None]

    def where(self, test: Array | np.bool_, yes: Array | int, no: Array | int) -> Array:
        return np.where(test, yes, no)

    def least(self, values: Array, limit: Array | int) -> Array:
        return np.minimum(values, limit)

    def most(self, values: Array, floor: Array | int) -> Array:
        return np.maximum(values, floor)

    def clip(self, values: Array, low: int, high: int) -> Array:
        return self.least(self.most(values, low), high)

    def largest(self, values: Array) -> Array:
        """The largest value in each column."""
        return np.asarray(values.max(axis=0))

    def exp(self, values: Array) -> Array:
        return np.asarray(np.exp(values))

    def count(self, bits: Array) -> Array:
        """How many bits are set, in words of at most 18 bits."""
        return np.asarray(np.bitwise_count(bits), dtype=np.int64)

    def look(self, table: Array, index: Array) -> Array:
        """Entries of a constant, flat NumPy table."""
        return np.asarray(table[index])

    def across(self, rows: Array) -> Array:
        """Where each deal's entry in these rows lies, in a flattened array."""
        deals = rows.shape[-1]
        return rows * deals + np.arange(deals, dtype=np.int64)

    def pick(self, values: Array, rows: Array) -> Array:
        """From each column of `values`, the entries that `rows` names for it."""
        return values.reshape(-1)[self.across(rows)]

    def order(self, values: Array) -> Array:
        """The rows of each column, from its smallest value to its largest."""
        return self.ints(np.argsort(values, axis=0))

    def stack(self, rows: Sequence[Array]) -> Array:
        return np.array(rows)

    def join(self, blocks: Sequence[Array]) -> Array:
        return np.concatenate(blocks)

    def some(self, test: Array) -> bool:
        """Whether any deal needs the work that `test` guards. Skipping it changes no result."""
        return bool(np.count_nonzero(test))


NUMPY = Arrays()
