from collections.abc import Iterable
from functools import partial
from random import Random

from benchmarks.blunders import Fault, is_last, losers, over_partners_sure_winner, shuffled, winners
from tests.support import after
from upcard.bots.counting import Count
from upcard.core.cards import pack_of
from upcard.core.game import Game
from upcard.games.spades.conventions.counting import ONE_TRICK, likely_tricks
from upcard.games.spades.rules.view import SpadesView

_BIG_CONTRACT = 6  # A smaller one may be worth giving up for a partner's nil.


def with_a_nil(rng: Random) -> Game:
    return shuffled("spades", rng, rng.sample(pack_of("23456"), 9))


def against_a_nil(rng: Random) -> Game:
    """Its opponents have bid every trick between them, but for two."""
    game = shuffled("spades", rng, rng.sample(pack_of("23456"), 9), dealer=3)
    first = rng.randint(4, 7)
    return after(game, f"0 {first} 2 {11 - first}")


def beside_a_nil(rng: Random) -> Game:
    """The nil's partner has a high hand, and a big contract to make alone."""
    game = shuffled(
        "spades", rng, rng.sample(pack_of("23456"), 9), [], rng.sample(pack_of("QKA"), 4), dealer=3
    )
    return after(game, f"0 3 {rng.choice((6, 7))} 3")


def in_the_last_deal(rng: Random) -> Game:
    return shuffled("spades", rng, scores=(rng.randrange(420, 490), rng.randrange(420, 490)) * 2)


def heavy_with_bags(rng: Random) -> Game:
    return shuffled("spades", rng, scores=(rng.choice((108, 109)), 120) * 2)


def _no_nil(view: SpadesView) -> bool:
    return not any(map(view.on_nil, range(4)))


def needless_overtaking(view: SpadesView) -> Iterable[str]:
    """Overtaking is wrong while the side still needs tricks after this one."""
    return over_partners_sure_winner(view) if view.account(view.seat).need > 1 and _no_nil(view) else ()


def underbids(view: SpadesView) -> Iterable[str]:
    if view.phase != "bidding" or not _no_nil(view):
        return ()
    return [bid for bid in view.legal if 0 < ONE_TRICK * int(bid) <= likely_tricks(view) - 1.5 * ONE_TRICK]


def tenth_bag(view: SpadesView) -> Iterable[str]:
    """The seat plays last, with both contracts made."""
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
    must_win = ours.need == view.tricks_left and is_last(view)
    return losers(view) if must_win and not view.on_nil(view.trick.winner) else ()


def set_for_a_partners_nil(view: SpadesView) -> Iterable[str]:
    """The nil is safe in this trick, and a big contract needs all but the one that the top spade takes."""
    ours = view.account(view.seat)
    if not view.trick or view.trick.winner == view.partner or not is_last(view):
        return ()
    count = Count(view)
    top_is_out = bool(count.unseen_in["S"]) and all(map(count.above, count.mine("S")))
    must_win = 0 < ours.need == view.tricks_left - top_is_out and ours.contract >= _BIG_CONTRACT
    return losers(view) if must_win and view.on_nil(view.partner) else ()


def concedes(view: SpadesView) -> Iterable[str]:
    """The last bid leaves them to go out ahead, though two tricks over its count would beat them.

    There is no nil, and it can't give them a tenth bag.
    """
    if view.phase != "bidding" or len(view.bids) < 3 or not _no_nil(view):
        return ()
    ours, theirs = view.account(view.seat), view.account(view.opponents[0])
    their_total = view.scores[view.opponents[0]] + 10 * theirs.contract
    enough = (their_total - view.scores[view.seat]) // 10 + 1 - ours.contract
    unbid = 13 - ours.contract - theirs.contract
    if their_total < view.rules.target or enough > min(unbid, likely_tricks(view) // ONE_TRICK + 2):
        return ()
    spare = {bid: unbid - bid for bid in range(1, enough) if theirs.old_bags + unbid - bid < 10}
    most = {bid: view.scores[view.seat] + 10 * (ours.contract + bid) + bags for bid, bags in spare.items()}
    return [str(bid) for bid, total in most.items() if total < their_total]


deal = partial(shuffled, "spades")
FAULTS = [
    Fault("Trumps or overtakes a partner's sure winner", deal, needless_overtaking),
    Fault("Bids a trick and a half under its hand", deal, underbids),
    Fault("Ignores the score: takes a tenth bag that it could duck", heavy_with_bags, tenth_bag),
    Fault("Fails to cover a partner's nil", with_a_nil, no_cover),
    Fault("Goes set to attack a nil", against_a_nil, set_for_a_nil),
    Fault("Goes set while it covers a nil", beside_a_nil, set_for_a_partners_nil),
    Fault("Ignores the score: makes a last bid that loses even if it is made", in_the_last_deal, concedes),
]
