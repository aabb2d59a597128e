from collections.abc import Iterable
from functools import partial
from random import Random

from benchmarks.blunders import Fault, cards, over_partners_sure_winner, shuffled, winners
from tests.support import contracted
from upcard.bots.counting import Count
from upcard.catalog import PRESETS
from upcard.core.cards import JOKER, NO_TRUMPS, SUITS, pack_of
from upcard.core.game import Game
from upcard.core.tricks import with_bowers
from upcard.games.five_hundred import conventions
from upcard.games.five_hundred.rules.calls import BIDS, LEAD_JOKER, PASS
from upcard.games.five_hundred.rules.view import FiveHundredView

deal = partial(shuffled, "five-hundred")
_PACK = PRESETS["five-hundred"].rules.cards
_LOW = [card for card in pack_of("456789") if card in _PACK]
TRUMPS = {suit: [card for card in trumps if card in _PACK] for suit, trumps in conventions.TRUMPS.items()}


def a_misere(bid: str, rng: Random) -> Game:
    return contracted(deal(rng, rng.sample(_LOW, 8), dealer=3), bid)


def holds_both_bowers(rng: Random) -> Game:
    suit = rng.choice(SUITS)
    return contracted(deal(rng, [*TRUMPS[suit][1:4], f"5{suit}"], dealer=3), f"{rng.choice('78')}{suit}")


def with_the_joker(rng: Random) -> Game:
    return contracted(shuffled("american-500", rng, [JOKER, *rng.sample(pack_of("AK"), 5)], dealer=3), "7NT")


def with_the_top_trumps(rng: Random) -> Game:
    return deal(rng, TRUMPS[rng.choice(SUITS)][:5], dealer=3)


def near_game(rng: Random) -> Game:
    return deal(rng, scores=(rng.randrange(360, 500, 10), rng.randrange(-100, 300, 10)) * 2)


def ten_sure_tricks(rng: Random) -> Game:
    suit = rng.choice(SUITS)
    more = [f"{rank}{suit}" for rank in "98765"] + [card for card in pack_of("A") if card.suit != suit]
    return deal(rng, [*TRUMPS[suit][:7], *rng.sample(more, 3)], scores=(rng.randrange(80, 200, 10), 0) * 2)


def long_without_the_joker(rng: Random) -> Game:
    return deal(rng, rng.sample(TRUMPS[rng.choice(SUITS)][1:7], 5), [JOKER])


def _bids(view: FiveHundredView) -> list[str]:
    return [call for call in view.legal if call in BIDS and view.phase == "bidding"]


def _would_win(view: FiveHundredView, seat: int, bid: str | None) -> bool:
    return bid in BIDS and view.scores[seat] + BIDS[bid].value >= view.rules.target


def _partner(view: FiveHundredView) -> int:
    return (view.seat + 2) % 4


def needless_overtaking(view: FiveHundredView) -> Iterable[str]:
    return () if view.misere else over_partners_sure_winner(view)


def into_the_bidders_void(view: FiveHundredView) -> Iterable[str]:
    """The seat leads a card that isn't a winner, when it has another plain suit.

    With no winner to cash, it is as good to let the bidder trump as to open another suit.
    """
    if view.trick or view.bidder != _partner(view):
        return ()
    count = Count(view, unseen_only=True)
    plain = [card for card in cards(view) if count.suit[card] not in (view.trumps, None)]
    may_trump = view.trumps in SUITS and count.has(view.bidder, view.trumps)
    if may_trump and all(map(count.above, plain)):
        return ()
    wrong = [card for card in plain if card.suit in count.voids[view.bidder] and count.above(card)]
    return wrong if len(wrong) < len(plain) else ()


def lets_them_go_out(view: FiveHundredView) -> Iterable[str]:
    """The seat has the last word, and five cards of a suit that it could bid at seven or eight."""
    standing, passes = view.standing, sum(call == PASS for _, call in view.bids)
    if not standing or standing.seat == _partner(view) or passes < 2 or not _would_win(view, *standing):
        return ()
    suits = {BIDS[bid].trumps for bid in _bids(view) if 0 < BIDS[bid].tricks <= 8} - {NO_TRUMPS}
    suits -= {BIDS[str(standing.action)].trumps}
    return [PASS] if any(len(with_bowers(s).of_suit(view.hand, s)) >= 5 for s in suits) else ()


