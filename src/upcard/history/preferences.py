"""The settings in a backup. One that can't be used is left out, since it is no reason to refuse the games."""

from dataclasses import dataclass
from typing import Any

from upcard.bots import LEVELS
from upcard.catalog import GAMES
from upcard.core import shapes
from upcard.core.errors import RecordError
from upcard.table.house_rules import describe
from upcard.table.notes import usable_name
from upcard.words import Message


@dataclass(kw_only=True, slots=True)
class Preferences:
    settings: dict[str, Any]
    """The page checks each against its own kinds and choices."""
    setups: dict[str, Any]
    """The table last chosen for each game."""


def usable(data: object) -> Preferences:
    match data:
        case {"settings": dict(settings), "setups": dict(setups)}:
            return Preferences(
                settings={
                    name: value for name, value in settings.items() if name != "name" or usable_name(value)
                },
                setups={game: setup for game, setup in setups.items() if _can_be_dealt(game, setup)},
            )
    return Preferences(settings={}, setups={})


def _can_be_dealt(game: str, setup: object) -> bool:
    match setup:
        case {"preset": str(preset), "options": dict(options), "levels": list(levels), **labels} if (
            game in GAMES
        ):
            form = describe(preset, options)
            return (
                not form.problem
                and form.game == game
                and len(levels) == form.players - 1
                and all(level in tuple(LEVELS) for level in levels)
                and all(_is_label(name, label) for name, label in labels.items())
            )
    return False


def _is_label(name: object, label: object) -> bool:
    if isinstance(label, str | None):
        return True
    try:
        return name == "summary" and shapes.read(Message, label).id == "menu-rules-summary"
    except RecordError:
        return False
