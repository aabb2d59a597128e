from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import Any

from benchmarks.blunders import Fault, is_last, over_partners_sure_winner, shuffled, winners
from upcard.bots.counting import Count
from upcard.core.cards import SAME_COLOUR, SUITS, Card, pack_of
from upcard.core.game import Game
from upcard.games.euchre.rules.scoring import side_tricks
from upcard.games.euchre.rules.view import EuchreView


def nearly_out_with_both_bowers(rng: Random) -> Game:
    suit, scores = rng.choice(SUITS), (rng.choice((8, 9)), rng.randrange(10))
    return shuffled("euchre", rng, [f"J{suit}", f"J{SAME_COLOUR[suit]}", f"A{suit}"], scores=scores * 2)


def _trumps(rng: Random) -> list[str]:
    """The trumps of a random suit, from the right bower down."""
    suit = rng.choice(SUITS)
    return [f"J{suit}", f"J{SAME_COLOUR[suit]}", *(rank + suit for rank in "AKQT9")]


def _turning(
    turned: str, rng: Random, hand: Iterable[str], partners: Iterable[str] = (), **setup: Any
) -> Game:
    return shuffled("euchre", rng, hand, (), partners, (), [turned], **setup)


def strong_against_the_right(rng: Random) -> Game:
    right, left, *rest = _trumps(rng)
    return _turning(right, rng, [left, *rng.sample(rest, rng.choice((3, 4)))], dealer=rng.choice((1, 3)))


def with_most_trumps(rng: Random) -> Game:
    turned, *rest = rng.sample(_trumps(rng), 6)
    return _turning(turned, rng, rest[:3], rest[3:], dealer=rng.choice((0, 2)))


def with_three_trumps(rng: Random) -> Game:
    turned, *kept = rng.sample(_trumps(rng), 4)
    return _turning(turned, rng, kept, dealer=rng.choice((0, 2)))


def with_left_and_ace(rng: Random) -> Game:
    _, left, ace, _, *low = _trumps(rng)
    turned, kept = rng.sample(low, 2)
    return _turning(turned, rng, [left, ace, kept], dealer=3)


def with_a_loner(rng: Random) -> Game:
    """The player on its right will lead."""
    right, left, *rest = _trumps(rng)
    turned, *kept = rng.sample(rest, 3)
    return _turning(turned, rng, [right, left, *kept], dealer=2)


def at_the_bridge(rng: Random) -> Game:
    """The first seat leads 9 to 6 or 7, with a jack turned and no defence."""
    trumps = _trumps(rng)
    hand = rng.sample([card for card in pack_of("9TJQK") if card not in trumps], 5)
    return _turning(trumps[0], rng, hand, dealer=3, scores=(9, rng.choice((6, 7))) * 2)


def alone(view: EuchreView) -> Iterable[str]:
    strong = view.seat == 0 and view.phase == "bidding"
    return [call for call in view.legal if call.endswith("alone")] if strong else ()


def alone_in_the_first_round(view: EuchreView) -> Iterable[str]:
    return () if view.turned_down else alone(view)


def no_donation(view: EuchreView) -> Iterable[str]:
    return () if view.bids else ["pass"]


def needless_overtaking(view: EuchreView) -> Iterable[str]:
    """Before the last seat, it may rightly take the lead: with two top trumps, or to run a plain suit."""
    count, over = Count(view), over_partners_sure_winner(view)
    if is_last(view):
        return over
    top_trumps = [card for card in count.mine(view.trumps) if not count.above(card)]
    return [card for card in over if card in top_trumps] if len(top_trumps) == 1 else ()


def _may_hold_trumps(view: EuchreView, *places: int) -> bool:
    """Whether a seat at any of these places to the left may hold trumps."""
    count, seats = Count(view), ((view.seat + place) % 4 for place in places)
    return any(count.has(seat, view.trumps) for seat in seats if seat not in view.sitting_out)


def _trump_leads(view: EuchreView) -> Sequence[Card]:
    """The trumps that the seat may lead, from the top."""
    return (
        Count(view, unseen_only=True).mine(view.trumps) if view.phase == "playing" and not view.trick else ()
    )


def draws_partners_trumps(view: EuchreView) -> Iterable[str]:
    return _trump_leads(view) if _may_hold_trumps(view, 2) and not _may_hold_trumps(view, 1, 3) else ()


def low_from_left_and_ace(view: EuchreView) -> Iterable[str]:
    """The maker leads to the first trick, with the right bower out and no king."""
    trumps, count = _trump_leads(view), Count(view)
    if view.tricks or view.maker != view.seat or [count.above(card) for card in trumps[:2]] != [1, 1]:
        return ()
    return [card for card in trumps if count.above(card) > 1]


def _drawing_at_the_end(view: EuchreView) -> bool:
    """It leads from two cards. An opponent may have trumps, and its partner's can't be needed."""
    if len(view.hand) != 2 or not _trump_leads(view) or not _may_hold_trumps(view, 1, 3):
        return False
    out = view.ranking.of_suit(Count(view).out, view.trumps)
    return len(out) <= 2 or not _may_hold_trumps(view, 2)


def lower_of_the_last_two(view: EuchreView) -> Iterable[str]:
    """The lower of two trumps is wrong when the side needs both tricks, for three or for the march."""
    trumps, count = _trump_leads(view), Count(view)
    ours = side_tricks(view.taken, view.seat)
    if not _drawing_at_the_end(view) or len(trumps) < 2 or not (ours == 1 or (ours == 3 and view.making)):
        return ()
    return trumps[1:] if count.above(trumps[1]) > count.above(trumps[0]) else ()


def winner_before_the_top_trump(view: EuchreView) -> Iterable[str]:
    count = Count(view)
    if not _drawing_at_the_end(view) or any(map(count.above, view.hand)):
        return ()
    return set(view.hand) - set(_trump_leads(view))


def low_ruff(view: EuchreView) -> Iterable[str]:
    """A loner ruffs the first trick, with an opponent to come and a third trump better than its fourth."""
    trumps, count = winners(view), Count(view)
    if not view.trick or view.tricks or view.trick.led == view.trumps or is_last(view) or len(trumps) != 4:
        return ()
    alone_with_bowers = view.partner in view.sitting_out and not count.above(trumps[2])
    return trumps[:1] if alone_with_bowers and count.above(trumps[0]) > count.above(trumps[1]) else ()


def trump_on_partners_ace(view: EuchreView) -> Iterable[str]:
    trick = view.trick
    if not trick or trick.winner != view.partner or trick.led == view.trumps:
        return ()
    return winners(view) if trick.winning_card == f"A{trick.led}" else ()


deal = partial(shuffled, "euchre")
FAULTS = [
    Fault("Trumps or overtakes a partner's sure winner", deal, needless_overtaking),
    Fault("Goes alone on 8 or 9", nearly_out_with_both_bowers, alone),
    Fault("Trumps its partner's ace", deal, trump_on_partners_ace),
    Fault("Goes alone into the dealer's right bower", strong_against_the_right, alone_in_the_first_round),
    Fault("Ignores the score: passes at 9 to 6 or 7, with a jack turned", at_the_bridge, no_donation),
    Fault("Leads trumps when both opponents are out of them", with_most_trumps, draws_partners_trumps),
    Fault("Leads low from the left, the ace and a low trump", with_left_and_ace, low_from_left_and_ace),
    Fault("Leads the lower of its last two trumps", with_three_trumps, lower_of_the_last_two),
    Fault("Cashes a side winner before the top trump", deal, winner_before_the_top_trump),
    Fault("Trumps low when it is alone", with_a_loner, low_ruff),
]
