"""Before the play: count the hand's tricks, and count on your partner for one."""

from upcard.core.cards import CARDS, JOKER, NO_TRUMPS, SAME_COLOUR, Card, Hand, without
from upcard.core.tricks import Ranking, with_bowers
from upcard.games.euchre.conventions import donates
from upcard.games.euchre.rules.calls import ALONE, MAKINGS, PASS, SWAP, Making
from upcard.games.euchre.rules.view import EuchreView

_TOP_TRUMPS = (1.0, 0.85, 0.7, 0.6)
"""What a trump is worth in tricks, by how many higher ones the others may hold."""
_SMALL_TRUMP = 0.5
_ACE = 0.55
_KING = 0.15
_VOID = 0.15
_TO_CALL = 2.1
_TO_GO_ALONE = 3.35
_TO_DEFEND_ALONE = 3.2
_NEXT = 0.2
"""A dealer who turns a suit down seldom holds a bower of that colour."""


def call(view: EuchreView) -> str:
    strains = dict.fromkeys(MAKINGS[action].trumps for action in view.legal if action in MAKINGS)
    worth = {strain: _worth_of_calling(view, strain) for strain in strains}
    best = max(worth, key=worth.__getitem__, default=None)
    if best is not None:
        if worth[best] >= _TO_GO_ALONE and (alone := Making(best, alone=True).written) in view.legal:
            return alone
        if best in view.legal and (worth[best] >= _TO_CALL or PASS not in view.legal):
            return best
    if SWAP in view.legal:
        return SWAP
    return view.offered if donates(view) else PASS


def defend(view: EuchreView) -> str:
    return ALONE if tricks_in(view, view.hand, view.ranking) >= _TO_DEFEND_ALONE else PASS


def discard(view: EuchreView) -> str:
    return _spare_card(view, view.hand, view.ranking)


def swap(view: EuchreView) -> str:
    order = with_bowers(view.offered)
    return min((CARDS[action] for action in view.legal), key=order.strength.__getitem__)


def _spare_card(view: EuchreView, six: Hand, order: Ranking) -> Card:
    """The discard that leaves the best five, which is often the only card of a side suit."""
    return max(six, key=lambda card: (tricks_in(view, without(six, card), order), -order.strength[card]))


def _worth_of_calling(view: EuchreView, strain: str) -> float:
    order, hand = with_bowers(strain), view.hand
    dealers_side = view.dealer in (view.seat, view.partner)
    if view.turned_down:
        is_next = strain == SAME_COLOUR[view.offered]
        return tricks_in(view, hand, order) + (_NEXT if is_next and not dealers_side else 0)
    if view.seat == view.dealer:
        six = (*hand, view.turned)
        return tricks_in(view, without(six, _spare_card(view, six, order)), order)
    gift = _trump_worth(view, view.turned, (), order)
    return tricks_in(view, hand, order) + (0.4 * gift if dealers_side else -0.6 * gift)


def _trump_worth(view: EuchreView, card: Card, hand: Hand, order: Ranking) -> float:
    out = (other for other in view.rules.cards if other not in hand)
    higher = sum(order.strength[other] > order.strength[card] for other in out)
    return _TOP_TRUMPS[higher] if higher < len(_TOP_TRUMPS) else _SMALL_TRUMP


def tricks_in(view: EuchreView, hand: Hand, order: Ranking) -> float:
    """About how many tricks five cards should take."""
    if order.trumps == NO_TRUMPS:
        return sum(_worth_without_trumps(card, hand) for card in hand)
    trumps = order.of_suit(hand, order.trumps)
    side = [card for card in hand if card not in trumps]
    tricks = sum(_trump_worth(view, card, hand, order) for card in trumps)
    tricks += sum(_ACE if card.rank == "A" else _KING if card.rank == "K" else 0 for card in side)
    voids = 3 - len({card.suit for card in side})
    return tricks + (_VOID * voids if len(trumps) > 1 else 0)


def _worth_without_trumps(card: Card, hand: Hand) -> float:
    if card == JOKER or card.rank == "A":
        return 0.85
    return (0.7 if f"A{card.suit}" in hand else 0.3) if card.rank == "K" else 0
