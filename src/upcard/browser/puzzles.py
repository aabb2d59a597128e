"""Puzzles: the player's own mistakes put again, and each game's starter set."""

from collections.abc import Generator
from dataclasses import dataclass

from upcard.browser.calls import call
from upcard.browser.coach import STAND_IN, back_at, names_at
from upcard.coach.findings import Moment
from upcard.coach.review import finished_deals, turns
from upcard.coach.starters import starters
from upcard.table.messages import TrickScene, Update
from upcard.table.notes import solo_players
from upcard.table.scenes import trick_scene
from upcard.table.table import Table


@dataclass(kw_only=True, slots=True)
class Puzzle:
    game: str
    record: str
    """The game at that moment, for `answer`."""
    update: Update
    tricks: list[TrickScene]
    """Those played so far, which the player could have remembered."""


@call
def own(record: str, seat: int, deal: int, at: int) -> Generator[None, None, Puzzle | None]:
    """Null if the coach finds no clear mistake there, as it may not where an earlier release did."""
    from upcard.coach.judging import judge

    table = back_at(record, seat, deal, at)
    finished = finished_deals(Table.resume(record).game)[deal]
    played = next(move for before, move in turns(finished) if len(before.moves) == at)
    moment = yield from judge(table.game.view(seat), at, played, names_at(table))
    return _puzzle(table) if moment.puzzle else None


@call
def starter(game: str, number: int, name: str) -> Puzzle:
    position = starters(game)[number].position()
    assert position.turn is not None
    around = solo_players(name, [STAND_IN] * (position.rules.players - 1))
    return _puzzle(Table.start(position, [around[seat - position.turn] for seat in range(len(around))]))


@call
def answer(record: str, actions: list[str]) -> Generator[None, None, Moment]:
    """The verdict on an answer, which is the review's own."""
    from upcard.coach.judging import judge

    table = Table.resume(record)
    [seat], at = table.people, len(table.game.deal.moves)
    view = table.game.view(seat)
    table.play_for(seat, *actions)  # Refuses an illegal answer.
    return (yield from judge(view, at, tuple(actions), names_at(table)))


def _puzzle(table: Table) -> Puzzle:
    [seat] = table.people
    update = table.sync(seat)
    scene = update.frames[-1].scene
    scene.can_undo = scene.can_finish = False
    tricks = [trick_scene(trick, complete=True) for trick in table.game.view(seat).tricks]
    return Puzzle(game=table.game.rules.game, record=table.record(), update=update, tricks=tricks)
