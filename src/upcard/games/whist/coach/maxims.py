"""Whist's old maxims, each given only where the seat can see that it tells two cards apart."""

from collections.abc import Iterator

from upcard.coach.contrast import A_TRICK, Contrast, Purpose
from upcard.coach.winning import to_win
from upcard.games.whist.rules.scoring import BOOK, by_side
from upcard.games.whist.rules.view import WhistView


def purposes(view: WhistView, pair: Contrast) -> Iterator[Purpose]:
    gain = A_TRICK * pair.more_tricks(view.seat, view.partner)
    yield Purpose(None, _maxims(view, pair), gain)
    yield Purpose(_standing(view) if pair.best.has_hope else None, to_win(pair, [view.partner]), gain)


def _standing(view: WhistView) -> str | None:
    """Said only when the odd trick hangs on the next."""
    taken = by_side(view.taken)
    ours, theirs = taken[view.seat], taken[view.seat - 1]
    if max(ours, theirs) != BOOK:
        return None
    return "your side needs one more for the odd trick" if ours == BOOK else "your side needs all the rest"


def _maxims(view: WhistView, pair: Contrast) -> Iterator[str]:
    facts, card, trick = pair.facts, pair.card, view.trick
    partner = facts.names[view.partner]
    if trick is None:
        if facts.above(card) and card.suit == _first_lead(view, view.partner) != pair.rival.suit:
            yield f"unlike {pair.named}, this returns the suit that {partner} led first"
    elif pair.same_suit and card.suit == trick.led and not facts.wins(card):
        if len(trick.plays) == 1 and not pair.higher and facts.ahead(pair.rival):
            yield f"second hand plays low: {partner} has still to play, so save {pair.named} for later"
        if len(trick.plays) == 2 and pair.higher and facts.ahead(card):
            last = facts.names[facts.later[0]]
            yield f"third hand plays high: {pair.named} could let {last} win cheaply"


def _first_lead(view: WhistView, seat: int) -> str | None:
    return next((trick.led for trick in view.tricks if trick.plays[0].seat == seat), None)
