"""How often a game is won from given scores. One real ending is too noisy to test a chance against."""

from typing import NamedTuple

import numpy as np

from upcard.bots.net import inference
from upcard.bots.sim import dealing
from upcard.bots.sim.arrays import Array, ints
from upcard.bots.sim.batch import Batch, batch_type
from upcard.core.rules import Rules

ENDINGS = 8


class Standing(NamedTuple):
    """A game that isn't over, before its next deal."""

    seat: int
    deal: int
    dealer: int
    scores: list[int]


def win_shares(rules: Rules, standings: list[Standing]) -> list[float]:
    """For each standing, the seat's share of wins when `strong` plays the game out several times."""
    rng = np.random.default_rng(0)
    seat, number, dealer, scores = (ints(part).repeat(ENDINGS, 0).T for part in zip(*standings, strict=True))
    shares, going = np.zeros(len(seat)), np.arange(len(seat))
    while len(going):
        # The rules of a batch are those of one deal of the game, so the earliest go first.
        now = going[number[going] == number[going].min()]
        deals = _dealt(rules, rng, int(number[now[0]]), dealer[now], scores.take(now, axis=1))
        while not deals.done.all():
            deals = deals.step(inference.best_actions(deals))
        scores[:, now], winners = deals.scores + deals.points(), deals.winners()
        sides = np.maximum(winners.sum(axis=0) / len(rules.teams[0]), 1)
        shares[now] = winners[seat[now], np.arange(len(now))] / sides
        number[now], dealer[now] = number[now] + 1, (dealer[now] + 1) % rules.players
        going = np.setdiff1d(going, now[winners.any(axis=0)])
    return shares.reshape(-1, ENDINGS).mean(axis=1).tolist()


def _dealt(rules: Rules, rng: np.random.Generator, number: int, dealer: Array, scores: Array) -> Batch:
    kind, noise = batch_type(rules.game), rng.random((dealing.CARD_NUMBERS, len(dealer)), dtype=np.float32)
    return dealing.deal(kind, kind.RULES.of(rules, number), noise, dealer, scores)
