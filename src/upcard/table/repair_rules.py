"""Finds the first fault in any choice of rules, however wrong, and the nearest rules that work."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from itertools import islice
from textwrap import shorten
from typing import Any, NamedTuple

from upcard.catalog import DEFAULT, PRESETS, find_preset
from upcard.core.errors import SetupError, quoted
from upcard.core.options import MAX_ITEMS, Option, OptionValue, Values, with_runs_written_out
from upcard.core.rules import Preset, Rules
from upcard.words import Message, Text, msg

MAX_OPTIONS = 50
_MAX_NAME_LENGTH = 50
_MAX_VALUE_LENGTH = 2500
# A button shows only so much of a list of numbers, or of named choices.
_MOST_CHARACTERS = 40
_MOST_LABELS = 6


class Repair(NamedTuple):
    preset: Preset
    rules: Rules
    asked: dict[str, Any]
    """The options given: each as it was read, or as text if it could not be."""
    chosen: set[str]
    """The options that make `rules` from the preset."""
    why: Text | None
    remedy: Text


def repair_rules(preset_name: str, given: Mapping[str, object]) -> Repair:
    faults: list[Text] = []
    remedies: list[Message] = []
    try:
        preset = find_preset(preset_name)
    except SetupError:
        preset = PRESETS[_closest(preset_name.lower(), PRESETS) or DEFAULT]
        faults.append(msg("core-no-such-game", given=quoted(preset_name)))
        remedies.append(msg("house-rules-play", preset=preset.title))

    known = preset.rules.options()
    asked: dict[str, Any] = {}
    options: dict[str, Any] = {}
    repaired: list[str] = []
    for given_name, raw in islice(given.items(), MAX_OPTIONS):
        asked[given_name[:_MAX_NAME_LENGTH]] = str(raw)[:_MAX_VALUE_LENGTH]
        name = _closest(given_name, known)
        if name != given_name:
            faults.append(msg("core-no-such-option", game=preset.title, given=quoted(given_name)))
            if name is None or name in given or name in repaired:
                remedies.append(msg("house-rules-leave-out", given=quoted(given_name)))
                continue
            repaired.append(name)
        title, values = known[name].title, known[name].values
        try:
            options[name] = values.read(name, raw, title)
            asked[given_name[:_MAX_NAME_LENGTH]] = options[name]
        except SetupError as error:
            unfilled = values.items and raw == ""
            faults.append(msg("house-rules-list-empty", option=title) if unfilled else error.cause)
            repaired.append(name)
            if (nearest := _nearest(values, raw, error)) is not None:
                options[name] = nearest

    while True:
        try:
            rules = preset.edited(options)
            break
        except SetupError as error:
            faults.append(error.cause)
            repaired += error.fix
            options |= error.fix
    remedies += [_setting(known[name], rules.values()[name]) for name in dict.fromkeys(repaired)]
    remedy = msg("house-rules-remedy", changes=remedies[:2], more=len(remedies) > 2)
    return Repair(preset, rules, asked, set(options), next(iter(faults), None), remedy)


def _closest(name: str, known: Mapping[str, object]) -> str | None:
    return name if name in known else next(iter(get_close_matches(name[:50], known, 1, 0.75)), None)


def _nearest(values: Values, raw: object, error: SetupError) -> object:
    """The allowed value nearest to one that was refused, or None if nothing is near."""
    text = str(raw)[:_MAX_VALUE_LENGTH]
    text = with_runs_written_out(text) if values.items else text
    numbers = [int(digits) for digits in re.findall("(?:(?<![0-9])-)?[0-9]{1,9}", text)][:MAX_ITEMS]
    allowed = values.items.numbers if values.items else values.numbers
    if not (numbers and allowed):
        return next(iter(error.fix.values()), None)
    in_range = [min(max(number, allowed[0]), allowed[-1]) for number in numbers]
    return in_range if values.items else in_range[0]


def _setting(option: Option, value: OptionValue) -> Message:
    if isinstance(value, bool):
        return msg("house-rules-turn-on" if value else "house-rules-turn-off", option=option.title)
    return msg("house-rules-set", option=option.title, value=_brief_label(option.values, value))


def _brief_label(values: Values, value: OptionValue) -> Text:
    if isinstance(value, tuple) and value and isinstance(value[0], int):
        return shorten(", ".join(map(str, value)), _MOST_CHARACTERS, placeholder=" …")
    if isinstance(value, tuple) and len(value) > _MOST_LABELS:
        return values.label((*value[:_MOST_LABELS], "…"))
    return values.label(value)
