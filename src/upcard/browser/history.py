"""Past games, statistics, export and import. The page does the storing."""

from collections.abc import Generator
from typing import Any

from upcard.browser.calls import call
from upcard.history import backups, merging, pads, ratings, shapes, summaries
from upcard.history import statistics as stats
from upcard.history.tallies import Tally
from upcard.record import loads
from upcard.table.messages import Player, Update
from upcard.table.table import Table


@call
def summarize(record: str) -> summaries.PastGame:
    return summaries.summarize(loads(record))


@call
def statistics(game: str, past: list[Any], without_help: bool) -> stats.Statistics:
    """``past`` has the summaries of games of this kind, in order of time."""
    return stats.statistics(game, [_past_game(**summary) for summary in past], without_help)


@call
def rating(game: str, past: list[Any]) -> ratings.Rating | None:
    """``past`` has the summaries of games of this kind, the oldest first."""
    return ratings.rating(game, [_past_game(**summary) for summary in past])


@call
def why_unrated(past: Any) -> ratings.Unrated | None:
    return ratings.why_unrated(_past_game(**past))


@call
def ending(record: str) -> Update:
    """The table as the game left it, with the whole score sheet."""
    table = Table.resume(record)
    return table.sync(summaries.own_seat(table.notes))


@call
def write_backup(
    games: list[Any], rules: list[Any], preferences: dict[str, Any], score_pads: list[Any]
) -> list[str]:
    """The text of each file of an export. ``games`` have the fields of an ``Entry``."""
    entries = (shapes.read(backups.Entry, game) for game in games)
    return backups.write(entries, rules, preferences, pads.readable(score_pads))


@call
def read_file(
    text: str, finished: dict[str, str], slots: dict[str, str], rules: list[Any], score_pads: dict[str, Any]
) -> Generator[float, None, merging.Additions]:
    """What a record or a backup would add to the page's games and rules."""
    saved = [backups.SavedRules(**entry) for entry in rules]
    return (yield from merging.merge(backups.read(text), finished, slots, saved, score_pads))


def _past_game(players: list[Any], tallies: list[Any], **rest: Any) -> summaries.PastGame:
    return summaries.PastGame(
        players=[Player(**player) for player in players],
        tallies=[Tally(**tally) for tally in tallies],
        **rest,
    )
