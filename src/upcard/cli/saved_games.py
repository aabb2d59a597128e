"""The games in a file that is named at the command line, and the choice of one."""

import json
from contextlib import suppress
from pathlib import Path
from time import localtime, strftime
from typing import NamedTuple

from upcard.coach.published import winners_at_table
from upcard.core import shapes
from upcard.core.errors import RecordError, UpcardError, quoted
from upcard.core.game import Game
from upcard.history import backups
from upcard.history.summaries import own_seat
from upcard.table.names import on_one_line
from upcard.table.table import Table
from upcard.words import Message, msg, with_commas


class SavedGame(NamedTuple):
    number: int
    entry: backups.Entry

    def table(self) -> Table:
        return Table.resume(self.entry.record)

    def line(self) -> str:
        try:
            table = self.table()
        except RecordError as error:
            return f"{self.number}. {error}"
        game, time = table.game, self.entry.time
        outcome = ending(game, own_seat(table.notes))
        day = [] if time is None else [strftime("%Y-%m-%d", localtime(time / 1000))]
        deals = msg("deal-count", deals=len(game.results), word="deal")
        return f"{self.number}. {with_commas([table.title.text, *day, deals, outcome])}"


def ending(game: Game, seat: int) -> str:
    winners = winners_at_table(game)
    if not winners:
        return "unfinished"
    return "won" if seat in winners else "lost"


def left_out(table: Table) -> str:
    """The record's note on what its first file had that could not be used. It is a message or a string."""
    note = table.notes.more.get("left_out")
    with suppress(Exception):  # A file may name any id, with any values.
        note = str(shapes.read(Message, note))
    return on_one_line(note) if isinstance(note, str) else ""


def read(file: Path) -> list[SavedGame]:
    """The file's games, the latest first. None is replayed yet, since a backup may hold thousands."""
    try:
        with file.open("rb") as opened:
            data = opened.read(backups.MAX_CHARACTERS + 1)
        backups.check_size(len(data))
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise UpcardError(f"Can't read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise RecordError("This file is not UTF-8 text.") from None
    entries = sorted(backups.entries(text), key=lambda entry: -(entry.time or 0))
    if not entries:
        raise UpcardError("This backup has no games.")
    if len(entries) == 1:
        Table.resume(entries[0].record)  # A file of no known kind is refused, and not listed.
    return [SavedGame(number, entry) for number, entry in enumerate(entries, 1)]


def choose(games: list[SavedGame], number: int | None) -> SavedGame:
    """Without a number, this takes the latest game that has a finished deal."""
    if number is None:
        return next((game for game in games if game.table().game.results), games[0])
    if not 1 <= number <= len(games):
        raise UpcardError(msg("terminal-no-such-game", number=quoted(number), games=len(games)))
    return games[number - 1]
