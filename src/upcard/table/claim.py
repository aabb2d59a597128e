"""When the rest of a deal can't change its result. It is judged from the view, so it tells nothing."""

from upcard.core.cards import Card
from upcard.core.view import View


def takes_the_rest(view: View) -> bool:
    """Whether the seat to play takes every trick that is left, however anyone plays."""
    if not _only_cards_to_play(view):
        return False
    ranking = view.ranking
    if view.trick and any(ranking.suit[card] != ranking.trumps for card in view.hand):
        return False
    rivals = _rivals(view)
    return all(
        ranking.power(rival, ranking.suit[mine]) < ranking.power(mine, ranking.suit[mine])
        for mine in view.hand
        for rival in rivals
    )


def loses_the_rest(view: View) -> bool:
    """Whether the seat to play is off lead, with every card below all that is left of its suit."""
    if not (_only_cards_to_play(view) and view.trick and view.trick.led):
        return False
    suit, strength, rivals = view.ranking.suit, view.ranking.strength, _rivals(view)
    return all(
        suit[mine] not in (None, view.ranking.trumps)
        and all(strength[rival] > strength[mine] for rival in rivals if suit[rival] == suit[mine])
        for mine in view.hand
    )


def _only_cards_to_play(view: View) -> bool:
    to_play = view.phase == "playing" and bool(view.legal)
    return to_play and len(view.hand) > 1 and all(action in view.hand for action in view.legal)


def _rivals(view: View) -> set[Card]:
    """The cards that the seat's own may yet meet."""
    absent = (view.seat, *view.sitting_out)
    rivals = {
        card for seat, cards in enumerate(view.possible_hands()) if seat not in absent for card in cards
    }
    return rivals.union(card for _, card in view.trick.plays) if view.trick else rivals
