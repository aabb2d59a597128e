"""Packs a position into 32-bit words, which are far smaller than a network's inputs."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from training.kernels.expressions import Node, constant
from training.kernels.symbolic import Symbolic, lift
from upcard.bots.net.features import Features

_WORD_BITS = 32
# A number takes 16 bits, with an offset that makes it positive. `rows.cu` undoes this.
_NUMBER_BITS = 16
_NUMBER_OFFSET = 0x8000


class Field(NamedTuple):
    """One word of a `Feature`: some bits of the value, or else the whole of it, in some unit."""

    value: Node
    shifts: int | tuple[int, ...] = 1
    unit: float | None = None


class Input(NamedTuple):
    """Where one of a network's inputs is found."""

    word: int
    shift: int
    is_number: bool
    scale: float


def fields_of(features: Features, seats: int) -> list[Field]:
    """The fields for so many seats, in the order of `Features.words`. Those of absent seats are zero."""
    fields = []
    for array, (_, rows, shifts, unit) in zip(features.table.arrays, features.table.features, strict=True):
        fields += [Field(word, shifts, unit) for word in np.broadcast_to(lift(array).nodes, (rows, 1)).flat]
    for seat in range(seats):
        for array, (_, rows, shifts, unit) in zip(features.seat.arrays, features.seat.features, strict=True):
            by_seat = np.broadcast_to(lift(array).nodes.reshape(len(array), rows), (features.seats, rows))
            words = by_seat[seat] if seat < features.seats else [constant(0)] * rows
            fields += [Field(word, shifts, unit) for word in words]
    return fields


class Packer:
    def __init__(self) -> None:
        self.words: list[Any] = []
        self._bits_used: list[int] = []

    def add(self, fields: Iterable[Field]) -> list[Input]:
        """Puts each field in the first word that has room for it."""
        inputs = []
        for value, shifts, unit in fields:
            bits = range(shifts) if isinstance(shifts, int) else shifts
            width = _NUMBER_BITS if unit else max(bits) + 1
            word = self._word_with_room(width)
            start = self._bits_used[word]
            number = Symbolic(value).astype(np.int64) + (_NUMBER_OFFSET if unit else 0)
            field_mask = (1 << width) - 1
            self.words[word] |= (number & field_mask) << start
            self._bits_used[word] += width
            inputs += [Input(word, start + bit, bool(unit), 1 / (unit or 1)) for bit in bits]
        return inputs

    def _word_with_room(self, width: int) -> int:
        for word, used in enumerate(self._bits_used):
            if used + width <= _WORD_BITS:
                return word
        self.words.append(lift(0))
        self._bits_used.append(0)
        return len(self.words) - 1
