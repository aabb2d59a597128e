"""The rollout buffer: a row for each choice that a network makes."""

import numpy as np
import torch
from torch import Tensor

from training.devices import fast_dtype
from training.dimensions import INPUT_MULTIPLE, dimensions
from training.kernels.compiler import compiled
from training.kernels.packing import Input
from training.kernels.records import RowFloat, RowInt
from training.kernels.source import Part
from training.tables import Tables

ROW_MULTIPLE = 128
"""A network is given a multiple of so many rows, since on a CPU PyTorch compiles code for each new shape."""
_GROUP = 8  # Each thread of `unpack` makes so many inputs.
# An input's address has these above its five bits of shift. `rows.cu` takes them apart.
_WORD_FIELD = 1 << 5
_NUMBER_FLAG = 1 << 16


class Buffer:
    """The learner has `capacity` rows. The frozen network's follow, and last for only one step."""

    def __init__(self, tables: Tables, capacity: int, most_deals: int) -> None:
        self.device, self.sizes, program = tables.device, dimensions(tables.game), tables.program
        self.kernels = compiled(program.rows_source, self.device)
        self.capacity, self.first_frozen, self.count = capacity, capacity + ROW_MULTIPLE, 0
        rows = self.first_frozen + most_deals + ROW_MULTIPLE
        self.words = torch.zeros(rows, program.words, dtype=torch.int32, device=self.device)
        self.ints = torch.zeros(rows, len(RowInt), dtype=torch.int32, device=self.device)
        self.floats = torch.zeros(rows, len(RowFloat), device=self.device)
        self.outputs = torch.zeros(rows, self.sizes.outputs.padded, device=self.device)
        self.values = torch.zeros(rows, self.sizes.values.padded, device=self.device)
        self._layouts = {part: self._layout(inputs) for part, inputs in program.inputs.items()}

    def _layout(self, inputs: list[Input]) -> tuple[Tensor, Tensor]:
        """The addresses and the scales, as `unpack` wants them. Padding has a scale of zero."""
        word, shift, is_number, scale = np.pad(
            np.array(inputs), ((0, -len(inputs) % INPUT_MULTIPLE), (0, 0))
        ).T
        address = shift + _WORD_FIELD * word + _NUMBER_FLAG * is_number
        addresses, scales = (
            torch.from_numpy(each.reshape(-1, _GROUP).T.copy()).to(self.device)
            for each in (address.astype(np.int32), scale.astype(np.float32))
        )
        return addresses, scales

    def inputs(self, part: Part, rows: slice | Tensor) -> Tensor:
        """One part's inputs, unpacked into a row for each of these rows."""
        addresses, scales = self._layouts[part]
        words, listed = (self.words[rows], None) if isinstance(rows, slice) else (self.words, rows)
        count, groups = len(words if listed is None else listed), addresses.shape[1]
        inputs = torch.empty(count, groups * _GROUP, dtype=torch.bfloat16, device=self.device)
        self.kernels.launch("unpack", count * groups, words, listed, addresses, scales, groups, inputs)
        return inputs.to(fast_dtype(self.device))
