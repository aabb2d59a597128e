"""Five Hundred is played for the game, and a small network learns each side's chance from the scores."""

import numpy as np

from upcard.bots.net.objective import Objective, Odds, Payoff, margins, shares
from upcard.bots.sim.arrays import Array, clip, floats
from upcard.bots.sim.rules import ENDLESS
from upcard.games.five_hundred.sim.deals import FiveHundred

_NO_SCORE = 10**7


class FiveHundredObjective(Objective):
    ODDS_INPUTS = 16

    def point_unit(self, batch: FiveHundred) -> Array:
        return floats([250])

    def log_odds(self, batch: FiveHundred, scores: Array, deals: Array) -> Array:
        spread = floats(deals) ** 0.5 + 1e-3
        return floats(scores - scores[0]) / np.where(deals >= ENDLESS, np.float32(300), 180 * spread)

    def odds_inputs(self, batch: FiveHundred, scores: Array, dealer: Array) -> list[Array]:
        rules, seats, sides = batch.rules, batch.seats, batch.rules.sides
        rival = (seats[:, None] % sides != seats % sides) & (seats[:, None] < rules.players)
        best = np.where(rival, scores[:, None], -_NO_SCORE).max(axis=0)
        worst = np.where(rival, scores[:, None], _NO_SCORE).min(axis=0)
        gaps = [rules.target - scores, rules.target + scores, rules.target - best, rules.target + worst]
        flags = [(seats - dealer - after) % sides == 0 for after in (1, 2, 0)]
        flags += [rules.players == players for players in range(3, 7)]
        flags += [rules.must_make, rules.inkles, rules.one_call, rules.tens_stop, rules.extra > 3]
        return [*(floats(clip(gap, 0, 1500)) / 300 - 2 for gap in gaps), *flags]

    def payoff(self, batch: FiveHundred, odds: Odds) -> Payoff:
        points, winners = batch.points(), batch.winners()
        going_on = self.chances_after(batch, odds, batch.scores + points)
        chance = np.where(winners.any(0), shares(batch, 100 * floats(winners)), going_on)
        # Tricks count a little, so that play stays sensible when the game is as good as decided.
        declarers = batch.declarers
        over_seven = ((batch.taken * declarers).sum(0) - 7) * ((batch.side > 0) & ~batch.misere)
        reward = 4 * (chance - self.baseline_chances(batch)) + 0.02 * floats(
            np.where(declarers, over_seven, -over_seven)
        )
        # The score counts too, and most where there are places to play for beside the first.
        reward = reward + margins(batch, points) / floats(np.where(batch.rules.sides > 2, 250, 600))
        return Payoff(reward * floats(batch.seats < batch.rules.players), floats(points), chance)
