"""The search: rounds of play-outs, each spent on the candidates that might still prove best."""

from collections.abc import Generator, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.random import Generator as Dice

from upcard.bots.expert.candidates import Candidate, candidates
from upcard.bots.expert.evidence import advantage, expected_improvement
from upcard.bots.expert.part import expertise
from upcard.bots.expert.playout import play_out
from upcard.bots.expert.study import Study, gap
from upcard.bots.expert.worlds import WorldSampler
from upcard.bots.net.inference import covered
from upcard.bots.net.weights import Size
from upcard.bots.sim import replay
from upcard.bots.sim.batch import Batch
from upcard.core.view import View


class Effort(NamedTuple):
    """Counted in positions shown to a network, never in time, so that results repeat."""

    rounds: tuple[int, ...]
    """The positions that each round may look at."""
    worthwhile: float
    """A candidate is dropped once it promises less than this."""


# The first round is small, so that a slow phone finishes one.
PLAY = Effort((3000, 6000, 8000), 0.001)
ANALYSIS = Effort((20_000, 30_000, 50_000), 0.0001)

TRIES_PER_WORLD = 1.5
_FEWEST_WORLDS, _MOST_WORLDS, _GLANCE = 16, 256, 8
_MOST_CONTENDERS = 5
_HORIZON, _NEAR_THE_END = 12, 20
_UNFORCED = 0.7  # The share of the moves in a play-out that need the network.
# A pause comes about this often. A step costs as much as `_STEP` positions, however few it has.
_SPELL, _STEP = 1200, 60


def paced(work: Iterator[int]) -> Iterator[None]:
    """Does the work, with a pause after each spell of it."""
    spent = 0
    for positions in work:
        spent += positions + _STEP
        if spent >= _SPELL:
            spent = 0
            yield


class Search:
    """Its generators yield the positions looked at. `leader` is good at any pause.

    With `every_action`, the figures are wanted for themselves, even where the choice is plain.
    Without it, long play-outs stop at a horizon, and only their `worth` is known.
    """

    def __init__(self, view: View, dice: Dice, size: Size = "large", *, every_action: bool = False) -> None:
        self.view, self.dice, self.prior = view, dice, expertise(view.game).prior(view)
        self.position, self.every_action = replay.position(view), every_action
        self.candidates = candidates(view, self.position, size, every_action=every_action)
        self.leader = self.candidates[0]
        self.families = np.zeros(0, dtype=np.int64)
        self._worlds: list[Batch] = []

    @cached_property
    def sampler(self) -> WorldSampler:
        return WorldSampler(self.view, self.position, self.dice)

    def weigh(self, effort: Effort) -> Iterator[int]:
        contenders = self._contenders(self.candidates, effort)
        if len(contenders) == 1 and not self.every_action:
            return
        glances = [
            candidate for candidate in self.candidates if self.every_action and candidate not in contenders
        ]
        exact = self.every_action or sum(self.view.hand_sizes) <= _NEAR_THE_END or not covered(self.view)
        horizon = None if exact else _HORIZON
        for budget in effort.rounds:
            count = self.affordable(budget, len(contenders), horizon)
            shares = dict.fromkeys(contenders, count) | dict.fromkeys(glances, _GLANCE)
            yield from self._play((yield from self._draw(count)), shares, horizon)
            contenders, glances = self._contenders(contenders, effort), []
            if len(contenders) == 1 and not self.every_action:
                return

    def affordable(self, budget: int, moves: int, horizon: int | None = None) -> int:
        """The number of worlds in which so many moves can be tried."""
        a_play_out = horizon or _UNFORCED * sum(self.view.hand_sizes)
        a_world = moves * a_play_out + TRIES_PER_WORLD * self.sampler.cost
        return min(max(round(budget / a_world), _FEWEST_WORLDS), _MOST_WORLDS)

    def catch_up(self, behind: Sequence[Candidate], worlds: int) -> Iterator[int]:
        """Plays each to the end of the deal in the first so many worlds, and draws any that are lacking."""
        while (lacking := worlds - len(self.families)) > 0:
            yield from self._draw(min(lacking, _MOST_WORLDS))
        start = 0
        for drawn in self._worlds:
            end = min(start + len(drawn), worlds)
            for done in sorted({c.worlds for c in behind if start <= c.worlds < end}):
                rest = drawn.take(np.arange(done - start, end - start))
                yield from self._play(rest, {c: len(rest) for c in behind if c.worlds == done})
            start += len(drawn)

    def expose_luck(self) -> Iterator[int]:
        """Goes on with each candidate that looks better than the leader, until it has met as many worlds."""
        most = self.leader.worlds
        while lucky := [c for c in self.candidates if c.worlds < most and self._looks_better(c)]:
            yield from self.catch_up(lucky, min(4 * min(c.worlds for c in lucky), most))

    def _looks_better(self, candidate: Candidate) -> bool:
        trial, leaders = candidate.trial, self.leader.trial
        assert trial and leaders
        points, chance = (gap(trial, leaders, each, self.families).mean for each in ("points", "chance"))
        return self.view.rules.direction * points > 0 or chance > 0

    def study(self) -> Study:
        assert self.leader.trial
        trials = {
            move: candidate.trial
            for candidate in self.candidates
            if candidate.trial
            for move in candidate.alike
        }
        if self.view.step.kind == "cards":
            # A card is as good as the best selection that includes it.
            for candidate in sorted(self.candidates, key=lambda c: -self._advantage(c)):
                trials = {
                    card: candidate.trial for card in candidate.move.split() if candidate.trial
                } | trials
            trials |= dict.fromkeys(self.leader.move.split(), self.leader.trial)
        return Study(self.leader.move, trials, self.families)

    def _advantage(self, candidate: Candidate) -> float:
        return advantage(self.prior, candidate, self.leader, self.families)[0]

    def _contenders(self, hopefuls: list[Candidate], effort: Effort) -> list[Candidate]:
        """Finds the leader, and returns it with the candidates that are worth more play-outs."""
        natural = [candidate for candidate in hopefuls if candidate.natural]
        for candidate in natural:
            if self._advantage(candidate) > 0:
                self.leader = candidate
        # Another round halves the doubt at best, where the first removes most of it.
        worthwhile = effort.worthwhile * (3 if len(self.families) else 1)
        hopes = {
            c: expected_improvement(self.prior, c, self.leader, self.families)
            for c in natural
            if c is not self.leader
        }
        rivals = sorted((c for c in hopes if hopes[c] > worthwhile), key=lambda c: -hopes[c])
        return [self.leader, *rivals[: _MOST_CONTENDERS - 1]]

    def _draw(self, count: int) -> Generator[int, None, Batch]:
        worlds = yield from self.sampler.worlds(count, round(TRIES_PER_WORLD * count))
        self.families = np.append(self.families, worlds.families + self.families.max(initial=-1) + 1)
        self._worlds.append(worlds.deals)
        return worlds.deals

    def _play(self, worlds: Batch, shares: dict[Candidate, int], horizon: int | None = None) -> Iterator[int]:
        trials = yield from play_out(worlds, [(c.numbers, share) for c, share in shares.items()], horizon)
        for candidate, trial in zip(shares, trials, strict=True):
            trial.worth[:] -= candidate.toll
            candidate.trial = candidate.trial.extended(trial) if candidate.trial else trial
