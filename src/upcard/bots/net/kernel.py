"""A network's layer in the page, which carries `web/scripts/kernel.wat` as a shared library."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from upcard.bots.sim.arrays import Array, floats

_LIBRARY = Path(__file__).with_name("kernel.wasm")
_TILE = 32


@cache
def _layer() -> Callable[..., None]:
    layer = ctypes.CDLL(str(_LIBRARY)).layer
    layer.restype = None
    return layer


class Kernel:
    """Computes `weights @ inputs + bias`."""

    def __init__(self, weights: Array, bias: Array) -> None:
        self._outputs = len(weights)
        padding = ((0, -len(weights) % _TILE), (0, 0))
        self._rows, self._bias = (np.pad(floats(array), padding).T.copy() for array in (weights, bias))
        self._list = np.empty(len(self._rows), dtype=np.int64)
        self._own = (
            self._rows.ctypes.data,
            self._bias.ctypes.data,
            self._bias.nbytes,
            self._list.ctypes.data,
        )

    @staticmethod
    def available() -> bool:
        return _LIBRARY.exists()

    def __call__(self, inputs: Array) -> Array:
        # The library checks nothing, and would read or write past the arrays.
        assert inputs.dtype == np.float32 and 0 < len(inputs) <= len(self._rows)
        outputs = np.empty((inputs.shape[1], self._bias.size), dtype=np.float32)
        _layer()(inputs.ctypes.data, *inputs.shape, *inputs.strides, *self._own, outputs.ctypes.data)
        return outputs.T[: self._outputs]
