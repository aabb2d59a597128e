"""House rules as data. Each option is described once; the picker, the help and the docs are drawn from it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple, TypeAlias

from upcard.core.cards import NO_TRUMPS, SUITS
from upcard.core.errors import SetupError, quoted
from upcard.core.notation import STRAIN_WORDS, plain, squeeze
from upcard.words import Message, Template, Text, msg, template, with_commas

Plain: TypeAlias = bool | int | str | None
OptionValue: TypeAlias = Plain | tuple[Plain, ...]

MAX_ITEMS = 200
MAX_TYPED_LIST = 5000
"""A typed list may have so many characters."""
_TYPED: dict[str, Plain] = {
    **dict.fromkeys(("on", "yes", "true"), True),
    **dict.fromkeys(("off", "no", "false"), False),
    "none": None,
}
_RUN = re.compile(r"\b[0-9]{1,3}(?: ?(?:[-–—…]|\.{2,3}|(?:up |down )?to) ?[0-9]{1,3}\b){1,9}", re.IGNORECASE)


@dataclass(frozen=True)
class Values:
    """What an option may be: a named choice, a number in a range, or a list of items."""

    choices: tuple[Plain, ...] = ()
    numbers: range | None = None
    items: Values | None = None
    may_be_empty: bool = False
    aliases: Mapping[str, Plain] = field(default_factory=dict)
    """Further ways to type a choice, as `squeeze` leaves them."""
    words: Template | None = None
    """Its attribute `choice` labels each choice, given as `value`. By default it is the option's own."""

    def read(self, name: str, raw: object, title: Message | None = None) -> OptionValue:
        """Take a value as a program gives it, or as a person types it.

        A refusal names the option and its choices as they are typed. Given a `title`, it names them as a
        screen shows them.
        """
        raw, called = plain(raw), msg("core-label", label=title) if title else name
        if self.items and isinstance(raw, str) and len(raw) > MAX_TYPED_LIST:
            raise SetupError(msg("core-option-too-long", option=called, most=MAX_TYPED_LIST))
        for reading in self._readings(raw):
            # True == 1, so the types must agree too.
            if reading in self.choices and type(reading) in map(type, self.choices):
                return reading
            if self.numbers and type(reading) is int and reading in self.numbers:
                return reading
        if self.items and (listed := self._listed(raw)) is not None and (listed or self.may_be_empty):
            if len(listed) > MAX_ITEMS:
                raise SetupError(msg("core-option-too-many", option=called, most=MAX_ITEMS))
            try:
                return tuple(self.items.read(name, item) for item in listed)  # type: ignore[misc]
            except SetupError:
                pass  # The message below gives the lists allowed as well as the named choices.
        nearest = self._nearest(raw)
        why = msg("core-option-takes", option=called, given=quoted(raw), allowed=self.summary(bool(title)))
        raise SetupError(why, None if nearest is None else {name: nearest})

    def _readings(self, raw: object) -> Iterable[Plain]:
        if isinstance(raw, int | str | None):
            yield raw
        if isinstance(raw, str):
            word = squeeze(raw)
            yield from (c for c in self.choices if isinstance(c, str) and squeeze(c) == word)
            yield from (known[word] for known in (self.aliases, _TYPED) if word in known)
            if re.fullmatch(r"-?[0-9]{1,9}", word):
                yield int(word)
        elif raw is None or raw is False:
            yield from ("none", "off")

    def _listed(self, raw: object) -> list[object] | None:
        if isinstance(raw, str):
            words = re.findall(r"(?i)no[ -]trumps?|[^\s,;()\[\]]+", with_runs_written_out(raw))
            return [] if self.may_be_empty and squeeze(raw) == "none" else words
        return list(raw[: MAX_ITEMS + 1]) if isinstance(raw, list | tuple | range) else None

    def _nearest(self, raw: object) -> OptionValue:
        if type(raw) is int:
            numbers = self.numbers or [choice for choice in self.choices if type(choice) is int]
            nearest: int | None = min(numbers, key=lambda n: abs(n - raw), default=None)
            return nearest
        words = [choice for choice in self.choices if isinstance(choice, str)]
        return next(iter(get_close_matches(raw[:50], words, 1)), None) if isinstance(raw, str) else None

    def summary(self, by_label: bool = False) -> Message:
        """All that is allowed, in a phrase."""
        parts: list[Text] = [
            msg("core-label", label=self.label(c)) if by_label else typed(c) for c in self.choices
        ]
        if self.numbers:
            parts.append(msg("core-range", least=self.numbers[0], most=self.numbers[-1]))
        if self.items:
            figures, items = by_label and self.items.numbers, self.items.summary(by_label)
            parts.append(msg("core-list-of-numbers" if figures else "core-list-of", items=items))
        return msg("core-any-of", items=parts)

    def label(self, value: OptionValue) -> Text:
        """One value in a player's words."""
        if isinstance(value, tuple):
            assert self.items
            return with_commas(map(self.items.label, value)) if value else msg("core-empty-list")
        return (
            self.words(value=value).attribute("choice")
            if self.words and value in self.choices
            else str(value)
        )


