"""Hints, and positions to play again: "try again from here" and puzzles."""

import secrets
from collections.abc import Generator
from dataclasses import dataclass, replace
from time import monotonic

from upcard.browser.calls import call
from upcard.coach.findings import Advice, Moment
from upcard.coach.review import finished_deals
from upcard.core.errors import UpcardError
from upcard.core.view import View
from upcard.table.messages import Player, TrickScene, Update
from upcard.table.scenes import trick_scene
from upcard.table.table import Table

STAND_IN = "expert"
"""Plays in the seats where other people sat."""


@dataclass(kw_only=True, slots=True)
class Hint:
    advice: Advice
    record: str
    """The same game, with this hint counted in its notes."""


@dataclass(kw_only=True, slots=True)
class Puzzle:
    update: Update
    tricks: list[TrickScene]
    """Those played so far, which the player could have remembered."""


@call
def hint(record: str, seconds: float | None) -> Generator[None, None, Hint]:
    """For the player in a solo game. After ``seconds`` it settles for the advice so far."""
    table = Table.resume(record)
    seat = table.people[0]
    if seat not in table.waiting_for():
        raise UpcardError("There is nothing to decide: it isn't your turn.")
    # In a step that all take at once, a seat may ask before its turn.
    view = table.game.deal.ahead_to(seat).view(seat)
    advice = yield from advice_on(view, names_at(table), seconds)
    table.notes.hints += 1
    return Hint(advice=advice, record=table.record())


def advice_on(view: View, names: list[str], seconds: float | None) -> Generator[None, None, Advice]:
    from upcard.coach.judging import hints

    started = monotonic()
    for advice in hints(view, names):
        if advice and seconds is not None and monotonic() - started >= seconds:
            break
        yield
    assert advice
    return advice


@call
def retry(record: str, seat: int, deal: int, at: int) -> str:
    """The record of a new solo game that starts after ``at`` actions of a finished deal."""
    return _back_at(record, seat, deal, at).record()


@call
def puzzle(record: str, seat: int, deal: int, at: int) -> Puzzle:
    """The table as the seat saw it at one of its decisions."""
    table = _back_at(record, seat, deal, at)
    update = table.sync(seat)
    scene = update.frames[-1].scene
    scene.can_undo = scene.can_finish = False
    return Puzzle(update=update, tricks=[trick_scene(t, complete=True) for t in table.game.view(seat).tricks])


@call
def answer(record: str, seat: int, deal: int, at: int, actions: list[str]) -> Generator[None, None, Moment]:
    """The verdict on an answer to a puzzle, by the review's own method."""
    from upcard.coach.judging import judge

    table = _back_at(record, seat, deal, at)
    view = table.game.view(seat)
    table.play_for(seat, *actions)  # Refuses an illegal answer.
    return (yield from judge(view, at, tuple(actions), names_at(table), figures=True))


def names_at(table: Table) -> list[str]:
    return [player.name for player in table.notes.players]


def _back_at(record: str, seat: int, deal: int, at: int) -> Table:
    table = Table.resume(record)
    deals = finished_deals(table.game)
    if not (0 <= deal < len(deals) and 0 <= at < len(deals[deal].moves)):
        raise UpcardError("This game has no such moment.")
    game = table.game.rewind(sum(len(earlier.moves) for earlier in deals[:deal]) + at)
    if not table.game.winners:
        # The real game goes on, so its deals to come must not be seen here first.
        game = replace(game, seed=secrets.randbits(128), set_deals=())
    players = [
        Player(name=player.name, bot=None if place == seat else player.bot or STAND_IN)
        for place, player in enumerate(table.notes.players)
    ]
    return Table.start(game.with_notes({}), players)
