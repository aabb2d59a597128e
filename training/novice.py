"""A player by rules of thumb. It is nothing like the learner, which must do well beside it anyway."""

import torch
from torch import Tensor

from upcard.bots.net.five_hundred import PLAIN_JOKER, FiveHundredSight, count_cards, trumps_held
from upcard.bots.net.oh_hell import OhHellSight
from upcard.bots.net.sight import Sight
from upcard.bots.sim import ladder
from upcard.bots.sim.batch import BID, BURY
from upcard.bots.sim.bits import JOKER, NO_SUIT, TRUMP
from upcard.bots.sim.five_hundred import BID_SUIT


def _planes(sight: Sight, lanes: Tensor) -> Tensor:
    """Lanes by ranks by deals, as zeros and ones."""
    return (lanes[:, None].int() >> sight.xp.column(sight.RANKS).int() & 1).float()


def _trump_lane(sight: Sight) -> Tensor:
    trumps = sight.xp.look(TRUMP, sight.batch.ranking) != NO_SUIT
    return ((sight.xp.column(4) == 0) & trumps)[:, None].float()


def _cards(sight: Sight, wants: Tensor, ducks: Tensor, draws_trumps: Tensor) -> Tensor:
    """Wins as cheaply as it can, or sheds its highest loser, or else plays low."""
    rank, trump, leading = sight.xp.column(sight.RANKS).float(), _trump_lane(sight), sight.batch.played == 0
    wins = _planes(sight, sight.winning)
    low = rank / 2 - 6 * trump
    win = torch.where(leading, low + 12 * (rank == 0) + trump * draws_trumps * (14 - rank), low + 20 * wins)
    lose = torch.where(leading, low, wins * (rank - 40) - rank / 2)
    return torch.where(wants, win, torch.where(ducks, lose, low)).flatten(0, 1)


def _oh_hell(sight: OhHellSight, noise: Tensor) -> Tensor:
    xp, batch = sight.xp, sight.batch
    rank, trump = xp.column(sight.RANKS).float(), _trump_lane(sight)
    weight = torch.where(trump > 0, 0.3 + 0.7 * (-rank / 4).exp(), 0.03 + 0.8 * (-rank / 1.4).exp())
    mine, unseen = _planes(sight, sight.mine), _planes(sight, sight.unseen)
    strength = (mine * weight).sum((0, 1))
    theirs = (unseen * weight).sum((0, 1)) / unseen.sum((0, 1)).clamp(min=1) * batch.size
    expected = batch.size * strength / (strength + theirs * (batch.rules.players - 1)) + 0.2 * noise - 0.1
    wants = xp.pick(batch.bids, batch.turn) != xp.pick(batch.taken, batch.turn)
    return torch.cat(
        [_cards(sight, wants, ~wants, wants & False), -3 * (xp.column(sight.EXTRAS) - expected).abs()]
    )


def _five_hundred_bids(sight: FiveHundredSight, noise: Tensor, drill: Tensor) -> Tensor:
    """Counts tricks, and bids its best strain as low as it can. Drills favour misère and no trumps."""
    xp, batch = sight.xp, sight.batch
    hand, suits, players = batch.hand, xp.column(4), batch.rules.players
    mine, joker = _planes(sight, sight.mine), (hand >> JOKER & 1).float()
    honours = mine[:, 0] + 0.5 * mine[:, 1] + 0.2 * mine[:, 2]
    partners = (batch.team(batch.turn) >> batch.seats & 1) * (batch.seats != batch.turn)
    support = ((batch.marks * partners)[:, None] >> 16 * suits + BID_SUIT & 1).amax(0)
    helped = 1.3 + 0.5 * support.amax(0) + 0.7 * noise + 0.4 * drill + 0.3 * (batch.rules.kitty_size - 3)
    in_suit = 0.8 * count_cards(batch, trumps_held(batch, hand)) + 0.5 * mine[:, 3] + 0.6 * joker + support
    in_suit = in_suit + 0.75 * honours.sum(0) - 0.5 * honours + helped + 0.2 * (players - 4)
    no_trumps = 1.1 * honours.sum(0) + 1.6 * joker + helped + 0.2 + 0.5 * drill
    calls = xp.column(ladder.MISERE)[1:, 0]
    tricks = xp.look(ladder.TRICKS, calls)[:, None]
    expected = torch.cat([in_suit, no_trumps[None]])[xp.look(ladder.SUIT, calls)]
    bids = torch.where(expected >= tricks, 3 * expected - tricks * torch.where(noise > 0.8, -1, 3) + 9, -50)

    depth = xp.column(sight.RANKS) / sight.lanes.lengths[:, None]
    danger = (mine * (0.75 - depth).clamp(min=0)).sum((0, 1)) + 0.5 * joker + 0.3 * noise - 1.1 * drill
    miseres = torch.stack([torch.where(danger < 1.5, 60.0, -50.0), torch.where(danger < 0.45, 65.0, -50.0)])
    return torch.cat([torch.zeros_like(noise)[None], bids, miseres])


def _five_hundred(sight: FiveHundredSight, noise: Tensor, drill: Tensor) -> Tensor:
    batch = sight.batch
    declaring, burying = (batch.side >> batch.turn & 1) > 0, batch.phase == BURY
    covered = (batch.played > 0) & (declaring == ((batch.side >> batch.winner & 1) > 0))
    wants = ~batch.misere & ~covered & ~burying
    cards = _cards(sight, wants, batch.misere & ~covered, declaring)
    cards = torch.where(burying & batch.misere, -cards, cards)
    extras = torch.zeros_like(cards[: sight.EXTRAS]) - 8
    extras[: ladder.ALONE] = _five_hundred_bids(sight, noise, drill) * (batch.phase == BID)
    extras[PLAIN_JOKER] = torch.where(wants | (burying & batch.misere), 11.0, -60.0)
    return torch.cat([cards, extras])


def preferences(sight: Sight, drill: Tensor) -> Tensor:
    """Deals by slots, as logits: so the novice sometimes errs."""
    noise = torch.randn(len(drill), device=drill.device)
    scores = _oh_hell(sight, noise) if isinstance(sight, OhHellSight) else _five_hundred(sight, noise, drill)
    return 2 * scores.T
