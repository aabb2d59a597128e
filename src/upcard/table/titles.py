"""What a game's rules are called: the name they were saved under, or else the preset they began from."""

from collections.abc import Mapping
from typing import NamedTuple

from upcard.catalog import PRESETS
from upcard.core.options import OptionValue
from upcard.core.rules import Preset, Rules
from upcard.table.names import can_be_seen, on_one_line
from upcard.words import Text

MAX_NAME = 40


class Title(NamedTuple):
    preset: Preset
    changes: dict[str, OptionValue]
    """The options that make the rules from the preset."""
    name: str
    """It is empty unless a player named the rules."""

    @property
    def text(self) -> Text:
        return self.name or self.preset.title

    def notes(self) -> dict[str, str]:
        """What a record's notes need for `noted_title` to find this again."""
        return {"preset": self.preset.name} | ({"rules_name": self.name} if self.name else {})


def title_of(rules: Rules, preset: str = "", name: str = "") -> Title:
    """Without a preset that could have led to `rules`, they are named after one that they match exactly.

    A near match is no evidence: a few house rules can bring one preset nearer to another than to itself.
    """
    possible = [p for p in PRESETS.values() if p.rules.game == rules.game and rules.players in p.players]
    named = (p for p in possible if p.name == preset)
    exact = (p for p in possible if _changes(p, rules).keys() <= {"players"})
    base = next(named, None) or next(exact, PRESETS[rules.game])
    return Title(base, _changes(base, rules), tidy_rules_name(name))


def noted_title(rules: Rules, notes: Mapping[str, object]) -> Title:
    preset, name = notes.get("preset"), notes.get("rules_name")
    return title_of(rules, str(preset), name if isinstance(name, str) else "")


def tidy_rules_name(name: str) -> str:
    tidy = on_one_line(name)[:MAX_NAME].strip()
    return tidy if can_be_seen(tidy) else ""


def _changes(preset: Preset, rules: Rules) -> dict[str, OptionValue]:
    # What follows from the size of the table is not a change of its own.
    usual = preset.edited({"players": rules.players}).values() | {"players": preset.rules.players}
    return {name: value for name, value in rules.values().items() if value != usual[name]}
