"""Hints, and "try again from here"."""

import secrets
from collections.abc import Generator
from dataclasses import dataclass, replace

from upcard.browser.calls import call
from upcard.coach.findings import Advice
from upcard.coach.review import finished_deals
from upcard.core.errors import UpcardError
from upcard.table.messages import Player
from upcard.table.table import Table
from upcard.words import msg

STAND_IN = "expert"
"""Plays in the seats where other people sat."""


@dataclass(kw_only=True, slots=True)
class Hint:
    advice: Advice
    record: str
    """The same game, with this hint counted in its notes."""


@call
def hint(record: str, seat: int | None = None) -> Generator[Hint | None, None, Hint]:
    """For the person at `seat`, or else the first. Its progress is the advice after each round."""
    from upcard.coach.judging import hints

    table = Table.resume(record)
    view = table.view_for_hint(table.people[0] if seat is None else seat)
    counted, latest = table.record(), None
    for advice in hints(view, names_at(table)):
        is_new, latest = advice is not latest, advice
        yield Hint(advice=advice, record=counted) if advice and is_new else None
    assert latest
    return Hint(advice=latest, record=counted)


@call
def retry(record: str, seat: int, deal: int, at: int) -> str:
    """The record of a new solo game that starts after ``at`` actions of a finished deal."""
    return back_at(record, seat, deal, at).record()


def names_at(table: Table) -> list[str]:
    return [player.name for player in table.notes.players]


def back_at(record: str, seat: int, deal: int, at: int) -> Table:
    table = Table.resume(record)
    deals = finished_deals(table.game)
    if not (0 <= deal < len(deals) and 0 <= at < len(deals[deal].moves)):
        raise UpcardError(msg("coach-refusal-no-such-moment"))
    game = table.game.rewind(sum(len(earlier.moves) for earlier in deals[:deal]) + at)
    if not table.game.winners:
        # The real game goes on, so its deals to come must not be seen here first.
        game = replace(game, seed=secrets.randbits(128), set_deals=())
    players = [
        Player(name=player.name, bot=None if place == seat else player.bot or STAND_IN)
        for place, player in enumerate(table.notes.players)
    ]
    return Table.start(game.with_notes({}), players)
