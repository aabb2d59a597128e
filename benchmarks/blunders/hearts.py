from collections.abc import Iterable
from functools import partial
from random import Random

from benchmarks.blunders import Fault, cards, is_last, losers, shuffled, winners
from upcard.bots.counting import Count
from upcard.core.cards import pack_of
from upcard.core.game import Game
from upcard.games.hearts.rules.view import HeartsView

QUEEN = "QS"
JACK = "JD"


def with_high_cards(rng: Random) -> Game:
    return shuffled("hearts", rng, rng.sample(pack_of("JQKA"), 10), passing="none")


def with_top_hearts(rng: Random) -> Game:
    """The first seat can hardly lose a trick, but for its third heart."""
    hand = [*pack_of("A"), *pack_of("K"), "QD", "QC", "JD", "JC", rng.choice(("TH", "JH"))]
    return shuffled("hearts", rng, hand, passing="none")


def near_the_end(rng: Random) -> Game:
    scores = [rng.randrange(87, 100), *rng.sample(range(40, 86), 3)]
    return shuffled("hearts", rng, scores=rng.sample(scores, 4))


def needless_queen(view: HeartsView) -> Iterable[str]:
    """The seat plays last, and two players have points, so there is no moon to shoot or to stop.

    A hand with nothing else but high cards will take its own queen anyway, and sooner is often cheaper.
    """
    if not view.trick or not is_last(view) or sum(points > 0 for points in view.penalties) < 2:
        return ()
    in_trick = any(card == QUEEN for _, card in view.trick.plays)
    count = Count(view, unseen_only=True)
    may_escape = any(count.above(card) > count.below(card) for card in view.hand if card.suit != "S")
    return [card for card in winners(view) if in_trick or (card == QUEEN and may_escape)]


def lets_a_moon_by(view: HeartsView) -> Iterable[str]:
    """One player has the queen and five hearts, nobody else has a point, and it is winning another heart."""
    trick, points = view.trick, view.penalties
    if not trick or not 18 <= points[trick.winner] == sum(points):
        return ()
    return losers(view) if any(card.suit == "H" for _, card in trick.plays) else ()


def lets_a_moon_run(view: HeartsView) -> Iterable[str]:
    """Last to play, it gives the only player with points the hearts that bring theirs to 18."""
    trick, points = view.trick, view.penalties
    if not trick or not is_last(view) or not points[trick.winner] == sum(points) < 18:
        return ()
    return losers(view) if sum(points) + sum(card.suit == "H" for _, card in trick.plays) >= 18 else ()


def ducks_the_jack(view: HeartsView) -> Iterable[str]:
    """The seat plays last. The queen isn't in the trick, and has gone or can't be forced on it later."""
    if not view.trick or not is_last(view):
        return ()
    in_trick, takers = {card for _, card in view.trick.plays}, set(winners(view)) - {QUEEN}
    has_exit = any(
        Count(view, unseen_only=True).above(card) for card in view.hand if card not in winners(view)
    )
    safe = QUEEN not in in_trick and (has_exit or any(card == QUEEN for _, card in view.plays))
    return set(losers(view)) - {QUEEN} if safe and takers and JACK in (in_trick | takers) else ()


def fatal_queen(view: HeartsView) -> Iterable[str]:
    """Played last, the queen would put the trick's winner out, with this seat well behind the leader."""
    totals = [score + points for score, points in zip(view.scores, view.penalties, strict=True)]
    if not view.trick or not is_last(view) or QUEEN not in losers(view) or len(cards(view)) < 2:
        return ()
    puts_out = max(totals) < view.rules.target <= totals[view.trick.winner] + 13
    return [QUEEN] if puts_out and totals[view.seat] >= min(totals) + 13 else ()


FAULTS = [
    Fault("Takes the queen when it needn't", partial(shuffled, "hearts"), needless_queen),
    Fault("Lets an obvious moon through", with_high_cards, lets_a_moon_by),
    Fault("Lets a moon run, when it plays last", with_top_hearts, lets_a_moon_run),
    Fault(
        "Ducks the jack of diamonds, when it plays last", partial(shuffled, "omnibus-hearts"), ducks_the_jack
    ),
    Fault("Ignores the score: puts a player out, and so loses", near_the_end, fatal_queen),
]