def rescue(view: FiveHundredView) -> Iterable[str]:
    return winners(view) if view.trick and view.trick.winner == view.bidder else ()


def throws_the_setter(view: FiveHundredView) -> Iterable[str]:
    """Discards its only card that is under all the open hand's in a suit."""
    order = view.ranking
    if not view.trick or view.bidder in (None, view.seat) or order.of_suit(view.hand, view.trick.led):
        return ()
    wrong = []
    for suit in SUITS:
        lowest = min((order.strength[c] for c in order.of_suit(view.shown[view.bidder], suit)), default=0)
        under = [card for card in order.of_suit(view.hand, suit) if order.strength[card] < lowest]
        wrong += under if len(under) == 1 else []
    return wrong


def tiny_trump(view: FiveHundredView) -> Iterable[str]:
    if view.trick or view.tricks or view.trumps is None:
        return ()
    return [card for card in cards(view) if card.suit == view.trumps and card[0].isdigit()]


def wrong_suit(view: FiveHundredView) -> Iterable[str]:
    """The seat has one other card, which one card that is still out would beat."""
    others = [card for card in view.hand if card != JOKER]
    if len(others) != 1 or Count(view, unseen_only=True).above(others[0]) != 1:
        return ()
    right = f"{LEAD_JOKER}{others[0].suit}"
    leads = [action for action in view.legal if action.startswith(LEAD_JOKER)]
    return set(leads) - {right} if right in leads else ()


def loser_before_the_joker(view: FiveHundredView) -> Iterable[str]:
    """The joker could first draw the one card that beats the seat's other."""
    return set(view.hand) - {JOKER} if wrong_suit(view) else ()


def passes_as_opener(view: FiveHundredView) -> Iterable[str]:
    return [PASS] if view.seat == 0 and view.phase == "bidding" and not view.bids else ()


def over_a_winning_bid(view: FiveHundredView) -> Iterable[str]:
    standing = view.standing
    return _bids(view) if standing and standing.seat == _partner(view) and _would_win(view, *standing) else ()


def away_from_a_fit(view: FiveHundredView) -> Iterable[str]:
    """Both opponents have passed, and it holds three of its partner's trumps and no six of its own."""
    standing, passed = view.standing, {seat for seat, call in view.bids if call == PASS}
    if not standing or standing.seat != _partner(view) or len(passed) < 2:
        return ()
    length = {suit: len(with_bowers(suit).of_suit(view.hand, suit)) for suit in SUITS}
    trumps = BIDS[str(standing.action)].trumps
    fits = length.get(trumps, 0) >= 3 and max(length.values()) < 6
    return [bid for bid in _bids(view) if BIDS[bid].trumps != trumps] if fits else ()


def short_of_game(view: FiveHundredView) -> Iterable[str]:
    if view.seat or view.phase != "bidding" or (view.standing and view.standing.seat == _partner(view)):
        return ()
    return [call for call in view.legal if not _would_win(view, view.seat, call)]


def ten(view: FiveHundredView) -> Iterable[str]:
    """A bid of ten is wrong when it is no sacrifice."""
    if view.seat or (view.standing and _would_win(view, *view.standing)):
        return ()
    return [bid for bid in _bids(view) if BIDS[bid].tricks == 10]


FAULTS = [
    Fault("Trumps or overtakes a partner's sure winner", deal, needless_overtaking),
    Fault("Leads a suit that its partner, the bidder, has shown out of", deal, into_the_bidders_void),
    Fault("Ignores the score: lets a winning bid stand, with a suit to bid", near_game, lets_them_go_out),
    Fault("Rescues a misère", partial(a_misere, "misere"), rescue),
    Fault("Throws the card that sets an open misère", partial(a_misere, "open-misere"), throws_the_setter),
    Fault("Leads a tiny trump from both bowers and the ace", holds_both_bowers, tiny_trump),
    Fault("Names the wrong suit with the joker", with_the_joker, wrong_suit),
    Fault("Leads a loser before the joker that would clear it", with_the_joker, loser_before_the_joker),
    Fault("Passes in first seat with the five top trumps", with_the_top_trumps, passes_as_opener),
    Fault("Outbids a partner whose bid wins the game", near_game, over_a_winning_bid),
    Fault("Takes the contract from a partner whose suit it holds", deal, away_from_a_fit),
    Fault("Stops short of a sure game", ten_sure_tricks, short_of_game),
    Fault("Bids ten without the joker", long_without_the_joker, ten),
]
