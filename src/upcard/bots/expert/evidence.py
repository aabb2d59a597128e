"""Weighing the network's opinion against the play-outs, which know more but are noisy: a Bayesian update.

The network is nearly always about right, and now and then quite wrong, however sure it is. So the prior is
a mixture of a narrow normal distribution and a wide one, and it takes strong evidence to overrule it.
"""

from math import erfc, exp, log, pi, sqrt
from typing import NamedTuple

from upcard.bots.expert.candidates import Candidate
from upcard.bots.expert.part import Prior
from upcard.bots.expert.study import gap
from upcard.bots.sim.arrays import Array

# The share of moves that the network misjudges, and the doubt about those. Its opinion of one counts for
# no more than that doubt.
_MISJUDGED = 0.05
_WIDE_DOUBT = 0.25
# The variance of one imagined world, added so that a few worlds that all agree don't pass for proof.
_SURPRISE = 0.3


class _Normal(NamedTuple):
    """One part of the mixture."""

    share: float
    mean: float
    doubt: float


def _posterior(prior: Prior, one: Candidate, over: Candidate, families: Array) -> list[_Normal]:
    expected = prior.per_logit * (one.logit - over.logit)
    parts = [
        _Normal(1 - _MISJUDGED, expected, prior.doubt),
        _Normal(_MISJUDGED, min(max(expected, -_WIDE_DOUBT), _WIDE_DOUBT), _WIDE_DOUBT),
    ]
    if one.trial is None or over.trial is None:
        return parts
    seen, error = gap(one.trial, over.trial, "worth", families)
    noise = error**2 + _SURPRISE / min(one.worlds, over.worlds) ** 2
    spreads = [part.doubt**2 + noise for part in parts]
    log_fits = [
        log(part.share) - (log(spread) + (seen - part.mean) ** 2 / spread) / 2
        for part, spread in zip(parts, spreads, strict=True)
    ]
    fits = [exp(fit - max(log_fits)) for fit in log_fits]
    trusts = [part.doubt**2 / spread for part, spread in zip(parts, spreads, strict=True)]
    return [
        _Normal(fit / sum(fits), part.mean + trust * (seen - part.mean), sqrt(trust * noise))
        for part, fit, trust in zip(parts, fits, trusts, strict=True)
    ]


def advantage(prior: Prior, one: Candidate, over: Candidate, families: Array) -> float:
    """How much better one candidate probably is than another."""
    return sum(part.share * part.mean for part in _posterior(prior, one, over, families))


def chance_better(prior: Prior, one: Candidate, over: Candidate, families: Array) -> float:
    return sum(part.share * _above_zero(part) for part in _posterior(prior, one, over, families))


def expected_improvement(prior: Prior, one: Candidate, leader: Candidate, families: Array) -> float:
    """What knowing the truth about a candidate would gain, on average, over playing the leader."""
    return sum(part.share * _upside(part) for part in _posterior(prior, one, leader, families))


def _above_zero(part: _Normal) -> float:
    return erfc(-part.mean / part.doubt / sqrt(2)) / 2


def _upside(part: _Normal) -> float:
    density = exp(-((part.mean / part.doubt) ** 2) / 2) / sqrt(2 * pi)
    return part.doubt * density + part.mean * _above_zero(part)
