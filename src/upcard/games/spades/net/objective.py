"""Spades is played for the game, and a small network learns each side's chance from the scores and bags."""

import numpy as np

from upcard.bots.net.objective import Objective, Odds, Payoff, margins, shares
from upcard.bots.sim.arrays import Array, clip, floats
from upcard.bots.sim.rules import ENDLESS
from upcard.games.spades.sim import Spades, SpadesSimRules

_A_BAG = 8
"""About what a bag will cost in the end, in a game with some way to go."""
_POINTS_A_DEAL = 55
_LUCK_A_DEAL = 50
_NO_SCORE = 10**7


def _after_bags(rules: SpadesSimRules, scores: Array, share: Array | float = 1) -> Array:
    return floats(scores) - floats(_A_BAG * rules.bags_in(scores) * share)


class SpadesObjective(Objective):
    ODDS_INPUTS = 13

    def point_unit(self, batch: Spades) -> Array:
        return floats([100])

    def log_odds(self, batch: Spades, scores: Array, deals: Array) -> Array:
        rules = batch.rules
        short = np.maximum(rules.target - scores.max(axis=0), 0)
        to_go = floats(np.where(deals >= ENDLESS, 0.6 + short / _POINTS_A_DEAL, deals))
        standing = _after_bags(rules, scores, np.minimum(to_go / 4, 1))
        return (standing - standing[0]) / (_LUCK_A_DEAL * to_go**0.5 + 1e-2)

    def odds_inputs(self, batch: Spades, scores: Array, dealer: Array) -> list[Array]:
        rules, seats = batch.rules, batch.seats
        rival = seats[:, None] % rules.sides != seats % rules.sides
        best = np.where(rival, scores[:, None], -_NO_SCORE).max(axis=0)
        gaps = [rules.target - scores, rules.target - best, scores - rules.floor, best - rules.floor]
        bags = [rules.bags_in(each) / np.maximum(rules.bag_limit, 1) for each in (scores, best)]
        flags = [(seats - dealer) % rules.sides == 0, rules.partnered, rules.players == 3, rules.nil]
        flags += [rules.blind_nil, rules.ten_for_200, rules.bag_limit == 5]
        return [*(clip(gap, 0, 800) / 200 - 2 for gap in gaps), *bags, *flags]

    def payoff(self, batch: Spades, odds: Odds) -> Payoff:
        rules, points, winners = batch.rules, batch.points(), batch.winners()
        totals = batch.scores + points
        going_on = self.chances_after(batch, odds, totals)
        chance = np.where(winners.any(axis=0), shares(batch, 100 * floats(winners)), going_on)
        # Points count too, so that play stays sensible when the game is as good as decided.
        gains = _after_bags(rules, totals) - _after_bags(rules, batch.scores)
        reward = 3.5 * (chance - self.baseline_chances(batch)) + margins(batch, gains) / 180
        return Payoff(floats(reward), floats(points), chance)
