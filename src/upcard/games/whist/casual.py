"""Whist by the old maxims: lead your long suit, return your partner's, second hand low, third hand high."""

from upcard.bots.counting import Count
from upcard.core.cards import CARDS, SUITS, Card, Hand
from upcard.games.whist.rules.view import WhistView

_SAFE = 0.7
"""A card that holds the trick this often is left to win it."""
_LONG_TRUMPS = 5


def choose(view: WhistView) -> str:
    count = Count(view)
    cards = sorted((CARDS[action] for action in view.legal), key=count.strength.__getitem__)
    rivals = [(seat, 1.0) for seat in count.later if seat != view.partner]
    return _follow(view, count, cards, rivals) if view.trick else _lead(view, count, rivals)


def _lead(view: WhistView, count: Count, rivals: list[tuple[int, float]]) -> Card:
    trumps = count.mine(view.trumps)
    partners_suits = [trick.led for trick in view.tricks if trick.plays[0].seat == view.partner]
    rivals_have_trumps = any(count.has(seat, view.trumps) for seat, _ in rivals)
    if trumps and rivals_have_trumps and (len(trumps) >= _LONG_TRUMPS or view.trumps in partners_suits):
        return _card_to_lead(count, trumps)

    def appeal(suit: str) -> tuple[bool, bool, bool, bool, int]:
        top = count.mine(suit)[0]
        ruffed = any(suit in count.voids[seat] and count.has(seat, view.trumps) for seat, _ in rivals)
        partner_ruffs = suit in count.voids[view.partner] and count.has(view.partner, view.trumps) > 0.5
        wins = count.above(top) == 0 and count.holds(top, rivals) > _SAFE
        return not ruffed, wins, partner_ruffs, suit in partners_suits, count.length[suit]

    side_suits = [suit for suit in SUITS if suit != view.trumps and count.length[suit]]
    return _card_to_lead(count, count.mine(max(side_suits, key=appeal)) if side_suits else trumps)


def _card_to_lead(count: Count, suit: Hand) -> Card:
    """The best card left, or the top of touching honours. Otherwise the lowest."""
    higher = count.above(suit[0])
    touching = len(suit) > 1 and higher == count.above(suit[1]) <= 2
    return suit[0] if higher == 0 or touching else suit[-1]


def _follow(view: WhistView, count: Count, cards: list[Card], rivals: list[tuple[int, float]]) -> Card:
    assert view.trick
    throw = min(cards, key=lambda card: _worth_keeping(count, card))
    winners = [card for card in cards if count.ahead(card)]
    if not winners:
        return throw
    holds = {card: count.holds(card, rivals) for card in winners}
    best = max(holds.values())
    if view.trick.winner == view.partner:
        partners = view.trick.winning_card
        safe = count.holds(partners, rivals)
        if safe >= _SAFE or count.above(partners) == 0 or best <= safe:
            return throw
    if count.suit[winners[0]] != view.trick.led:
        return next((card for card in winners if holds[card] >= 0.5), winners[0])
    second_hand = len(view.trick.plays) == 1
    if second_hand and best < 0.5:
        return throw
    return next(card for card in winners if holds[card] == best)


def _worth_keeping(count: Count, card: Card) -> tuple[bool, bool, bool, int]:
    """A sort key that keeps trumps, then sure winners, then the small cards that guard a king or queen."""
    suit = count.mine(card.suit)
    guards_honour = 0 < count.above(suit[0]) == len(suit) - 1 <= 2
    return card.suit == count.trumps, count.above(card) == 0, guards_honour, count.strength[card]
