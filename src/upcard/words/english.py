"""Messages as English strings, for the library and the terminal.

The page does the same in `web/src/words/bundle.ts`, and a test holds the two to the same results.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType, fluent_number

from upcard.words import Message, Value, gain, msg, signed
from upcard.words.catalogues import BASE, COMMON, catalogues

_LOCALE = Locale.parse(BASE, sep="-")
_ENTRY = re.compile(r"^([\w-]+) *=.*(?:\n+[ }].*)*", re.MULTILINE)
_REFERENCE = re.compile(r"[{(]\s*([\w-]+)")
_UNPARSED: dict[str, str] = {}
"""The text of each message and term in the catalogues that have been read."""


class _Phrases(FluentType):
    """Finished text, which matches no variant. Several phrases read "a, b and c"."""

    def __init__(self, items: Iterable[str], style: Literal["standard", "or"] = "standard") -> None:
        self.items, self.style = list(items), style

    def format(self, locale: Locale) -> str:
        return format_list(self.items, self.style, locale)


def _items(value: object) -> list[Any]:
    return value.items if isinstance(value, _Phrases) else [value]


def _text(value: object) -> str:
    return value.format(_LOCALE) if isinstance(value, FluentType) else str(value)


def _each(phrase: Callable[[Any, str], Message]) -> Callable[..., _Phrases]:
    """A function that says one value, or each of a list, by a message of the common catalogue."""
    return lambda value, form="": _Phrases(render(phrase(item, form)) for item in _items(value))


def _card(card: str, form: str) -> Message:
    rank, suit = (card, None) if card[-1] not in "SCDH" else (card[:-1], card[-1])
    return msg("card", rank="10" if rank == "T" else rank, suit=suit, form=form)


_FUNCTIONS: dict[str, Callable[..., _Phrases]] = {
    "CARD": _each(_card),
    "SUIT": _each(lambda suit, form: msg("suit", suit=suit, form=form)),
    "DEAL": _each(lambda word, form: msg("deal-word", word=word, form=form)),
    "SPELLED": _each(lambda number, _: msg("spelled", number=int(number))),
    "SCORE": lambda points: _Phrases([signed(points)]),
    "GAIN": lambda points: _Phrases([gain(points)]),
    "CAPITAL": lambda value: _Phrases([_text(value)[:1].upper() + _text(value)[1:]]),
    "JOIN": lambda value, by: _Phrases([by.join(_items(value))]),
    "OR": lambda value: _Phrases(_items(value), "or"),
}
_BUNDLE = FluentBundle([BASE], dict(_FUNCTIONS), use_isolating=False)


def _argument(value: Value) -> object:
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case str():
            return value
        case int() | float():
            return fluent_number(value, useGrouping=False)
        case Message():
            return _Phrases([render(value)])
    return _Phrases(map(str, value))


def _entries_near(name: str) -> Iterator[tuple[str, str]]:
    """Those of the catalogues that may hold a message, or anything that it refers to."""
    for prefix, path in catalogues().items():
        if prefix == COMMON or name.startswith(f"{prefix}-"):
            for entry in _ENTRY.finditer(path.read_text(encoding="utf-8")):
                yield entry[1], entry[0]


def _load(name: str) -> None:
    """Parsing is slow, so it is done only for a message that is wanted, and for what that refers to."""
    if name not in _UNPARSED:
        _UNPARSED.update(dict(_entries_near(name)))
    wanted = [name]
    for each in wanted:
        wanted += {*_REFERENCE.findall(_UNPARSED[each])} & _UNPARSED.keys() - {*wanted}
    # The message comes last, so that another thread can't find it before the rest.
    _BUNDLE.add_resource(FluentResource("\n".join(_UNPARSED[each] for each in reversed(wanted))))


def render(message: Message) -> str:
    name, _, attribute = message.id.partition(".")
    if not _BUNDLE.has_message(name):
        _load(name)
    found = _BUNDLE.get_message(name)
    pattern = found.attributes[attribute] if attribute else found.value
    assert pattern, f"{message.id} has only attributes."
    text, errors = _BUNDLE.format_pattern(pattern, {key: _argument(v) for key, v in message.values.items()})
    if errors:
        raise errors[0]
    return str(text)
