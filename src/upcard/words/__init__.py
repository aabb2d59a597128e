"""What a player reads, as ids and values. The sentences are in Fluent catalogues: see docs/words.md."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Literal, TypeAlias, TypeVar, cast

NAMELESS = "You"
"""The stored name of a player who gave none. The page shows it in the reader's language."""
_NUMBERED = re.compile("Player ([1-9][0-9]?)")
_Data = TypeVar("_Data")


# It has no slots, because JSON is written much faster from a `__dict__`.
@dataclass
class Message:
    """A sentence of a catalogue, with the values for its blanks. The page puts it in the reader's language.

    `str` gives it in British English, except in the browser, whose Python has no catalogues.
    """

    id: str
    values: Mapping[str, Value]

    def attribute(self, name: str) -> Message:
        """One of the further sentences that the catalogue lists under this one."""
        return Message(f"{self.id}.{name}", self.values)

    def __str__(self) -> str:
        from upcard.words.english import render

        return render(self)

    def __hash__(self) -> int:
        return hash(self.id)


Text: TypeAlias = Message | str
"""A plain string is the same in every language: a name, a figure, or what somebody typed."""
Value: TypeAlias = Message | str | bool | int | float | Sequence[Message | str | int] | None


def msg(id: str, /, **values: Value) -> Message:
    """Write the id and the names of the values out in the call, where the tests can check them."""
    return Message(id, values)


@dataclass(frozen=True, slots=True)
class Template:
    """A message whose values come later. It takes those that it has blanks for, and ignores the rest."""

    id: str
    blanks: tuple[str, ...]

    def __call__(self, **values: Value) -> Message:
        return Message(self.id, {name: values[name] for name in self.blanks})


def template(id: str, /, *blanks: str) -> Template:
    return Template(id, blanks)


def numbered(seat: int) -> str:
    """The stored name of one of several players who gave none. No language changes it there."""
    return f"Player {seat + 1}"


def shown_name(name: str) -> Text:
    """A stored name, as it is read. `shownName` in web/src/players.ts does the same."""
    if found := _NUMBERED.fullmatch(name):
        return msg("table-numbered-player", number=int(found[1]))
    return msg("you") if name == NAMELESS else name


def who(names: Sequence[Text], seat: int, listener: int | None) -> Value:
    """A player, for a sentence that has a `[you]` variant. A name travels in a list, which matches none."""
    return "you" if seat == listener else [names[seat]]


def sentences(*items: Text | Literal[False] | None) -> Text:
    """Whole sentences as one paragraph, without those that are false or empty."""
    kept = [item for item in items if item]
    return msg("sentences", items=kept) if len(kept) > 1 else kept[0] if kept else ""


def with_commas(items: Iterable[Text | int]) -> Message:
    """Labels or figures in a row, with no "and" before the last."""
    return msg("with-commas", items=list(items))


def lines(items: Iterable[Text]) -> Message:
    return msg("lines", items=list(items))


def signed(points: int) -> str:
    """The figure with a true minus sign."""
    return str(points).replace("-", "−")


def gain(points: int) -> str:
    """The figure with a plus or a true minus sign."""
    return f"+{points}" if points > 0 else signed(points)


def in_english(data: _Data) -> _Data:
    """A copy of some dataclasses, lists and dicts, with each message turned into a string."""
    copy: object = data
    if isinstance(data, Message):
        copy = str(data)
    elif isinstance(data, list):
        copy = [in_english(item) for item in data]
    elif isinstance(data, dict):
        copy = {key: in_english(item) for key, item in data.items()}
    elif is_dataclass(data) and not isinstance(data, type):
        copy = replace(data, **{each.name: in_english(getattr(data, each.name)) for each in fields(data)})
    return cast(_Data, copy)
