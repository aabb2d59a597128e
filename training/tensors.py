"""Runs the product's own simulator and inputs on PyTorch tensors, on a GPU or a CPU."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
import torch
from torch import Tensor

from upcard.bots.net.sheet import Sheet
from upcard.bots.sim.arrays import Array, Arrays

_BIT_COUNTS = np.bitwise_count(np.arange(1 << 18)).astype(np.int64)
T = TypeVar("T")


def padded(size: int) -> int:
    """Matrix units are much quicker on multiples of eight."""
    return -(-size // 8) * 8


class Tensors(Arrays):
    """Nothing here waits for the device, so a whole step can be recorded as a CUDA graph."""

    def __init__(self, device: torch.device) -> None:
        self.device = device
        self.dtype = torch.bfloat16 if device.type == "cuda" else torch.float32
        self._constants: dict[object, Any] = {}

    def _constant(self, key: object, make: Callable[[], T]) -> T:
        if key not in self._constants:
            self._constants[key] = make()
        return self._constants[key]

    def _range(self, length: int) -> Tensor:
        return self._constant(("range", length), lambda: torch.arange(length, device=self.device))

    def ints(self, values: Tensor) -> Tensor:
        return values.long()

    def floats(self, values: Tensor) -> Tensor:
        return values.float()

    def words(self, rows: int, deals: int) -> Tensor:
        return torch.empty((rows, deals), dtype=torch.int32, device=self.device)

    def column(self, length: int) -> Tensor:
        return self._range(length)[:, None]

    def where(self, test: Tensor, yes: Tensor | int, no: Tensor | int) -> Tensor:
        return torch.where(test, yes, no)

    def least(self, values: Tensor, limit: Tensor | int) -> Tensor:
        return values.clamp(max=limit)

    def most(self, values: Tensor, floor: Tensor | int) -> Tensor:
        return values.clamp(min=floor)

    def clip(self, values: Tensor, low: int, high: int) -> Tensor:
        return values.clamp(low, high)

    def largest(self, values: Tensor) -> Tensor:
        return values.amax(0)

    def exp(self, values: Tensor) -> Tensor:
        return values.exp()

    def count(self, bits: Tensor) -> Tensor:
        return self.look(_BIT_COUNTS, bits)

    def look(self, table: Array, index: Tensor) -> Tensor:
        return self._constant(id(table), lambda: torch.tensor(table, device=self.device).long())[index]

    def across(self, rows: Tensor) -> Tensor:
        return rows * rows.shape[-1] + self._range(rows.shape[-1])

    def order(self, values: Tensor) -> Tensor:
        return values.argsort(0)

    def stack(self, rows: Sequence[Tensor]) -> Tensor:
        return torch.stack(list(rows))

    def join(self, blocks: Sequence[Tensor]) -> Tensor:
        return torch.cat(list(blocks))

    def some(self, test: Tensor) -> bool:
        return True

    def inputs(self, sheet: Sheet) -> Tensor:
        """A sheet's inputs with a row for each deal, as PyTorch's layers want them."""
        layout = sheet.layout()

        def upload() -> list[Tensor]:
            parts = (layout.word, layout.shift, layout.mask, layout.scale)
            rows = (np.pad(part.ravel(), (0, padded(len(layout)) - len(layout))) for part in parts)
            return [torch.tensor(row, device=self.device) for row in rows]

        word, shift, mask, scale = self._constant(layout, upload)
        values = sheet.words().T.contiguous().index_select(1, word)
        return values.bitwise_right_shift_(shift).bitwise_and_(mask).to(self.dtype).mul_(scale.to(self.dtype))


def recorded(work: Callable[[], T], device: torch.device) -> Callable[[], T]:
    """On a GPU, `work` as one CUDA graph: its thousand small kernels then cost a single launch.

    It must read and write the same tensors each time. It is really run, twice, before recording.
    """
    if device.type != "cuda":
        return work
    side = torch.cuda.Stream()
    side.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(side):
        work()
        work()
    torch.cuda.current_stream().wait_stream(side)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        result = work()

    def replay() -> T:
        graph.replay()
        return result

    return replay