def with_runs_written_out(text: str) -> str:
    """Turn "1-4" into "1,2,3,4", and "3 to 1 to 3" into "3,2,1,2,3". It stops at a list too long to allow."""
    room = MAX_ITEMS + 1

    def written_out(run: re.Match[str]) -> str:
        nonlocal room
        ends = [int(digits) for digits in re.findall("[0-9]+", run[0])]
        # A number that is no turning point, as in "1-3-5", may be meant as a list with dashes.
        if any((b - a) * (c - b) >= 0 for a, b, c in zip(ends, ends[1:], ends[2:], strict=False)):
            return run[0]
        legs = (range(first, last, 1 if first < last else -1) for first, last in pairwise(ends))
        numbers = list(islice(chain(*legs, ends[-1:]), room))
        room -= len(numbers)
        return ",".join(map(str, numbers))

    return _RUN.sub(written_out, text, count=MAX_ITEMS)


def typed(value: OptionValue) -> str:
    """A value as it would be typed at the command line."""
    if isinstance(value, tuple):
        return ",".join(map(typed, value)) or "none"
    return "none" if value is None else ("on" if value else "off") if isinstance(value, bool) else str(value)


SWITCH = Values((True, False), words=template("core-switch", "value"))
STRAINS = Values(
    (*SUITS, NO_TRUMPS), aliases={**STRAIN_WORDS, "none": NO_TRUMPS}, words=template("core-strain", "value")
)

# Several games have these groups of options.
TABLE_GROUP = msg("core-group-table")
TRUMPS_GROUP = msg("core-group-trumps")
BIDDING_GROUP = msg("core-group-bidding")
PLAY_GROUP = msg("core-group-play")
SCORE_GROUP = msg("core-group-score")


class Option(NamedTuple):
    group: Message
    title: Message
    values: Values
    conflicts: Text
    """It says how other options limit this one, and may be empty."""

    @property
    def explanation(self) -> Message:
        return self.title.attribute("about")


def option(
    default: OptionValue,
    group: Message,
    words: Template,
    values: Values = SWITCH,
    *,
    conflicts: Text = "",
    added: bool = False,
) -> Any:
    """A field of a game's rules. The message `words` is its title, and has the explanation as `about`.

    An option that is `added` came after the game's release: see `Rules.written`.
    """
    labelled = values if values.words else replace(values, words=words)
    described = Option(group, Message(words.id, {}), labelled, conflicts)
    return field(default=default, metadata={"option": described, "added": added})


class Conflict(NamedTuple):
    """Options that can't go together, and the one change that comes nearest to mending it."""

    why: Message
    option: str
    fix: OptionValue
