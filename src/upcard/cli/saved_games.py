"""The games in a file that is named at the command line, and the choice of one."""

import json
from pathlib import Path
from time import localtime, strftime
from typing import NamedTuple

from upcard.coach.published import winners_at_table
from upcard.core.errors import RecordError, UpcardError, quoted
from upcard.core.game import Game
from upcard.history import backups
from upcard.history.summaries import own_seat
from upcard.table.table import Table
from upcard.table.wording import count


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
        return f"{self.number}. " + ", ".join(
            [table.title.text, *day, count(len(game.results), "deal"), outcome]
        )


def ending(game: Game, seat: int) -> str:
    winners = winners_at_table(game)
    if not winners:
        return "unfinished"
    return "won" if seat in winners else "lost"


def read(file: Path) -> list[SavedGame]:
    """The latest first. None is replayed until it is asked for, since a backup may hold thousands."""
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
    """Without a number, the latest that has a finished deal."""
    if number is None:
        return next((game for game in games if game.table().game.results), games[0])
    if not 1 <= number <= len(games):
        raise UpcardError(f"There is no game {quoted(number)}: this file has {count(len(games), 'game')}.")
    return games[number - 1]
