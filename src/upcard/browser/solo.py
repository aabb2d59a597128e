"""The solo game. Every call carries the record, so a worker that has just been restarted has lost nothing."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any

from upcard.bots import bot
from upcard.browser import pondering
from upcard.browser.calls import call
from upcard.catalog import GAMES, new_game
from upcard.core.errors import UpcardError
from upcard.core.game import start
from upcard.table.messages import Update
from upcard.table.notes import CASUAL_STOOD_IN, solo_players
from upcard.table.table import Table
from upcard.table.titles import title_of
from upcard.table.wire import read_request
from upcard.words import msg


@dataclass(kw_only=True, slots=True)
class Position:
    """A game after something has happened in it."""

    record: str
    update: Update
    bot_to_act: bool


# The table of the last record sent to the page, which spares the next call a replay.
_latest: dict[str, Table] = {}


@call
def begin(
    preset: str,
    options: dict[str, Any],
    name: str,
    levels: list[str],
    title: str = "",
    short: bool = False,
    renamed: dict[str, str] | None = None,
) -> Position:
    """Deal a new game to the player, at seat 0, and a computer player of each level."""
    game = new_game(preset, **options)
    if short:
        # As a second edit, so that a rule which needs the longer game gives way.
        game = start(game.rules.edited(GAMES[game.rules.game].short.options), game.seed)
    game = game.with_notes(title_of(game.rules, preset, title).notes())
    table = Table.start(game, solo_players(name, levels, renamed))
    return _position(table, table.sync(0))


@call
def sync(record: str) -> Position:
    table = _table(record)
    return _position(table, table.sync(_person(table)))


@call
def request(record: str, request: dict[str, Any]) -> Position:
    """The player's move, which the page has already checked was made on this record."""
    table = _table(record)
    seat = _person(table)
    return _position(table, table.handle(seat, read_request({**request, "revision": table.revision}))[seat])


@call
def prepare(record: str) -> None:
    """Load this game's computer players, so that their first move is as quick as the rest."""
    table = _table(record)
    for player in table.notes.players:
        if player.bot:
            bot(player.bot).prepare(table.game.rules.game)


@call
def think(record: str, seconds: float | None) -> Generator[None, None, str]:
    """The action of the computer player to act: its best in ``seconds``, or with None at its full effort."""
    turn = _table(record).bot_turn()
    assert turn is not None
    return (yield from pondering.cached_search(turn.level, turn.seed, turn.view).resume(seconds))


@call
def think_ahead(record: str) -> Generator[None, None, None]:
    """Use the person's turn to prepare the computer players' answers."""
    yield from pondering.think_ahead(_table(record).draft())


@call
def play(record: str, action: str) -> Position:
    """Take ``action`` for the computer player to act."""
    table = _table(record)
    turn = table.bot_turn()
    assert turn is not None
    return _position(table, table.play_for(turn.seat, action)[_person(table)])


@call
def stand_in(record: str) -> Position:
    """Have `casual` move for a computer player that has yet to download. The record says so."""
    table = _table(record)
    turn = table.bot_turn()
    assert turn is not None
    action = bot("casual", turn.seed).choose(turn.view)
    table.notes.more = table.notes.more | {CASUAL_STOOD_IN: True}
    return play(record, action)


def _table(record: str) -> Table:
    return _latest.get(record) or _keep(record, Table.resume(record))


def _keep(record: str, table: Table) -> Table:
    _latest.clear()
    _latest[record] = table
    return table


def _position(table: Table, update: Update) -> Position:
    record = table.record()
    _keep(record, table)
    return Position(record=record, update=update, bot_to_act=table.bot_turn() is not None)


def _person(table: Table) -> int:
    if len(table.people) != 1:
        raise UpcardError(msg("solo-not-one-person"))
    return table.people[0]
