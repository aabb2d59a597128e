"""How long a game trains, and how boldly at each point."""

from math import ceil
from typing import NamedTuple

WIDTH = 160  # Of the shipped policies.
SHIPPED_PROGRESS = 0.55  # Trained weights join the schedule here, past its lessons and its highest rates.
WARM_UP = 5  # Rounds.


class Hyperparameters(NamedTuple):
    progress: float
    """From 0 to 1 over a fresh schedule."""
    rate: float
    temperature: float
    """The worth of one nat of entropy. It keeps near-equal moves in play."""
    imitation: float
    """Draws the policy's bidding towards the novice's, which gives it somewhere to start."""


class Plan(NamedTuple):
    """It counts deals and never time, so that a run repeats, however often it is stopped."""

    deals: int = 2_000_000
    round_size: int = 4000
    rate: float = 0.009
    width: int = WIDTH
    seed: int = 0
    from_shipped: bool = False

    @property
    def rounds(self) -> int:
        return ceil(self.deals / self.round_size)

    def at(self, number: int) -> Hyperparameters:
        """For a round, counted from 0."""
        start = SHIPPED_PROGRESS if self.from_shipped else 0
        progress = start + (1 - start) * number / self.rounds
        rate = self.rate * (1.01 - progress) * min((number + 0.5) / WARM_UP, 1)
        return Hyperparameters(progress, rate, 0.025 * 0.15**progress, max(0, 0.15 - progress))
