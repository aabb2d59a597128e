"""Puts a stand-in for NumPy into the product's modules, so that they run on symbolic arrays."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np

from training.kernels import expressions
from training.kernels.expressions import Untraceable, select
from training.kernels.symbolic import ConstantArray, Symbolic, elementwise, is_symbolic, lift
from upcard.bots.sim.rankings import Rankings

_MOST_GUARDS = 1000


class _Numpy:
    """The functions that make arrays, or that NumPy can't hand over to a `Symbolic`. The rest are its own."""

    def __init__(self) -> None:
        self._guards = 0

    def __getattr__(self, name: str) -> Any:
        function = getattr(np, name)
        if name in ("zeros", "ones", "full"):
            return lambda *args, **options: lift(function(*args, **options))
        if name in ("concatenate", "vstack", "stack"):
            return partial(_join, function)
        if name in ("tile", "roll", "broadcast_to"):
            return lambda array, *args, **options: Symbolic(function(lift(array).nodes, *args, **options))
        return function

    def array(self, values: Any, dtype: Any = None) -> Any:
        if not is_symbolic(values):
            return np.array(values, dtype).view(ConstantArray)
        return lift(values).astype(dtype) if dtype else lift(values).copy()

    asarray = array

    def where(self, *args: Any) -> Any:
        return elementwise(select, *args) if is_symbolic(args) else np.where(*args)

    def full_like(self, like: Any, value: Any, dtype: Any = None) -> Symbolic:
        return lift(np.full(like.shape, value, dtype or like.dtype))

    def zeros_like(self, like: Any, dtype: Any = None) -> Symbolic:
        return self.full_like(like, 0, dtype)

    def count_nonzero(self, test: Any) -> bool:
        """Only `some` calls this. That guard merely skips work, so it holds unless it is known not to."""
        self._guards += 1
        if self._guards > _MOST_GUARDS:
            raise Untraceable("The tracer can't follow `while some(...)`. Give the loop a bound.")
        return any(each.value is None or each.value for each in lift(test).nodes.flat)

    def broadcast_arrays(self, *arrays: Any) -> list[Symbolic]:
        return [Symbolic(nodes) for nodes in np.broadcast_arrays(*(lift(array).nodes for array in arrays))]

    def sort(self, array: Any, axis: int) -> Symbolic:
        """An insertion sort, with every comparison made."""
        rows: list[Any] = list(Symbolic(np.moveaxis(lift(array).nodes, axis, 0)))
        for end in range(1, len(rows)):
            for i in reversed(range(end)):
                rows[i], rows[i + 1] = np.minimum(rows[i], rows[i + 1]), np.maximum(rows[i], rows[i + 1])
        return Symbolic(np.moveaxis(lift(rows).nodes, 0, axis))


def _join(function: Any, parts: Sequence[Any], *args: Any, **options: Any) -> Symbolic:
    return Symbolic(function([lift(part).nodes for part in parts], *args, **options)).promoted()


@contextmanager
def tracing() -> Iterator[None]:
    """Swaps in the stand-in. It affects the modules that are already loaded, in every thread."""
    modules = [vars(module) for name, module in sys.modules.items() if name.startswith("upcard.")]
    rankings = [vars(value) for module in modules for value in module.values() if type(value) is Rankings]
    originals = [
        (holder, name, value)
        for holder in modules + rankings
        for name, value in holder.items()
        if value is np or type(value) is np.ndarray
    ]
    stand_in = _Numpy()
    for holder, name, value in originals:
        holder[name] = stand_in if value is np else value.view(ConstantArray)
    try:
        yield
    finally:
        for holder, name, value in originals:
            holder[name] = value
        expressions.forget()
