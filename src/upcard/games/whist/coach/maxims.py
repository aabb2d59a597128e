"""Whist's old maxims, each given only where the seat can see that it tells two cards apart."""

from collections.abc import Iterator

from upcard.coach.contrast import TRICK_WEIGHT, Clause, Contrast, Purpose
from upcard.coach.winning import to_win
from upcard.games.whist.rules.scoring import BOOK, by_side
from upcard.games.whist.rules.view import WhistView
from upcard.words import Message, msg


def purposes(view: WhistView, pair: Contrast) -> Iterator[Purpose]:
    gain = TRICK_WEIGHT * pair.more_tricks(view.seat, view.partner)
    yield Purpose(None, _maxims(view, pair), gain)
    yield Purpose(_situation(view) if pair.best.has_hope else None, to_win(pair, [view.partner]), gain)


def _situation(view: WhistView) -> Message | None:
    """Said only when the odd trick hangs on the next."""
    taken = by_side(view.taken)
    ours, theirs = taken[view.seat], taken[view.seat - 1]
    if max(ours, theirs) != BOOK:
        return None
    return msg("whist-coach-need-one" if ours == BOOK else "whist-coach-need-the-rest")


def _maxims(view: WhistView, pair: Contrast) -> Iterator[Clause]:
    count, card, trick = pair.count, pair.card, view.trick
    partner = pair.name(view.partner)
    if trick is None:
        if count.above(card) and card.suit == _first_lead(view, view.partner) != pair.rival.suit:
            yield msg("whist-coach-returns-the-lead", rival=pair.rival_name, who=partner)
    elif pair.same_suit and card.suit == trick.led and not count.wins(card):
        if len(trick.plays) == 1 and not pair.higher and count.ahead(pair.rival):
            yield msg("whist-coach-second-hand-low", who=partner, rival=pair.rival_name)
        if len(trick.plays) == 2 and pair.higher and count.ahead(card):
            last = pair.name(count.later[0])
            yield msg("whist-coach-third-hand-high", rival=pair.rival_name, who=last)


def _first_lead(view: WhistView, seat: int) -> str | None:
    return next((trick.led for trick in view.tricks if trick.plays[0].seat == seat), None)
