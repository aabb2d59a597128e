"""Why one burial beats another, and one choice of a partner."""

from collections.abc import Iterator

from upcard.coach import discards
from upcard.coach.contrast import Clause, Contrast, Purpose
from upcard.core.cards import CARDS
from upcard.games.five_hundred.rules.calls import ALONE, CALL
from upcard.games.five_hundred.rules.view import FiveHundredView
from upcard.words import msg

_SAFE = 0.6


def purposes(view: FiveHundredView, pair: Contrast) -> Iterator[Purpose]:
    if view.phase == "calling":
        yield Purpose(None, _calling(pair))
    elif view.misere:
        yield Purpose(msg("five-hundred-coach-must-lose-all"), discards.to_keep_losers(pair))
    else:
        yield Purpose(None, discards.to_keep_winners(pair))


def _calling(pair: Contrast) -> Iterator[Clause]:
    count = pair.count
    if pair.best.action == ALONE:
        if pair.best.success >= _SAFE:
            yield msg("five-hundred-coach-safe-alone")
    elif pair.other.action == ALONE:
        if pair.best.success > pair.other.success:
            yield msg("five-hundred-coach-needs-a-partner")
    else:
        card, rival = (CARDS[stats.action.removeprefix(CALL)] for stats in (pair.best, pair.other))
        if card in count.unseen and count.is_trump(card) and not count.is_trump(rival):
            yield msg("five-hundred-coach-call-a-trump", card=rival)
        elif card in count.unseen and count.above(card) < count.above(rival):
            yield msg("five-hundred-coach-call-the-higher", card=rival)
