from collections.abc import Iterable
from random import Random

from benchmarks.blunders import Fault, cards, losers, shuffled, winners
from upcard.bots.counting import Count
from upcard.core.game import Game
from upcard.games.oh_hell.rules.view import OhHellView


def deal(rng: Random) -> Game:
    """A deal of any hand size, with a whole game to come."""
    return shuffled("oh-hell", rng, schedule=(rng.randint(2, 10),) * 9)


def _need(view: OhHellView) -> int:
    return (view.bid_of(view.seat) or 0) - view.taken[view.seat]


def _has_top_trump(view: OhHellView) -> bool:
    count = Count(view)
    return any(count.above(card) == 0 for card in count.mine(view.trumps))


def nothing_when_hooked(view: OhHellView) -> Iterable[str]:
    return ["0"] if view.phase == "bidding" and "1" not in view.legal and _has_top_trump(view) else ()


def low_lead(view: OhHellView) -> Iterable[str]:
    count = Count(view)
    if view.trick or _need(view) != len(view.hand):
        return ()
    return [card for card in cards(view) if count.above(card) > count.above(count.mine(card.suit)[0])]


def early_ruff(view: OhHellView) -> Iterable[str]:
    """The seat has the top trump as its only one, and a card to discard."""
    if not view.trick or view.trick.led == view.trumps or _need(view) != 1 or not losers(view):
        return ()
    only_trump = _has_top_trump(view) and Count(view).length[view.trumps] == 1
    return [card for card in winners(view) if card.suit == view.trumps] if only_trump else ()


FAULTS = [
    Fault("Hooked off 1, bids 0 with the top trump", deal, nothing_when_hooked),
    Fault("Needs every trick, and leads low", deal, low_lead),
    Fault("Needs one more, and trumps early with the top trump", deal, early_ruff),
]
