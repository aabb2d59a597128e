"""House rules as data. Each option is described once; the picker, the help and the docs are drawn from it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple, TypeAlias

from upcard.core.cards import NO_TRUMPS, STRAIN_NAMES
from upcard.core.errors import SetupError, quoted
from upcard.core.notation import STRAIN_WORDS, plain, squeeze
from upcard.words import Text

Plain: TypeAlias = bool | int | str | None
Value: TypeAlias = Plain | tuple[Plain, ...]

MAX_ITEMS = 200
MAX_TYPED_LIST = 5000
"""In characters."""
_TYPED: dict[str, Plain] = {
    **dict.fromkeys(("on", "yes", "true"), True),
    **dict.fromkeys(("off", "no", "false"), False),
    "none": None,
}
_RUN = re.compile(r"\b[0-9]{1,3}(?: ?(?:[-–—…]|\.{2,3}|(?:up |down )?to) ?[0-9]{1,3}\b){1,9}", re.IGNORECASE)


@dataclass(frozen=True)
class Values:
    """What an option may be: a named choice, a number in a range, or a list of items."""

    choices: Mapping[Any, str] = field(default_factory=dict)
    """Each value, with its label."""
    numbers: range | None = None
    items: "Values | None" = None
    may_be_empty: bool = False
    aliases: Mapping[str, Plain] = field(default_factory=dict)
    """Further ways to type a choice, squeezed."""

    def read(self, name: str, raw: object, by_label: bool = False) -> Value:
        """Take a value as a program gives it, or as a person types it.

        A refusal names the choices as they are typed or, for a screen that shows them so, `by_label`.
        """
        raw = plain(raw)
        if self.items and isinstance(raw, str) and len(raw) > MAX_TYPED_LIST:
            raise SetupError(f"{name} is over {MAX_TYPED_LIST:,} characters, longer than any list needs.")
        for reading in self._readings(raw):
            # True == 1, so the types must agree too.
            if reading in self.choices and type(reading) in map(type, self.choices):
                return reading
            if self.numbers and type(reading) is int and reading in self.numbers:
                return reading
        if self.items and (listed := self._listed(raw)) is not None and (listed or self.may_be_empty):
            if len(listed) > MAX_ITEMS:
                raise SetupError(f"{name} may list at most {MAX_ITEMS} rounds.")
            try:
                return tuple(self.items.read(name, item) for item in listed)  # type: ignore[misc]
            except SetupError:
                pass  # The message below gives the lists allowed as well as the named choices.
        nearest = self._nearest(raw)
        why = f"{name} can't be {quoted(raw)}: it takes {self.summary(by_label)}."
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

    def _nearest(self, raw: object) -> Value:
        if type(raw) is int:
            numbers = self.numbers or [choice for choice in self.choices if type(choice) is int]
            nearest: int | None = min(numbers, key=lambda n: abs(n - raw), default=None)
            return nearest
        words = [choice for choice in self.choices if isinstance(choice, str)]
        return next(iter(get_close_matches(raw[:50], words, 1)), None) if isinstance(raw, str) else None

    def summary(self, by_label: bool = False) -> str:
        """All that is allowed, in a phrase."""
        parts = [f"“{label}”" if by_label else typed(choice) for choice, label in self.choices.items()]
        if self.numbers:
            parts.append(f"{self.numbers[0]} to {self.numbers[-1]}")
        if self.items:
            numbers = "numbers from " if by_label and self.items.numbers else ""
            parts.append(f"a list of {numbers}{self.items.summary(by_label)}")
        return " or ".join([", ".join(parts[:-1]), parts[-1]]) if len(parts) > 1 else parts[0]

    def label(self, value: Value) -> str:
        """One value in a player's words."""
        if isinstance(value, tuple) and self.items:
            return ", ".join(self.items.label(item) for item in value) or "None"
        return self.choices.get(value, str(value))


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


def typed(value: Value) -> str:
    """A value as it would be typed at the command line."""
    if isinstance(value, tuple):
        return ",".join(map(typed, value)) or "none"
    return "none" if value is None else ("on" if value else "off") if isinstance(value, bool) else str(value)


SWITCH = Values({True: "Yes", False: "No"})
STRAINS = Values(
    {strain: name.capitalize() for strain, name in STRAIN_NAMES.items()},
    aliases={**STRAIN_WORDS, "none": NO_TRUMPS},
)


class Option(NamedTuple):
    group: str
    title: str
    explanation: str
    values: Values
    conflicts: str


def option(
    default: Value,
    group: str,
    title: str,
    explanation: str,
    values: Values = SWITCH,
    conflicts: str = "",
    *,
    added: bool = False,
) -> Any:
    """A field of a game's rules. One that is `added` came after the game's release: see `Rules.written`."""
    described = Option(group, title, explanation, values, conflicts)
    return field(default=default, metadata={"option": described, "added": added})


class Conflict(NamedTuple):
    """Options that can't go together, and the one change that comes nearest to mending it."""

    why: Text
    option: str
    fix: Value
