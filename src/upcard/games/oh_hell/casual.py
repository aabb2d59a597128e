"""Oh Hell by rule of thumb: weigh each card's chance of a trick, then go for the most points."""

from collections.abc import Iterable, Sequence
from math import comb

from upcard.bots.counting import Count
from upcard.core.cards import CARDS, SUITS, Card
from upcard.games.oh_hell.rules.view import OhHellView

# These are the chances that a player beats a card when they can.
_WANTS_TRICKS = 0.9
_HAS_ENOUGH = 0.35


def choose(view: OhHellView) -> str:
    return _bid(view) if view.phase == "bidding" else _play(view)


def _bid(view: OhHellView) -> str:
    if view.on_forehead:
        chances = [_forehead_chance(view)]
    else:
        count = Count(view)
        chances = [_trick_chance(view, count, card) for card in view.hand]
        # Bold bids before ours leave fewer tricks, and timid ones more.
        heard = [int(made) for _, made in view.bids if made is not None]
        fair_share = (view.cards - sum(chances)) / (view.rules.players - 1)
        spare = (fair_share * len(heard) - sum(heard)) / view.cards
        chances = [min(1.0, max(0.0, p + 1.2 * spare * p * (1 - p))) for p in chances]
    tricks = _distribution(chances)
    return max(view.legal, key=lambda choice: _expected_points(view, int(choice), 0, tricks))


def _play(view: OhHellView) -> str:
    count = Count(view)
    wanted, taken = view.bid_of(view.seat) or 0, view.taken[view.seat]
    trick_chances = {card: _trick_chance(view, count, card) for card in view.hand}
    rivals = [
        (seat, _HAS_ENOUGH if view.bid_of(seat) == view.taken[seat] else _WANTS_TRICKS)
        for seat in count.later
    ]

    def worth(action: str) -> float:
        card = CARDS[action]
        wins = count.holds(card, rivals) if count.ahead(card) else 0.0
        later = _distribution(chance for other, chance in trick_chances.items() if other != card)
        points = wins * _expected_points(view, wanted, taken + 1, later)
        points += (1 - wins) * _expected_points(view, wanted, taken, later)
        # A trick in hand can be relied on, and between equals a full hand sheds its highest card.
        eager = 0.05 * view.rules.bonus * wins if taken < wanted else 0.0
        return points + eager + 1e-6 * count.strength[card] * (1 if taken == wanted else -1)

    return max(_sensible(view, count, wanted - taken), key=worth)


def _sensible(view: OhHellView, count: Count, need: int) -> Sequence[str]:
    """The legal cards, less those that two maxims rule out."""
    if view.trick is None and need == len(view.hand):
        # Needing every trick, lead from the top.
        return [card for card in view.legal if card == count.mine(CARDS[card].suit)[0]]
    trumps = count.mine(count.trumps)
    if view.trick and need == 1 and len(trumps) == 1 and count.above(trumps[0]) == 0:
        # The top trump will take its trick whenever it is played, so first be rid of a card that might win.
        return [card for card in view.legal if not count.ahead(CARDS[card])] or view.legal
    return view.legal


def _trick_chance(view: OhHellView, count: Count, card: Card) -> float:
    """A card's chance of taking a trick later in the round."""
    suit = count.suit[card]
    cards, rivals = len(view.hand), view.rules.players - 1
    dealt = min(1.0, (sum(view.hand_sizes) - cards) / max(1, len(count.unseen)))
    higher, mine = count.above(card), count.mine(suit)
    place = mine.index(card)
    guards = len(mine) - 1 - place
    # Each guard may see off one higher card, and other tricks may do so too.
    falls, falls_elsewhere = (
        (0.75, 0.4 * (1 - 1 / cards)) if suit == count.trumps else (0.5, 0.2 * (1 - 1 / cards))
    )
    chance = sum(
        comb(higher, out)
        * dealt**out
        * (1 - dealt) ** (higher - out)
        * falls ** min(out, guards)
        * falls_elsewhere ** max(0, out - guards)
        for out in range(higher + 1)
    )
    each_holds = dealt / rivals
    if suit == count.trumps:
        shortness = sum(count.length[side] < 2 for side in SUITS if side != suit) / 3
        long_trump = place >= len(count.unseen_in[suit]) * each_holds + 0.5
        ruffs = 0.8 if long_trump else (0.25 + 0.35 * shortness) * (1 - 1 / cards)
        return chance + (1 - chance) * ruffs
    ruffed = 1 - (1 - each_holds) ** len(count.unseen_in[count.trumps])
    outside = len(count.unseen_in[suit])
    runs_out = sum(
        comb(outside, held) * each_holds**held * (1 - each_holds) ** (outside - held)
        for held in range(min(place, outside) + 1)
    )
    known_ruff = any(suit in lacks and count.trumps not in lacks for lacks in count.voids) and ruffed > 0
    leads_now = view.phase == "bidding" and view.rules.first_lead == "dealers-left" and not view.bids
    gets_led = 1.0 if leads_now and cards == 1 else min(1.0, 0.15 + 0.13 * cards + 0.3 * leads_now)
    return chance * gets_led * (1 - 0.8 * runs_out * ruffed) ** rivals * (0.5 if known_ruff else 1.0)


def _forehead_chance(view: OhHellView) -> float:
    """The share of the cards this seat might have that would beat the ones it can see."""
    order, unseen = view.ranking, view.unseen()
    leader = (view.dealer + (view.rules.first_lead != "dealer")) % view.rules.players
    seen = [card for cards in view.shown for card in cards]

    def wins(card: Card) -> bool:
        led = (card if leader == view.seat else view.shown[leader][0]).suit
        return all(order.power(card, led) > order.power(other, led) for other in seen)

    return sum(map(wins, unseen)) / len(unseen)


def _distribution(chances: Iterable[float]) -> list[float]:
    """The chance of each number of tricks."""
    spread = [1.0]
    for p in chances:
        spread = [miss * (1 - p) + hit * p for miss, hit in zip([*spread, 0.0], [0.0, *spread], strict=True)]
    return spread


def _expected_points(view: OhHellView, bid: int, taken: int, more: list[float]) -> float:
    return sum(chance * view.rules.points(bid, taken + tricks) for tricks, chance in enumerate(more))
