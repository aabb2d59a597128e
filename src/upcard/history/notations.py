"""Games that are published in another notation, which a game's `notation` part reads."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import datetime, time
from typing import NamedTuple, Protocol

from upcard import catalog
from upcard.core import shapes
from upcard.core.errors import RecordError
from upcard.core.game import Game
from upcard.record import dumps
from upcard.table.names import can_be_seen, on_one_line
from upcard.table.notes import MAX_NAME
from upcard.table.titles import title_of
from upcard.words import Message, numbered


class Published(NamedTuple):
    game: Game
    """It has ended, by a limit on its deals if the file stops short."""
    rules_at_table: Mapping[str, object]
    """The options that were in force at the table, where that ending has changed them."""
    guessed: Sequence[tuple[int, int]]
    """The deal and the place in it of each move that rests on cards which the file doesn't give."""
    left_out: Message | None
    """A sentence on what could not be used, if anything."""
    names: Sequence[str]
    title: str
    date: str
    """It is in ISO 8601, or empty."""


class Notation(Protocol):
    def read(self, text: str) -> Published | None:
        """None if the text is in some other notation. A fault in it is a `RecordError`."""
        return None


def as_record(text: str) -> str:
    """The record of a game in another notation. Any other text is left as it is."""
    for game in catalog.GAMES:
        if published := catalog.part(game, "notation", Notation, optional=True).read(text):
            return dumps(published.game.with_notes(_notes(published)))
    return text


def without_damaged_note(game: Game) -> Game:
    """The page says the note `left_out`. One that it could not say is no reason to refuse the game."""
    notes = game.notes
    if isinstance(note := notes.pop("left_out", None), dict):
        try:
            shapes.read(Message, note)
        except RecordError:
            return game.with_notes(notes)
    return game


def _notes(published: Published) -> dict[str, object]:
    rules = published.game.rules
    names = [on_one_line(name)[:MAX_NAME].strip() for name in published.names[: rules.players]]
    names += [""] * (rules.players - len(names))
    players = [
        {"name": name if can_be_seen(name) else numbered(seat), "bot": None}
        for seat, name in enumerate(names)
    ]
    notes = {
        "players": players,
        "time": _time(published.date),
        "rules_at_table": published.rules_at_table,
        "guessed": published.guessed,
        "left_out": published.left_out and asdict(published.left_out),
    }
    return title_of(rules, name=published.title).notes() | {
        name: note for name, note in notes.items() if note
    }


def _time(date: str) -> int | None:
    """A date with no zone is taken as local, and one with no time as noon."""
    try:
        when = datetime.fromisoformat(date)
        if len(date) <= len("2030-12-31"):
            when = datetime.combine(when, time(12))
        milliseconds = round(when.timestamp() * 1000)
    except (ValueError, OverflowError, OSError):
        return None
    return milliseconds if shapes.is_time(milliseconds) else None
