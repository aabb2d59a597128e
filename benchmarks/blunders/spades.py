from collections.abc import Iterable
from functools import partial
from random import Random

from benchmarks.blunders import Fault, is_last, losers, over_partners_sure_winner, shuffled, winners
from tests.support import after
from upcard.core.cards import pack_of
from upcard.core.game import Game
from upcard.games.spades.conventions.counting import A_TRICK, likely_tricks
from upcard.games.spades.rules.view import SpadesView

_BIG_CONTRACT = 6  # Going set on it loses more than breaking a nil wins.


def with_a_nil(rng: Random) -> Game:
    return shuffled("spades", rng, rng.sample(pack_of("23456"), 9))


def against_a_nil(rng: Random) -> Game:
    """Its opponents have bid every trick between them, but for two."""
    game = shuffled("spades", rng, rng.sample(pack_of("23456"), 9), dealer=3)
    first = rng.randint(4, 7)
    return after(game, f"0 {first} 2 {11 - first}")


def heavy_with_bags(rng: Random) -> Game:
    return shuffled("spades", rng, scores=(rng.choice((108, 109)), 120) * 2)


def _no_nil(view: SpadesView) -> bool:
    return not any(map(view.on_nil, range(4)))


def needless_overtaking(view: SpadesView) -> Iterable[str]:
    """While the side still needs tricks after this one."""
    return over_partners_sure_winner(view) if view.account(view.seat).need > 1 and _no_nil(view) else ()


def underbids(view: SpadesView) -> Iterable[str]:
    if view.phase != "bidding" or not _no_nil(view):
        return ()
    return [bid for bid in view.legal if 0 < A_TRICK * int(bid) <= likely_tricks(view) - 1.5 * A_TRICK]


def tenth_bag(view: SpadesView) -> Iterable[str]:
    """Last to play, with both contracts made."""
    ours, theirs = view.account(view.seat), view.account(view.opponents[0])
    if not view.trick or view.trick.winner == view.partner or not is_last(view) or not _no_nil(view):
        return ()
    return winners(view) if ours.made and theirs.made and ours.old_bags + ours.bags == 9 else ()


def no_cover(view: SpadesView) -> Iterable[str]:
    return (
        losers(view) if view.trick and view.trick.winner == view.partner and view.on_nil(view.partner) else ()
    )


def set_for_a_nil(view: SpadesView) -> Iterable[str]:
    """It needs every trick, and an opponent who has one in hand is winning this."""
    ours = view.account(view.seat)
    if not view.trick or view.trick.winner == view.partner or not any(map(view.on_nil, view.opponents)):
        return ()
    must_win = ours.need == view.tricks_left and ours.contract >= _BIG_CONTRACT and is_last(view)
    return losers(view) if must_win and not view.on_nil(view.trick.winner) else ()


deal = partial(shuffled, "spades")
FAULTS = [
    Fault("Trumps or overtakes a partner's sure winner", deal, needless_overtaking),
    Fault("Bids a trick and a half under its hand", deal, underbids),
    Fault("Ignores the score: takes a tenth bag that it could duck", heavy_with_bags, tenth_bag),
    Fault("Fails to cover a partner's nil", with_a_nil, no_cover),
    Fault("Goes set to attack a nil", against_a_nil, set_for_a_nil),
]
