"""A Bayesian update of the network's opinion by the play-outs, which know more but are noisy.

The network is nearly always about right, and now and then quite wrong, however sure it is. So the prior is
a mixture of a narrow normal distribution and a wide one, and it takes strong evidence to overrule it.
"""

from math import erfc, exp, log, pi, sqrt
from typing import NamedTuple

from upcard.bots.expert.candidates import Candidate
from upcard.bots.expert.part import Prior
from upcard.bots.expert.results import gap
from upcard.bots.sim.arrays import Array

_MISJUDGED = 0.05
"""The share of moves that the network misjudges, which is the weight of the wide distribution."""
_WIDE_STD = 0.25
"""The wide distribution's standard deviation. Its mean is also kept within this of zero."""
_PSEUDO_VARIANCE = 0.3
"""The variance of one extra world. It keeps a few worlds that all agree from passing for proof."""


class _Normal(NamedTuple):
    """One part of the mixture."""

    share: float
    mean: float
    std: float


def _posterior(prior: Prior, one: Candidate, over: Candidate, clusters: Array) -> list[_Normal]:
    expected = prior.per_logit * (one.logit - over.logit)
    parts = [
        _Normal(1 - _MISJUDGED, expected, prior.std),
        _Normal(_MISJUDGED, min(max(expected, -_WIDE_STD), _WIDE_STD), _WIDE_STD),
    ]
    if one.trial is None or over.trial is None:
        return parts
    observed, error = gap(one.trial, over.trial, "reward", clusters)
    noise = error**2 + _PSEUDO_VARIANCE / min(one.worlds, over.worlds) ** 2
    variances = [part.std**2 + noise for part in parts]
    log_fits = [
        log(part.share) - (log(variance) + (observed - part.mean) ** 2 / variance) / 2
        for part, variance in zip(parts, variances, strict=True)
    ]
    fits = [exp(fit - max(log_fits)) for fit in log_fits]
    kalman_gains = [part.std**2 / variance for part, variance in zip(parts, variances, strict=True)]
    return [
        _Normal(fit / sum(fits), part.mean + gain * (observed - part.mean), sqrt(gain * noise))
        for part, fit, gain in zip(parts, fits, kalman_gains, strict=True)
    ]


def advantage(prior: Prior, one: Candidate, over: Candidate, clusters: Array) -> float:
    """How much better one candidate probably is than another."""
    return sum(part.share * part.mean for part in _posterior(prior, one, over, clusters))


def chance_better(prior: Prior, one: Candidate, over: Candidate, clusters: Array) -> float:
    return sum(part.share * _above_zero(part) for part in _posterior(prior, one, over, clusters))


def expected_improvement(prior: Prior, one: Candidate, leader: Candidate, clusters: Array) -> float:
    """What knowing the truth about a candidate would gain, on average, over playing the leader."""
    return sum(part.share * _upside(part) for part in _posterior(prior, one, leader, clusters))


def _above_zero(part: _Normal) -> float:
    return erfc(-part.mean / part.std / sqrt(2)) / 2


def _upside(part: _Normal) -> float:
    density = exp(-((part.mean / part.std) ** 2) / 2) / sqrt(2 * pi)
    return part.std * density + part.mean * _above_zero(part)
