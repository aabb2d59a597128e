"""Why one burial beats another, and one choice of a partner."""

from collections.abc import Iterator

from upcard.coach import discards
from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.words import the
from upcard.core.cards import CARDS
from upcard.games.five_hundred.rules.calls import ALONE, CALL
from upcard.games.five_hundred.rules.view import FiveHundredView

_SAFE = 0.6


def purposes(view: FiveHundredView, pair: Contrast) -> Iterator[Purpose]:
    if view.phase == "calling":
        yield Purpose(None, _calling(pair))
    elif view.misere:
        yield Purpose("you must lose every trick", discards.to_keep_losers(pair))
    else:
        yield Purpose(None, discards.to_keep_winners(pair))


def _calling(pair: Contrast) -> Iterator[str]:
    facts = pair.facts
    if pair.best.action == ALONE:
        if pair.best.success >= _SAFE:
            yield "you should make it without help, and alone you need not share the points"
    elif pair.other.action == ALONE:
        if pair.best.success > pair.other.success:
            yield "you would fail too often without a partner"
    else:
        card, rival = (CARDS[course.action.removeprefix(CALL)] for course in (pair.best, pair.other))
        if card in facts.unseen and facts.is_trump(card) and not facts.is_trump(rival):
            yield f"this is a trump, so it is surer of a trick than {the(rival)}"
        elif card in facts.unseen and facts.above(card) < facts.above(rival):
            yield f"fewer cards can beat this than {the(rival)}"
