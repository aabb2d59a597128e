"""A choice of rules, checked and laid out for the page's picker, in a worker or on a server."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from upcard.catalog import GAMES, PRESETS, STANDARD
from upcard.core.options import SWITCH, Option, OptionValue, Values
from upcard.core.rules import Preset, Rules
from upcard.table.repair_rules import repair_rules
from upcard.words import Text

Setting: TypeAlias = bool | int | str | list[int] | list[str] | None
_MOST_BUTTONS = 15


@dataclass(kw_only=True, slots=True)
class RuleSet:
    """A preset and the changes made to it: the arguments of ``upcard.new_game``."""

    preset: str
    options: dict[str, Setting]


@dataclass(kw_only=True, slots=True)
class PresetEntry:
    name: str
    game: str
    title: Text
    about: Text
    players: list[int]


@dataclass(kw_only=True, slots=True)
class NamedSetting:
    value: bool | int | str | None
    label: Text


@dataclass(kw_only=True, slots=True)
class NumberRange:
    least: int
    most: int
    step: int


@dataclass(kw_only=True, slots=True)
class OptionField:
    """One option's control. It takes a named choice, or a number or a list if it has those."""

    name: str
    group: Text
    title: Text
    explanation: Text
    conflicts: Text
    switch: bool
    choices: list[NamedSetting]
    numbers: NumberRange | None
    items: list[Text] | None
    """Set if it takes a list, which may be sent as typed text: the items, if few enough to be buttons."""
    value: Setting
    text: Text
    """The value as a player would type it."""
    changed: bool
    """The player set it, away from the preset."""
    gave_way: Text | None
    """Why it isn't the preset's value, though the player left it alone."""


@dataclass(kw_only=True, slots=True)
class Difference:
    """A rule that isn't the standard game's."""

    group: Text
    title: Text
    here: Text
    standard: Text
    of_length: bool
    """A short game sets it aside."""


@dataclass(kw_only=True, slots=True)
class RulesProblem:
    why: Text
    remedy: Text
    """What ``fix`` changes, worded for a button."""
    fix: RuleSet
    """The nearest rules that work."""


@dataclass(kw_only=True, slots=True)
class RulesForm:
    """All that the picker draws. No game may start while it has a ``problem``."""

    rules: RuleSet
    """What was asked for. Without a problem, it leaves out what only repeats the preset."""
    problem: RulesProblem | None
    game: str
    title: Text
    players: int
    presets: list[PresetEntry]
    fields: list[OptionField]
    differences: list[Difference]


def describe(preset: str, options: Mapping[str, object]) -> RulesForm:
    """Check a choice of rules, whatever it holds, and lay it out."""
    repair = repair_rules(preset, options)
    base, rules = repair.preset, repair.rules
    working = RuleSet(preset=base.name, options=settings(chosen_options(base, rules, repair.chosen)))
    asked, problem = working, None
    if repair.why:
        asked = RuleSet(preset=base.name, options=settings(repair.asked))
        problem = RulesProblem(why=repair.why, remedy=repair.remedy, fix=working)
    shown = settings(rules.values()) | asked.options
    return RulesForm(
        rules=asked,
        problem=problem,
        game=rules.game,
        title=base.title,
        players=rules.players,
        presets=[_entry(preset) for preset in PRESETS.values()],
        fields=[
            _field(name, option, shown[name], name in asked.options, _why_it_gave_way(name, base, rules))
            for name, option in rules.options().items()
            if name != "players"
        ],
        differences=differences(rules),
    )


def chosen_options(preset: Preset, rules: Rules, given: Container[str]) -> dict[str, OptionValue]:
    """Those of the given options that aren't the preset's.

    One stays even while it would follow from the others, since they may change next.
    """
    usual = preset.rules.values()
    return {name: value for name, value in rules.values().items() if name in given and value != usual[name]}


def differences(rules: Rules) -> list[Difference]:
    here, standard = rules.values(), STANDARD[rules.game].values()
    short = GAMES[rules.game].short
    shortened = rules.edited(short.options).values()
    return [
        Difference(
            group=option.group,
            title=option.title,
            here=option.values.label(here[name]),
            standard=option.values.label(standard[name]),
            of_length=name in short.idle or shortened[name] != here[name],
        )
        for name, option in rules.options().items()
        if here[name] != standard[name]
    ]


def settings(options: Mapping[str, Any]) -> dict[str, Setting]:
    """Options as JSON holds them."""
    return {name: list(value) if isinstance(value, tuple) else value for name, value in options.items()}


def _entry(preset: Preset) -> PresetEntry:
    return PresetEntry(
        name=preset.name,
        game=preset.rules.game,
        title=preset.title,
        about=preset.about,
        players=list(preset.players),
    )


def _field(name: str, option: Option, value: Setting, changed: bool, gave_way: Text | None) -> OptionField:
    values, numbers = option.values, option.values.numbers
    return OptionField(
        name=name,
        group=option.group,
        title=option.title,
        explanation=option.explanation,
        conflicts=option.conflicts,
        switch=values == SWITCH,
        choices=[NamedSetting(value=choice, label=values.label(choice)) for choice in values.choices],
        numbers=NumberRange(least=numbers[0], most=numbers[-1], step=50 if len(numbers) > 1000 else 1)
        if numbers
        else None,
        items=_buttons(values.items) if values.items else None,
        value=value,
        text=(values.label(tuple(value)) if value else "") if isinstance(value, list) else str(value),
        changed=changed,
        gave_way=None if changed else gave_way,
    )


def _buttons(items: Values) -> list[Text]:
    allowed = [*items.choices, *(items.numbers or ())]
    return [items.label(item) for item in allowed] if len(allowed) <= _MOST_BUTTONS else []


def _why_it_gave_way(name: str, preset: Preset, rules: Rules) -> Text | None:
    usual = preset.rules.values()[name]
    if rules.values()[name] == usual:
        return None
    return repair_rules(preset.name, rules.values() | {name: usual}).why
