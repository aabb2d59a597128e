"""Weighing the network's opinion against the play-outs, which know more but are noisy: a Bayesian update."""

from math import erfc, exp, pi, sqrt

from upcard.bots.expert.candidates import Candidate
from upcard.bots.expert.part import Prior
from upcard.bots.expert.study import gap
from upcard.bots.sim.arrays import Array

# The variance of one imagined world, added so that a few worlds that all agree don't pass for proof.
_SURPRISE = 0.3


def advantage(prior: Prior, one: Candidate, over: Candidate, families: Array) -> tuple[float, float]:
    """How much better one candidate probably is than another, and the doubt about that."""
    expected = prior.per_logit * (one.logit - over.logit)
    if one.trial is None or over.trial is None:
        return expected, prior.doubt
    worlds = min(one.worlds, over.worlds)
    seen, error = gap(one.trial, over.trial, "worth", families)
    noise = error**2 + _SURPRISE / worlds**2
    trust = prior.doubt**2 / (prior.doubt**2 + noise)
    return expected + trust * (seen - expected), sqrt(trust * noise)


def expected_improvement(prior: Prior, one: Candidate, leader: Candidate, families: Array) -> float:
    """What knowing the truth about a candidate would gain, on average, over playing the leader."""
    mean, doubt = advantage(prior, one, leader, families)
    z = mean / doubt
    return doubt * exp(-z * z / 2) / sqrt(2 * pi) + mean * erfc(-z / sqrt(2)) / 2
