"""Arrays of expressions, which a game's code can use as it would NumPy's."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NoReturn

import numpy as np

from training.kernels import expressions
from training.kernels.expressions import (
    DTYPES,
    INT,
    Node,
    Untraceable,
    apply,
    cast,
    constant,
    kind_of,
    node,
    select,
    widest,
)
from upcard.bots.sim.arrays import Array


def is_symbolic(value: object) -> bool:
    if isinstance(value, list | tuple):
        return any(map(is_symbolic, value))
    return isinstance(value, Symbolic)


def lift(value: Any) -> "Symbolic":
    """The symbolic `np.asarray`, for numbers, arrays and lists of them."""
    if isinstance(value, Symbolic):
        return value
    if is_symbolic(value):
        return Symbolic(np.stack([lift(part).nodes for part in value])).promoted()
    return Symbolic(np.frompyfunc(constant, 1, 1)(np.asarray(value)))


def elementwise(function: Callable[..., Node], *arrays: Any) -> "Symbolic":
    return Symbolic(np.frompyfunc(function, len(arrays), 1)(*(lift(array).nodes for array in arrays)))


def variables(kind: int, code: Any) -> "Symbolic":
    """Variables that stand for a C expression, or an array of them. The deals' axis is added."""
    return Symbolic(np.frompyfunc(partial(node, kind), 1, 1)(np.array(code, dtype=object)[..., None]))


def _unknown(operation: str) -> NoReturn:
    raise Untraceable(f"The tracer doesn't know {operation}. See {__name__}.")


class Symbolic(np.lib.mixins.NDArrayOperatorsMixin):
    """An array of nodes. Its last axis, the deals', has length one."""

    def __init__(self, nodes: Any) -> None:
        self.nodes: Array = np.asarray(nodes, dtype=object)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.nodes.shape

    @property
    def ndim(self) -> int:
        return self.nodes.ndim

    @property
    def dtype(self) -> Any:
        return DTYPES[widest(*self.nodes.flat)]

    @property
    def T(self) -> "Symbolic":
        return Symbolic(self.nodes.T)

    def __len__(self) -> int:
        return len(self.nodes)

    def __iter__(self) -> Iterator["Symbolic"]:
        return map(Symbolic, self.nodes)

    def __bool__(self) -> bool:
        if (value := self.nodes.item().value) is None:
            raise Untraceable("The tracer can't follow a branch on data. Use np.where, or guard with `some`.")
        return bool(value)

    def __getitem__(self, index: Any) -> "Symbolic":
        if not is_symbolic(index):
            return Symbolic(self.nodes[index])
        if self.ndim > 1 or not isinstance(index, Symbolic) or index.dtype is not np.int64:
            _unknown("how to index by data, except as `pick` does")

        def entry(position: Node) -> Node:
            found: Node = self.nodes[-1]
            for each, candidate in enumerate(self.nodes[:-1]):
                found = select(apply("equal", position, constant(each)), candidate, found)
            return found

        return elementwise(entry, index)

    def __setitem__(self, index: Any, values: Any) -> None:
        if is_symbolic(index):
            _unknown("how to assign to entries that data chooses")
        nodes = lift(values).astype(self.dtype).nodes
        self.nodes[index] = nodes if nodes.ndim else nodes.item()

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        name, out = ufunc.__name__, options.pop("out", [None])[0]
        if method == "reduce" and options.keys() <= {"axis"}:
            return self._reduce(name, options.get("axis", 0))
        if method != "__call__" or options:
            _unknown(f"np.{name}.{method} with the options {list(options)}")
        if name == "divmod":
            return inputs[0] // inputs[1], inputs[0] % inputs[1]
        if name == "frexp":  # It is used only for the exponent of a whole number.
            return None, elementwise(partial(node, INT, "bit_length({})"), self)
        result = elementwise(partial(apply, name), *inputs)
        if isinstance(out, Symbolic):
            out[...] = result
            return out
        return result

    def __array_function__(self, function: Any, types: Any, args: Any, options: Any) -> Any:
        """Handles a NumPy function that is also a method, such as `np.clip`."""
        if args[0] is not self or function.__name__ not in vars(Symbolic):
            _unknown(f"np.{function.__name__}")
        return getattr(self, function.__name__)(*args[1:], **options)

    def __array__(self, *_: Any, **__: Any) -> NoReturn:
        raise Untraceable("Data can't enter a plain array, and can index only one that a module holds.")

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_") or not hasattr(np.ndarray, name):
            raise AttributeError(name)
        _unknown(f"ndarray.{name}")

    def promoted(self) -> "Symbolic":
        """The same array, with every node cast to the widest kind among them."""
        return self.astype(self.dtype)

    def astype(self, dtype: Any) -> "Symbolic":
        return elementwise(partial(cast, kind=kind_of(dtype)), self)

    def reshape(self, *shape: Any) -> "Symbolic":
        return Symbolic(self.nodes.reshape(*shape))

    def copy(self) -> "Symbolic":
        return Symbolic(self.nodes.copy())

    def _reduce(self, ufunc: str, axis: Any) -> "Symbolic":
        nodes: Any = self.nodes
        for each in sorted(range(self.ndim) if axis is None else np.atleast_1d(axis) % self.ndim)[::-1]:
            nodes = np.frompyfunc(partial(apply, ufunc), 2, 1).reduce(nodes, axis=each)
        return Symbolic(nodes)

    def _accumulate(self, ufunc: str, axis: int) -> "Symbolic":
        return Symbolic(np.frompyfunc(partial(apply, ufunc), 2, 1).accumulate(self._numbers().nodes, axis))

    def _numbers(self) -> "Symbolic":
        """The same array, with flags as 0 and 1."""
        return self + 0

    def sum(self, axis: Any = None, dtype: Any = None) -> "Symbolic":
        return self._numbers()._reduce("add", axis)

    def cumsum(self, axis: int, dtype: Any = None) -> "Symbolic":
        return self._accumulate("add", axis)

    def cumprod(self, axis: int) -> "Symbolic":
        return self._accumulate("multiply", axis)

    def any(self, axis: Any = None) -> "Symbolic":
        return self.astype(bool)._reduce("bitwise_or", axis)

    def all(self, axis: Any = None) -> "Symbolic":
        return self.astype(bool)._reduce("bitwise_and", axis)

    def max(self, axis: Any = None) -> "Symbolic":
        return self._reduce("maximum", axis)

    def min(self, axis: Any = None) -> "Symbolic":
        return self._reduce("minimum", axis)

    def argmax(self, axis: int) -> "Symbolic":
        rows, best, found = Symbolic(np.moveaxis(self.nodes, axis, 0)), self.max(axis), lift(0)
        for row in reversed(range(len(rows))):
            found = elementwise(select, rows[row] == best, row, found)
        return found

    def clip(self, min: Any = None, max: Any = None) -> Any:
        raised = self if min is None else np.maximum(self, min)
        return raised if max is None else np.minimum(raised, max)


