"""Burying and card play in Five Hundred, by rule of thumb. Misère has a module of its own."""

from upcard.bots.counting import Count
from upcard.core.cards import CARDS, JOKER, SUITS, Card
from upcard.games.five_hundred.rules.calls import BIDS, LEAD_JOKER
from upcard.games.five_hundred.rules.view import FiveHundredView

_SAFE = 0.7


def bury(view: FiveHundredView) -> str:
    """Keep trumps and winners. With trumps empty a short suit; without, keep the guards."""
    count = Count(view, unseen_only=True)

    def worth(card: Card) -> float:
        length = count.length[count.suit[card]]
        return _keep(count, card) + (0.6 * min(length, 4) if view.trumps in SUITS else 0.0)

    return min(view.hand, key=worth)


def play(view: FiveHundredView) -> str:
    count = Count(view, unseen_only=True)
    friends = _friends(view)
    rivals = [(seat, 1.0) for seat in count.later if seat not in friends]
    cards = sorted((CARDS[a] for a in view.legal if a in CARDS), key=count.strength.__getitem__)
    if view.trick:
        return _follow(view, count, cards, friends, rivals)
    return _lead(view, count, [card for card in cards if count.suit[card]], friends, rivals)


def _friends(view: FiveHundredView) -> set[int]:
    if view.contract is None:
        return set(view.rules.team_of(view.seat))
    if view.seat in view.bidders:
        return set(view.bidders)
    # Until the called card shows, any other player is more likely a fellow defender than not.
    return set(range(view.rules.players)) - set(view.bidders)


def _keep(count: Count, card: Card) -> float:
    """How much it would hurt to throw this card away."""
    suit = count.suit[card]
    if suit in (count.trumps, None):
        return count.strength[card]
    higher, mine = count.above(card), count.mine(suit)
    if higher == 0:
        return 20 + count.strength[card] / 20
    guards_honour = 0 < count.above(mine[0]) == len(mine) - 1 <= 2
    long_suit = count.trumps not in SUITS and len(mine) >= 4
    return count.strength[card] / 20 + 4 * (higher == 1 and len(mine) > 1) + 2 * (guards_honour or long_suit)


def _lead(
    view: FiveHundredView, count: Count, cards: list[Card], friends: set[int], rivals: list[tuple[int, float]]
) -> str:
    trumps = [card for card in cards if count.suit[card] == view.trumps]
    plain = [card for card in cards if card not in trumps]
    if trumps and view.seat in view.bidders and any(count.has(seat, count.trumps) for seat, _ in rivals):
        # Draw trumps, from the top while that wins or forces out what beats it.
        if count.above(trumps[-1]) == 0 or (view.seat != view.bidder and not _trumps_were_led(view)):
            return trumps[-1]
        if len(trumps) >= 3:
            return trumps[-1] if count.above(trumps[-1]) == count.above(trumps[-2]) else trumps[0]
    winners = [card for card in plain if count.above(card) == 0 and count.holds(card, rivals) > 0.35]
    if winners:
        return max(winners, key=lambda card: (count.holds(card, rivals), count.strength[card]))
    joker_leads = [action for action in view.legal if action == JOKER or action.startswith(LEAD_JOKER)]
    if joker_leads and not count.suit[JOKER] and len(view.hand) <= 2:
        # Calling for the other card's suit draws whatever could beat it.
        own = [LEAD_JOKER + card.suit for card in view.hand if card.suit]
        return next((lead for lead in own if lead in joker_leads), joker_leads[0])
    if not plain:
        return trumps[-1] if trumps else view.legal[0]
    asked = {BIDS[bid].trumps for seat, bid in view.bids if bid in BIDS and seat in friends - {view.seat}}

    def appeal(card: Card) -> tuple[bool, bool, bool, int]:
        suit = count.suit[card]
        ruffed = any(suit in count.voids[seat] and count.has(seat, count.trumps) for seat, _ in rivals)
        forces_bidder = view.bidder in friends - {view.seat} and suit in count.voids[view.bidder]
        return not forces_bidder, not ruffed, suit in asked, count.length[suit]

    suit = count.mine(count.suit[max(plain, key=appeal)])
    touching = len(suit) > 1 and count.above(suit[0]) == count.above(suit[1]) <= 2
    return suit[0] if touching else suit[-1]


def _trumps_were_led(view: FiveHundredView) -> bool:
    return any(trick.led == view.trumps for trick in view.tricks)


def _follow(
    view: FiveHundredView, count: Count, cards: list[Card], friends: set[int], rivals: list[tuple[int, float]]
) -> str:
    assert view.trick
    throw = min(cards, key=lambda card: _keep(count, card))
    winners = [card for card in cards if count.ahead(card)]
    if not winners:
        return throw
    holds = {card: count.holds(card, rivals) for card in winners}
    best = max(holds.values())
    cheapest_best = next(card for card in winners if holds[card] >= min(best, 0.9))
    if view.trick.winner in friends:
        partners = view.trick.winning_card
        safe = count.holds(partners, rivals)
        if safe >= _SAFE or count.above(partners) == 0 or best < safe + 0.3:
            return throw
    partner_to_come = any(seat in friends for seat in count.later)
    ruffing = count.suit[winners[0]] != view.trick.led
    if ruffing:
        return next((card for card in winners if holds[card] >= 0.5), winners[0])
    # Second hand plays low unless it can win, and keeps the joker for a card worth killing.
    wasteful = cheapest_best == JOKER and count.above(view.trick.winning_card) > 2
    return throw if partner_to_come and (best < 0.5 or wasteful) else cheapest_best
