"""Messages as English strings, for the library and the terminal.

The page does the same in `web/src/words/bundle.ts`, and a test holds the two to the same results.
"""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType, fluent_number

from upcard.words import Message, Value, gain, msg, signed
from upcard.words.catalogues import BASE, COMMON, catalogues

_LOCALE = Locale.parse(BASE, sep="-")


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


@cache
def _load(path: Path) -> None:
    _BUNDLE.add_resource(FluentResource(path.read_text(encoding="utf-8")))


def render(message: Message) -> str:
    name, _, attribute = message.id.partition(".")
    if not _BUNDLE.has_message(name):
        # Parsing is slow, so a catalogue is read only when one of its messages is wanted.
        for prefix, path in catalogues().items():
            if prefix == COMMON or name.startswith(f"{prefix}-"):
                _load(path)
    found = _BUNDLE.get_message(name)
    pattern = found.attributes[attribute] if attribute else found.value
    assert pattern, f"{message.id} has only attributes."
    text, errors = _BUNDLE.format_pattern(pattern, {key: _argument(v) for key, v in message.values.items()})
    if errors:
        raise errors[0]
    return str(text)
