"""Checks JSON data against a dataclass's annotations. The browser's Python has no pydantic."""

from dataclasses import is_dataclass
from functools import cache
from math import isfinite
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from upcard.core.errors import RecordError, quoted

_Kind = TypeVar("_Kind")
_LAST_TIME = 253_402_300_800_000  # The year 10000.


def is_time(value: object) -> bool:
    """In milliseconds since 1970."""
    return type(value) is int and 0 <= value < _LAST_TIME


def read(kind: type[_Kind], data: object) -> _Kind:
    """The dataclass that ``data`` spells out. Unknown fields are ignored; a misfit is a ``RecordError``."""
    return cast(_Kind, _read(kind, data, kind.__name__))


def _read(kind: Any, data: Any, name: str) -> Any:
    if kind is float and type(data) is float:
        if isfinite(data):
            return data
    elif kind is type(data) or kind is Any or (kind is float and type(data) is int):
        return data
    origin, parts, fields = _described(kind)
    if origin is list and type(data) is list:
        return [_read(parts[0], item, name) for item in data]
    if origin is dict and type(data) is dict:
        return {key: _read(parts[1], item, name) for key, item in data.items()}
    if origin is Literal and data in parts:
        return data
    if origin in (Union, UnionType):
        for part in parts:
            try:
                return _read(part, data, name)
            except RecordError:
                continue
    if fields and type(data) is dict:
        values = {key: _read(fields[key], item, key) for key, item in data.items() if key in fields}
        try:
            return kind(**values)
        except TypeError:
            raise RecordError(f'Its "{name}" has a part missing.') from None
    raise RecordError(f'Its "{name}" can\'t be {quoted(data)}.')


@cache
def _described(kind: Any) -> tuple[Any, tuple[Any, ...], dict[str, Any]]:
    return get_origin(kind), get_args(kind), get_type_hints(kind) if is_dataclass(kind) else {}
