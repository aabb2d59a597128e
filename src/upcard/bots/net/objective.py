"""What the bots play for: each seat's chance of winning the game, and what a finished deal is worth."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

import numpy as np

from upcard.bots.sim.arrays import Array, floats
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.rules import ENDLESS

Odds = Callable[[Array], Array]
"""A small network that corrects `Objective.log_odds`, in a game that has one."""


class Payoff(NamedTuple):
    """What deals came to, or should come to. Each field is seats by deals."""

    reward: Array
    """The reward that the networks were trained to raise, in units of `Objective.point_unit`."""
    points: Array
    chance: Array
    """The chance of winning the game."""


class Objective(ABC):
    """A game's reward. The defaults suit a fixed number of deals, whichever way the score runs."""

    ODDS_INPUTS: ClassVar[int] = 0

    @abstractmethod
    def point_unit(self, batch: Any) -> Array:
        """About how many points hang on a deal. Measuring in it lets one network play every scoring."""

    def log_odds(self, batch: Any, scores: Array, deals: Array) -> Array:
        """By seat, the log of its odds of winning, from these scores with so many deals to go."""
        # A lead counts for less the more that luck can still move the scores.
        spread = floats(deals) ** 0.5 + 1e-3
        return floats(batch.rules.direction * (scores - scores[0])) / (0.4 * self.point_unit(batch) * spread)

    def chances(self, batch: Any, odds: Odds, scores: Array, dealer: Array, deals: Array) -> Array:
        """Each seat's chance in a game that goes on from these scores, with this dealer next."""
        log_odds = self.log_odds(batch, scores, deals)
        if self.ODDS_INPUTS:
            inputs = floats(np.broadcast_arrays(*self.odds_inputs(batch, scores, dealer)))
            correction = odds(inputs.reshape(self.ODDS_INPUTS, -1))[0].reshape(scores.shape)
            log_odds = log_odds + correction * floats(deals >= ENDLESS)
        return shares(batch, log_odds)

    def odds_inputs(self, batch: Any, scores: Array, dealer: Array) -> list[Array]:
        """The `ODDS_INPUTS` rows, each by seat or for the whole table."""
        return []

    def chances_after(self, batch: Any, odds: Odds, totals: Array) -> Array:
        """The chances in a game that goes on from these totals, once this deal is over."""
        return self.chances(batch, odds, totals, batch.dealer + 1, batch.rules.deals_left)

    def baseline_chances(self, batch: Batch) -> Array:
        """The chances before this deal, by formula alone. They are the baseline for its reward."""
        return shares(batch, self.log_odds(batch, batch.scores, batch.rules.deals_left + 1))

    def payoff(self, batch: Any, odds: Odds) -> Payoff:
        """What each deal came to. It is meaningful for finished deals only."""
        points = batch.points()
        chance = self.chances_after(batch, odds, batch.scores + points)
        reward = margins(batch, points) / self.point_unit(batch) + 2 * (chance - self.baseline_chances(batch))
        return Payoff(reward * floats(batch.seats < batch.rules.players), floats(points), chance)


def shares(batch: Batch, log_odds: Array) -> Array:
    """The softmax of the seats' log odds, scaled to add up to one over the sides."""
    rules = batch.rules
    log_odds = log_odds - 1e6 * floats(batch.seats >= rules.players)
    odds = np.exp(log_odds - log_odds.max(axis=0))
    return odds / odds.sum(0) * floats(rules.players // rules.sides)


def margins(batch: Batch, points: Array) -> Array:
    """By seat, how much better its points are than the mean of its opponents'."""
    rules = batch.rules
    opponents = rules.players - rules.players // rules.sides
    return floats(rules.direction * (points * rules.players - points.sum(0))) / floats(opponents)
