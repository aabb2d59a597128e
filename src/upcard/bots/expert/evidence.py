"""Weighing the network's opinion against the play-outs, which are unbiased but noisy."""

from math import erfc, exp, pi, sqrt

from upcard.bots.expert.choices import Choice
from upcard.bots.expert.study import estimate
from upcard.bots.sim.arrays import Array

# Before any play-out, a choice is taken to be worth `PER_LOGIT` less for each unit by which the
# network likes it less, give or take `DOUBT`.
PER_LOGIT = 0.02
DOUBT = 0.08
# The variance of one imagined world, added so that a few worlds that all agree don't pass for proof.
SURPRISE = 0.3


def advantage(choice: Choice, over: Choice, families: Array) -> tuple[float, float]:
    """How much better one choice probably is than another, and the doubt about that."""
    prior = PER_LOGIT * (choice.logit - over.logit)
    if choice.trial is None or over.trial is None:
        return prior, DOUBT
    worlds = min(len(choice.trial.worth), len(over.trial.worth))
    seen, error = estimate(choice.trial.worth[:worlds] - over.trial.worth[:worlds], families)
    noise = error**2 + SURPRISE / worlds**2
    trust = DOUBT**2 / (DOUBT**2 + noise)
    return prior + trust * (seen - prior), sqrt(trust * noise)


def promise(choice: Choice, leader: Choice, families: Array) -> float:
    """What knowing the truth about this choice would gain, on average, over playing the leader."""
    mean, doubt = advantage(choice, leader, families)
    z = mean / doubt
    return doubt * exp(-z * z / 2) / sqrt(2 * pi) + mean * erfc(-z / sqrt(2)) / 2
