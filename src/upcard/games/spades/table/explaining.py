"""What a bid promises in Spades, and why a computer player tried a nil that failed."""

from upcard.coach.words import count, the
from upcard.games.spades import conventions
from upcard.games.spades.rules.calls import BLIND_NIL, NIL, tricks_in
from upcard.games.spades.rules.view import SpadesResult, SpadesView

_FAR_BEHIND, _GOOD_COVER = 100, 4


def promise(bid: str | None) -> str:
    return {NIL: conventions.A_NIL, BLIND_NIL: conventions.A_BLIND_NIL}.get(
        bid or "", conventions.A_NUMBER
    ).shows


def excuse(view: SpadesView, bid: str, result: SpadesResult) -> str | None:
    if bid != BLIND_NIL and (bid != NIL or not result.taken[view.seat]):
        return None
    behind, cover = max(view.scores) - view.scores[view.seat], view.bid_of(view.partner)
    if behind >= _FAR_BEHIND or bid == BLIND_NIL:
        return f"I was {behind} behind, so I took the risk."
    if cover and tricks_in(cover) >= _GOOD_COVER:
        return f"My partner had bid {cover}, so I counted on cover."
    spades = view.ranking.of_suit(view.hand, view.trumps)
    if not spades:
        return "I had no spades, so nil looked worth a try."
    best = max(spades, key=view.ranking.strength.__getitem__)
    return f"I had {count(len(spades), 'spade')}, and nothing higher than {the(best)}, so I tried a nil."
