"""A player by rules of thumb. It is nothing like the learner, which must do well beside it anyway."""

import numpy as np

from upcard.bots.net.five_hundred import PLAIN_JOKER, FiveHundredSight, trumps_held
from upcard.bots.net.oh_hell import OhHellSight
from upcard.bots.net.sight import Sight
from upcard.bots.sim import ladder
from upcard.bots.sim.arrays import Array, bit_count, column, pick
from upcard.bots.sim.batch import BID, BURY
from upcard.bots.sim.bits import JOKER, NO_SUIT, TRUMP
from upcard.bots.sim.five_hundred import BID_SUIT


def _ranks(sight: Sight) -> Array:
    return column(sight.RANKS).astype(np.float32)


def _planes(sight: Sight, lanes: Array) -> Array:
    """Lanes by ranks by deals, as zeros and ones."""
    return (lanes[:, None] >> column(sight.RANKS) & 1).astype(np.float32)


def _trump_lane(sight: Sight) -> Array:
    return ((column(4) == 0) & (TRUMP[sight.batch.ranking] != NO_SUIT))[:, None].astype(np.float32)


def _cards(sight: Sight, wants: Array, ducks: Array, draws_trumps: Array | bool) -> Array:
    """Wins as cheaply as it can, or sheds its highest loser, or else plays low."""
    rank, trump, leading = _ranks(sight), _trump_lane(sight), sight.batch.played == 0
    wins, low = _planes(sight, sight.winning), rank / 2 - 6 * trump
    win = low + np.where(
        leading, np.float32(12) * (rank == 0) + trump * draws_trumps * (14 - rank), 20 * wins
    )
    lose = np.where(leading, low, wins * (rank - 40) - rank / 2)
    return np.where(wants, win, np.where(ducks, lose, low)).reshape(4 * sight.RANKS, -1)


def _oh_hell_bids(sight: OhHellSight, noise: Array) -> Array:
    """Bids its share of the strength at the table."""
    batch, rank = sight.batch, _ranks(sight)
    weight = np.where(_trump_lane(sight), 0.3 + 0.7 * np.exp(-rank / 4), 0.03 + 0.8 * np.exp(-rank / 1.4))
    mine, unseen = _planes(sight, sight.mine), _planes(sight, sight.unseen)
    strength = (mine * weight).sum((0, 1))
    theirs = (unseen * weight).sum((0, 1)) / unseen.sum((0, 1)).clip(min=1) * batch.size
    expected = batch.size * strength / (strength + theirs * (batch.rules.players - 1) + 1e-6) + 0.2 * noise
    return -3 * abs(column(sight.EXTRAS) + 0.1 - expected)


def _five_hundred_bids(sight: FiveHundredSight, noise: Array, drill: Array) -> Array:
    """Counts tricks, and bids its best strain as low as it can. Drills favour misère and no trumps."""
    batch = sight.batch
    hand, mine = batch.hand, _planes(sight, sight.mine)
    joker, honours = hand >> JOKER & 1, mine[:, 0] + 0.5 * mine[:, 1] + 0.2 * mine[:, 2]
    partners = (batch.team(batch.turn) >> batch.seats & 1) * (batch.seats != batch.turn)
    support = (sight.lanes.by_suit(batch.marks * partners) >> BID_SUIT & 1).max(0)
    helped = 1.1 + 0.5 * support.max(0) + 0.5 * noise + 0.3 * drill + 0.2 * (batch.rules.kitty_size - 3)
    helped -= 1.0 * (batch.rules.players == 3)
    length = pick(bit_count(trumps_held(hand)), sight.lanes.suits)
    in_suit = 0.8 * length + 0.5 * mine[:, 3] + 0.6 * joker + support + 0.75 * honours.sum(0) - 0.5 * honours
    no_trumps = 1.1 * honours.sum(0) + 1.6 * joker + 0.2 + 0.5 * drill
    expected, tricks = np.tile(np.vstack([in_suit, no_trumps]) + helped, (5, 1)), ladder.TRICKS[1:-2, None]
    bids = np.where(expected >= tricks, 3 * expected - tricks * np.where(noise > 0.5, -1, 3) + 9, -50)

    height = (0.75 - _ranks(sight) / sight.lanes.lengths[:, None].clip(min=1).astype(np.float32)).clip(min=0)
    danger = (mine * height).sum((0, 1)) + 0.5 * joker + 0.3 * noise - 1.4 * drill
    misere, laid_open = danger < 1.5, danger < 0.1 + 0.6 * drill
    return np.vstack([0 * noise, bids, np.where(misere, 60, -50), np.where(laid_open, 65, -50)])


def preferences(sight: Sight, drill: Array, rng: np.random.Generator, *, plays: bool) -> Array:
    """Slots by deals, as logits, so it sometimes errs. Its cards are worked out only if it `plays`."""
    batch, cards = sight.batch, 4 * sight.RANKS
    scores, bidding = np.zeros((sight.slots(), len(batch)), dtype=np.float32), batch.phase == BID
    noise = rng.standard_normal(len(batch))
    if isinstance(sight, OhHellSight):
        if bidding.any():
            scores[cards:] = _oh_hell_bids(sight, noise)
        elif plays:
            wants = pick(batch.bids, batch.turn) != pick(batch.taken, batch.turn)
            scores[:cards] = _cards(sight, wants, ~wants, draws_trumps=False)
        return 2 * scores
    if bidding.any():
        scores[cards : cards + ladder.ALONE] = _five_hundred_bids(sight, noise, drill)
    if plays:
        declaring, burying = (batch.side >> batch.turn & 1) > 0, batch.phase == BURY
        covered = (batch.played > 0) & (declaring == ((batch.side >> batch.winner & 1) > 0))
        wants, sheds = ~batch.misere & ~covered & ~burying, burying & batch.misere
        scores[:cards] = _cards(sight, wants, batch.misere & ~covered, declaring) * np.where(sheds, -1, 1)
        scores[cards + ladder.ALONE :] = -8
        scores[cards + PLAIN_JOKER] = np.where(wants | sheds, 11, -60)
    return 2 * scores
