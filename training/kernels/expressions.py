"""Scalar expressions, simplified as they are built, and the straight-line C that computes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from upcard.bots.sim.arrays import Array

# The kinds of scalar, in the order of NumPy's promotion.
BOOL = 0
INT = 1
FLOAT = 2
DTYPES = (np.bool_, np.int64, np.float32)
_C_TYPES = ("bool", "i64", "float")

# The C for each of NumPy's ufuncs. The functions that C lacks are in `common.h`.
_COMPARISONS = {
    "equal": "({} == {})",
    "not_equal": "({} != {})",
    "less": "({} < {})",
    "less_equal": "({} <= {})",
    "greater": "({} > {})",
    "greater_equal": "({} >= {})",
}
_ON_ANY_KIND = {
    "add": "({} + {})",
    "subtract": "({} - {})",
    "multiply": "({} * {})",
    "negative": "(-{})",
    "bitwise_and": "({} & {})",
    "bitwise_or": "({} | {})",
    "bitwise_xor": "({} ^ {})",
    "invert": "(~{})",
    "logical_not": "(!{})",
}
_ON_INTS = {
    "left_shift": "left_shift({}, {})",
    "right_shift": "right_shift({}, {})",
    "floor_divide": "floor_divide({}, {})",
    "remainder": "modulo({}, {})",
    "bitwise_count": "bit_count({})",
}
_ON_FLOATS = {"divide": "({} / {})", "power": "powf({}, {})", "exp": "expf({})", "rint": "rintf({})"}
_CODE = _COMPARISONS | _ON_ANY_KIND | _ON_INTS | _ON_FLOATS
_MEANING_ON_BOOLS = {
    "add": "bitwise_or",
    "maximum": "bitwise_or",
    "multiply": "bitwise_and",
    "minimum": "bitwise_and",
    "invert": "logical_not",
}
_IDENTITIES = {"add": 0, "multiply": 1, "bitwise_or": 0, "bitwise_xor": 0}


class Untraceable(Exception):
    """A game's code did something that can't be written down as straight-line C."""


@dataclass(slots=True, eq=False)
class Node:
    """A constant `value`, or else `code` with a {} for each of `args`. Equal expressions are one node."""

    kind: int
    code: str
    args: tuple["Node", ...]
    value: Any
    number: int


_nodes: dict[tuple[object, ...], Node] = {}
_tables: dict[tuple[str, bytes], tuple[str, Array]] = {}


def forget() -> None:
    """Drops every node and table, between one program and the next."""
    _nodes.clear()
    _tables.clear()


def node(kind: int, code: str, *args: Node, value: Any = None) -> Node:
    key = (kind, code, *args)
    if key not in _nodes:
        _nodes[key] = Node(kind, code, args, value, len(_nodes))
    return _nodes[key]


def kind_of(dtype: Any) -> int:
    return {"b": BOOL, "f": FLOAT}.get(np.dtype(dtype).kind, INT)


def widest(*nodes: Node) -> int:
    return max(each.kind for each in nodes)


def _literal(value: bool | int | float) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return f"((i64){value % 2**64}ULL)"  # C has no literal for the lowest int64.
    return f"({value!r}f)".replace("inff", "INFINITY")


def constant(value: Any) -> Node:
    kind = kind_of(np.asarray(value).dtype)
    value = DTYPES[kind](value)
    return node(kind, _literal(value.item()), value=value)


def cast(x: Node, kind: int) -> Node:
    if x.kind == kind:
        return x
    return node(kind, f"(({_C_TYPES[kind]}){{}})", x) if x.value is None else constant(DTYPES[kind](x.value))


def select(test: Node, if_true: Node, if_false: Node) -> Node:
    test, kind = cast(test, BOOL), widest(if_true, if_false)
    if_true, if_false = cast(if_true, kind), cast(if_false, kind)
    if test.value is not None or if_true is if_false:
        return if_true if test.value else if_false
    return node(kind, "({} ? {} : {})", test, if_true, if_false)


def apply(ufunc: str, *args: Node) -> Node:
    """One of NumPy's ufuncs, by name."""
    kind = widest(*args)
    if kind == BOOL:
        ufunc = _MEANING_ON_BOOLS.get(ufunc, ufunc)
    if ufunc in ("maximum", "minimum"):
        return select(apply("greater" if ufunc == "maximum" else "less", *args), *args)
    if ufunc == "absolute":
        return apply("maximum", args[0], apply("negative", args[0]))
    if ufunc == "multiply" and BOOL in (args[0].kind, args[1].kind):
        flag, factor = args if args[0].kind == BOOL else args[::-1]
        return select(flag, factor, constant(0))
    if ufunc not in _CODE or (ufunc in _ON_INTS and kind == FLOAT):
        raise Untraceable(f"The tracer doesn't know np.{ufunc} of {_C_TYPES[kind]}. See {__name__}.")

    kind = FLOAT if ufunc in _ON_FLOATS else INT if ufunc in _ON_INTS else kind
    args = tuple(cast(arg, kind) for arg in args)
    is_test = ufunc in _COMPARISONS or ufunc == "logical_not"
    return _simplified(ufunc, args) or node(BOOL if is_test else kind, _CODE[ufunc], *args)


def _simplified(ufunc: str, args: Sequence[Node]) -> Node | None:
    if all(arg.value is not None for arg in args):
        with np.errstate(all="ignore"):
            return constant(getattr(np, ufunc)(*(arg.value for arg in args)))
    if len(args) == 1:
        return None
    for known, other in (args, args[::-1]):
        if known.value is None:
            continue
        if known.value == 0 and ufunc in ("multiply", "bitwise_and"):
            return known
        if known.value == _IDENTITIES.get(ufunc) or (ufunc == "bitwise_and" and known.kind == BOOL):
            return other
    # C divides in only 32 bits here, so a word of cards needs a shift or a mask.
    dividend, divisor = args[0], args[1].value
    if ufunc in ("floor_divide", "remainder") and divisor and divisor > 0 and int(divisor).bit_count() == 1:
        if ufunc == "remainder":
            return apply("bitwise_and", dividend, constant(divisor - 1))
        return apply("right_shift", dividend, constant(int(divisor).bit_length() - 1))
    return None


def table(values: Array) -> str:
    """The name under which `tables` declares these values, flattened."""
    key = (values.dtype.str, values.tobytes())
    return _tables.setdefault(key, (f"table{len(_tables)}", values.ravel()))[0]


def tables() -> str:
    lines = []
    for name, values in _tables.values():
        c_type = "unsigned char" if values.dtype == np.uint8 else _C_TYPES[kind_of(values.dtype)]
        lines.append(f"GLOBAL const {c_type} {name}[] = {{{','.join(map(_literal, values.tolist()))}}};")
    return "\n".join(lines)


def statements(assignments: Sequence[tuple[str, Node]]) -> str:
    """C that gives each node to its target. Nothing is stored until everything has been read."""
    needed: set[Node] = set()
    waiting = [value for _, value in assignments]
    while waiting:
        if (x := waiting.pop()) not in needed and x.value is None:
            needed.add(x)
            waiting += x.args

    def name(x: Node) -> str:
        return f"v{x.number}" if x.value is None else x.code

    lines = [
        f"const {_C_TYPES[x.kind]} {name(x)} = {x.code.format(*map(name, x.args))};"
        for x in sorted(needed, key=lambda x: x.number)
    ]
    return "\n".join(lines + [f"{target} = {name(value)};" for target, value in assignments])
