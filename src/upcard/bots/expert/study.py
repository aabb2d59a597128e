"""What a search has found, world by world."""

from dataclasses import dataclass
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from upcard.bots.base import Evaluation
from upcard.bots.sim.arrays import Array

Measure: TypeAlias = Literal["worth", "points", "margin", "chance", "tricks"]


class Trial(NamedTuple):
    """How one action turned out for the seat, world by world. Worlds are the last axis."""

    worth: Array
    """What the bot plays for: see the game's `Objective`."""
    points: Array
    """For this deal."""
    margin: Array
    """How much better those are than the mean of the opponents'."""
    chance: Array
    """Of winning the game."""
    tricks: Array
    """In the whole deal, with any partners'."""
    made: Array
    """This and the next two are those of `Fate`."""
    declaring: Array
    misere: Array
    taken_by: Array
    """By seat, as are the next two."""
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


class Estimate(NamedTuple):
    mean: float
    error: float
    """One standard error."""


def estimate(values: Array, families: Array) -> Estimate:
    """Of values from the first so many worlds. A family of worlds counts as one piece of evidence."""
    families, mean = families[: len(values)].astype(np.intp), float(values.mean())
    count = int(np.count_nonzero(np.bincount(families)))
    if count == 1:
        return Estimate(mean, float(values.std()))
    strays = np.bincount(families, values - mean)
    return Estimate(mean, sqrt(float((strays * strays).sum()) * count / (count - 1)) / len(values))


def gap(trial: Trial, other: Trial, measure: Measure, families: Array) -> Estimate:
    """How much more one action brings than the other, in the worlds where both were tried."""
    both = min(len(trial.worth), len(other.worth))
    return estimate(getattr(trial, measure)[:both] - getattr(other, measure)[:both], families)


@dataclass(frozen=True)
class Study:
    """Every action meets the same worlds in the same order, but the poor ones are dropped early."""

    best: str
    """An action; in a choice of cards, all the cards still to go, with spaces between them."""
    trials: dict[str, Trial]
    """Touching cards share one. A card to bury or pass has that of the best selection that includes it."""
    families: Array

    def mean(self, action: str, measure: Measure) -> Estimate:
        return estimate(getattr(self.trials[action], measure), self.families)

    def gap(self, action: str, other: str, measure: Measure) -> Estimate:
        return gap(self.trials[action], self.trials[other], measure, self.families)

    def evaluation(self, action: str) -> Evaluation:
        """Measured from the best action, so that one dropped early isn't flattered by a few lucky worlds."""
        points, chance = (
            self.mean(self.best, measure).mean + self.gap(action, self.best, measure).mean
            for measure in ("points", "chance")
        )
        return Evaluation(points, min(max(chance, 0.0), 1.0), self.mean(action, "points").error)
