"""A network's inputs, gathered as packed words and spread into numbers only at the last moment."""

from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

import numpy as np

from upcard.bots.sim.arrays import Array, clip, low_bits

Feature: TypeAlias = tuple[str, int, int | tuple[int, ...], float | None]
"""A feature's name, its number of words, the bits to read from each and, for a whole number, its unit."""


@dataclass(frozen=True, eq=False)
class Layout:
    """Where each input is found: it is `((word >> shift) & mask) * scale`."""

    word: Array
    shift: Array
    mask: Array
    scale: Array

    def __len__(self) -> int:
        return len(self.word)

    def spread(self, words: Array) -> Array:
        """Turns words by deals into inputs by deals."""
        values = words.take(self.word, axis=0)
        values >>= self.shift
        values &= self.mask
        inputs = values.astype(np.float32)
        inputs *= self.scale
        return inputs


class Block:
    """A list of features. Each array ends in the deals' axis; in the block for seats, it starts with seats.

    A weights file keeps the names, so rename a feature whenever its meaning changes.
    """

    def __init__(self, by_seat: bool) -> None:
        self._plain_axes = 2 if by_seat else 1
        self.arrays: list[Array] = []
        self.features: list[Feature] = []

    def bits(self, name: str, words: Array, shifts: int | tuple[int, ...]) -> None:
        """Adds the lowest so many bits of each word, or the bits listed."""
        self._add(name, words, shifts, None)

    def flags(self, **tests: Array) -> None:
        for name, test in tests.items():
            self._add(name, test, 1, None)

    def number(self, name: str, values: Array, unit: float) -> None:
        self._add(name, values, 1, unit)

    def steps(self, name: str, values: Array, count: int) -> None:
        """Adds a thermometer code, in which input n is 1 where the value is over n."""
        self._add(name, low_bits(clip(values, 0, count)), count, None)

    def _add(self, name: str, words: Array, shifts: int | tuple[int, ...], unit: float | None) -> None:
        self.arrays.append(words)
        self.features.append((name, words.shape[-2] if words.ndim > self._plain_axes else 1, shifts, unit))


class Features:
    """A block about the table, then a block for each seat from the one to act.

    So a small table's inputs are the first so many of a large one's, and one network serves both.
    """

    def __init__(self, seats: int, deals: int) -> None:
        self.seats, self.deals = seats, deals
        self.table, self.seat = Block(by_seat=False), Block(by_seat=True)

    def words(self) -> Array:
        for_table, for_seat = (sum(f[1] for f in block.features) for block in (self.table, self.seat))
        words = np.empty((for_table + self.seats * for_seat, self.deals), dtype=np.int32)
        row = 0
        for array, (_, rows, _, _) in zip(self.table.arrays, self.table.features, strict=True):
            words[row : row + rows] = array
            row += rows
        by_seat, row = words[for_table:].reshape(self.seats, for_seat, self.deals), 0
        for array, (_, rows, _, _) in zip(self.seat.arrays, self.seat.features, strict=True):
            by_seat[:, row : row + rows] = array if array.ndim == 3 else array[:, None]
            row += rows
        return words

    def layout(self) -> Layout:
        return _layout(tuple(self.table.features), tuple(self.seat.features), self.seats)

    def size(self, seats: int) -> int:
        """How many inputs there would be with so many seats."""
        return len(_layout(tuple(self.table.features), tuple(self.seat.features), seats))

    def inputs(self) -> Array:
        return self.layout().spread(self.words())

    def described(self) -> list[str]:
        """A line for each feature."""
        return [
            f"{block}.{name}: {rows} × " + (f"bits {shifts}" if unit is None else f"number / {unit}")
            for block, features in (("table", self.table.features), ("seat", self.seat.features))
            for name, rows, shifts, unit in features
        ]


@cache
def _layout(table: tuple[Feature, ...], seat: tuple[Feature, ...], seats: int) -> Layout:
    by_word = [(shifts, unit) for _, rows, shifts, unit in table + seat * seats for _ in range(rows)]
    reads = [
        (word, shift, 1, 1.0) if unit is None else (word, shift, -1, 1 / unit)
        for word, (shifts, unit) in enumerate(by_word)
        for shift in (range(shifts) if isinstance(shifts, int) else shifts)
    ]
    word, shift, mask, scale = zip(*reads, strict=True)
    return Layout(
        np.array(word, dtype=np.int32),
        np.array(shift, dtype=np.int32)[:, None],
        np.array(mask, dtype=np.int32)[:, None],
        np.array(scale, dtype=np.float32)[:, None],
    )