class ConstantArray(np.ndarray):
    """A constant array that data can index. It becomes an array in C."""

    def __getitem__(self, index: Any) -> Any:
        if not is_symbolic(index):
            return super().__getitem__(index)
        index = index if isinstance(index, tuple) else (index,)
        values = np.ascontiguousarray(self.view(np.ndarray))
        # NumPy's own indexing finds each result's offset, at first as if all the data were zero.
        at_zero = [np.zeros(each.shape, dtype=int) if is_symbolic(each) else each for each in index]
        offsets = lift(np.arange(values.size).reshape(values.shape)[tuple(at_zero)])
        for axis, data in enumerate(index):
            if is_symbolic(data):
                positions = _placed(data, axis, at_zero, values.shape)
                stride = int(np.prod(values.shape[axis + 1 :]))
                offsets = offsets + elementwise(partial(_wrapped, values.shape[axis]), positions) * stride
        kind, name = kind_of(values.dtype), expressions.table(values)

        def entry(offset: Node) -> Node:
            if offset.value is None:
                return node(kind, name + "[{}]", offset)
            return constant(values.flat[offset.value])

        return elementwise(entry, offsets)

    def take(self, indices: Any, axis: int) -> Any:  # type: ignore[override]
        return self[(slice(None),) * axis + (indices,)]


def _placed(data: Symbolic, axis: int, index: list[Any], shape: tuple[int, ...]) -> Symbolic:
    """The index on one axis, arranged as the whole index arranges its result."""
    count = data.nodes.size
    along_axis = data.nodes.reshape([count if each == axis else 1 for each in range(len(shape))])
    spread = np.broadcast_to(along_axis, (*shape[:axis], count, *shape[axis + 1 :]))
    return Symbolic(spread[(*index[:axis], np.arange(count).reshape(data.shape), *index[axis + 1 :])])


def _wrapped(length: int, position: Node) -> Node:
    if position.value is None:
        return node(INT, f"wrap({{}}, {length})", position)
    return constant(position.value % length)
