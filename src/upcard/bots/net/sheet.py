"""A network's inputs, gathered as packed words and spread into numbers only at the last moment."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from upcard.bots.sim.arrays import Array


class Code(NamedTuple):
    """Reads each of `rows` words as `(word >> shift & mask) * scale`, for each shift."""

    rows: int
    shifts: tuple[int, ...]
    mask: int
    scale: float


@dataclass(frozen=True, eq=False)
class Layout:
    """For each input: the word it comes from, and how to read it."""

    word: Array
    shift: Array
    mask: Array
    scale: Array

    def __len__(self) -> int:
        return len(self.word)

    def spread(self, words: Array) -> Array:
        """Inputs by deals, from words by deals."""
        values = words.take(self.word, axis=0)
        values >>= self.shift
        values &= self.mask
        inputs = values.astype(np.float32)
        inputs *= self.scale
        return inputs


class Part:
    """A list of inputs. Each array ends in the deals' axis; in the part for seats, it starts with seats."""

    def __init__(self, by_seat: bool) -> None:
        self.by_seat = by_seat
        self.arrays: list[Array] = []
        self.codes: list[Code] = []

    def bits(self, words: Array, shifts: int | tuple[int, ...]) -> None:
        """The lowest so many bits of each word, or the bits named."""
        self._add(words, tuple(range(shifts)) if isinstance(shifts, int) else shifts, 1, 1.0)

    def flags(self, *tests: Array) -> None:
        for test in tests:
            self._add(test, (0,), 1, 1.0)

    def number(self, values: Array, unit: float) -> None:
        self._add(values, (0,), -1, 1 / unit)

    def _add(self, words: Array, shifts: tuple[int, ...], mask: int, scale: float) -> None:
        rows = words.shape[-2] if words.ndim > 1 + self.by_seat else 1
        self.arrays.append(words)
        self.codes.append(Code(rows, shifts, mask, scale))


class Sheet:
    """Inputs about the table, then a block for each seat from the one to act.

    So a small table's inputs are the first so many of a large one's, and one network serves both.
    """

    def __init__(self, seats: int, deals: int) -> None:
        self.seats, self.deals = seats, deals
        self.table, self.seat = Part(by_seat=False), Part(by_seat=True)

    def words(self) -> Array:
        codes = (*self.table.codes, *self.seat.codes * self.seats)
        words = np.empty((sum(code.rows for code in codes), self.deals), dtype=np.int32)
        row = 0
        for array, code in zip(self.table.arrays, self.table.codes, strict=True):
            words[row : row + code.rows] = array
            row += code.rows
        blocks, row = words[row:].reshape(self.seats, (len(words) - row) // self.seats, self.deals), 0
        for array, code in zip(self.seat.arrays, self.seat.codes, strict=True):
            blocks[:, row : row + code.rows] = array if array.ndim == 3 else array[:, None]
            row += code.rows
        return words

    def layout(self) -> Layout:
        return _layout((*self.table.codes, *self.seat.codes * self.seats))

    def inputs(self) -> Array:
        return self.layout().spread(self.words())


@cache
def _layout(codes: tuple[Code, ...]) -> Layout:
    by_word = [code for code in codes for _ in range(code.rows)]
    reads = [(word, shift, c.mask, c.scale) for word, c in enumerate(by_word) for shift in c.shifts]
    word, shift, mask, scale = zip(*reads, strict=True)
    return Layout(
        np.array(word, dtype=np.int32),
        np.array(shift, dtype=np.int32)[:, None],
        np.array(mask, dtype=np.int32)[:, None],
        np.array(scale, dtype=np.float32)[:, None],
    )
