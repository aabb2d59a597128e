"""What a search has found, world by world."""

from dataclasses import dataclass
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from upcard.bots.base import Evaluation
from upcard.bots.sim.arrays import Array

Measure: TypeAlias = Literal["reward", "points", "margin", "chance", "tricks"]


class Trial(NamedTuple):
    """How one action turned out for the seat, world by world. Worlds are the last axis."""

    reward: Array
    """The reward: see the game's `Objective`."""
    points: Array
    """The seat's points for this deal."""
    margin: Array
    """How much better those points are than the mean of the opponents'."""
    chance: Array
    """The seat's chance of winning the game."""
    tricks: Array
    """The tricks that the seat and any partners took in the whole deal."""
    made: Array
    """This field and the next two are those of `SeatResult`."""
    declaring: Array
    misere: Array
    taken_by: Array
    """This field and the next two have a row for each seat."""
    points_by: Array
    made_by: Array
    next_trick: Array
    """The seat that took the first trick to end after the action, or -1."""
    winning_cards: Array
    """A bit for each card that took a trick after the action."""

    def extended(self, more: "Trial") -> "Trial":
        return Trial(*(np.concatenate(pair, axis=-1) for pair in zip(self, more, strict=True)))

    def in_worlds(self, worlds: Array | slice) -> "Trial":
        return Trial(*(measure[..., worlds] for measure in self))


class SampleMean(NamedTuple):
    mean: float
    error: float
    """One standard error."""


def sample_mean(values: Array, clusters: Array) -> SampleMean:
    """The mean of the first worlds' values, with a cluster-robust standard error."""
    clusters, mean = clusters[: len(values)].astype(np.intp), float(values.mean())
    count = int(np.count_nonzero(np.bincount(clusters)))
    if count == 1:
        return SampleMean(mean, float(values.std()))
    residuals = np.bincount(clusters, values - mean)
    return SampleMean(mean, sqrt(float((residuals * residuals).sum()) * count / (count - 1)) / len(values))


def gap(trial: Trial, other: Trial, measure: Measure, clusters: Array) -> SampleMean:
    """How much more one action brings than the other, in the worlds where both were tried."""
    both = min(len(trial.reward), len(other.reward))
    return sample_mean(getattr(trial, measure)[:both] - getattr(other, measure)[:both], clusters)


@dataclass(frozen=True)
class SearchResult:
    """Each action's play-outs. All meet the same worlds in the same order, but poor ones stop early."""

    best: str
    """The best action. In a choice of cards it is all the cards still to go, with spaces between them."""
    trials: dict[str, Trial]
    """The play-outs by action. A card to bury or pass has those of the best selection that includes it."""
    clusters: Array

    def mean(self, action: str, measure: Measure) -> SampleMean:
        return sample_mean(getattr(self.trials[action], measure), self.clusters)

    def gap(self, action: str, other: str, measure: Measure) -> SampleMean:
        return gap(self.trials[action], self.trials[other], measure, self.clusters)

    def evaluation(self, action: str) -> Evaluation:
        """An action's figures. They are measured from the best action's, so that lucky worlds cancel out."""
        points, chance = (
            self.mean(self.best, measure).mean + self.gap(action, self.best, measure).mean
            for measure in ("points", "chance")
        )
        return Evaluation(points, min(max(chance, 0.0), 1.0), self.mean(action, "points").error)
