"""What a bid promises in Spades, and why a computer player tried a nil that failed."""

from upcard.games.spades import conventions
from upcard.games.spades.rules.calls import BLIND_NIL, NIL, tricks_in
from upcard.games.spades.rules.view import SpadesResult, SpadesView
from upcard.words import Text, msg

_FAR_BEHIND = 100
_GOOD_COVER = 4


def promise(bid: str | None) -> Text:
    nils = {NIL: conventions.A_NIL, BLIND_NIL: conventions.A_BLIND_NIL}
    return nils.get(bid or "", conventions.A_NUMBER).shows


def excuse(view: SpadesView, bid: str, result: SpadesResult) -> Text | None:
    if bid != BLIND_NIL and (bid != NIL or not result.taken[view.seat]):
        return None
    behind, cover = max(view.scores) - view.scores[view.seat], view.bid_of(view.partner)
    if behind >= _FAR_BEHIND or bid == BLIND_NIL:
        return msg("spades-table-excuse-behind", points=behind)
    if cover and tricks_in(cover) >= _GOOD_COVER:
        return msg("spades-table-excuse-cover", bid=tricks_in(cover))
    spades = view.ranking.of_suit(view.hand, view.trumps)
    if not spades:
        return msg("spades-table-excuse-no-spades")
    best = max(spades, key=view.ranking.strength.__getitem__)
    return msg("spades-table-excuse-low-spades", spades=len(spades), card=best)
