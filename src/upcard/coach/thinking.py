"""All that the coach asks of `expert`. It works in generators that pause often, and sees only a view."""

from collections.abc import Generator, Mapping
from typing import TypeAlias, TypeVar

from upcard.bots.conventions import sound_actions
from upcard.bots.expert.candidates import Candidate, candidate_for
from upcard.bots.expert.evidence import advantage, chance_better, expected_improvement
from upcard.bots.expert.part import expertise, prior_for
from upcard.bots.expert.results import Measure, SampleMean, Trial, gap
from upcard.bots.expert.sampling import rng_for
from upcard.bots.expert.search import Search, with_pauses
from upcard.coach.part import Actions
from upcard.core.view import View

_Result = TypeVar("_Result")
Pausable: TypeAlias = Generator[None, None, _Result]
"""Long work that yields whenever it may be paused, and returns its result."""

_CONFIDENCE = 0.9
"""The chance of being better at which a move displaces the leader."""
_NOT_CHOSEN = -4.0
"""The logit of a call that a game's own method passed over."""


class Playouts:
    """Moves played out to the end of the deal, each in the first so many of the same worlds."""

    def __init__(self, view: View, seed: int) -> None:
        self.view, self._prior = view, prior_for(view)
        rng = rng_for(2 * seed + 1, view)  # Never those of a bot, whose luck would then flatter its move.
        if method := expertise(view.game).custom_search(view):
            self._search, result = None, method(view, rng)
            self._clusters, sound = result.clusters, sound_actions(view)
            self._candidates = [
                Candidate(move, (), _NOT_CHOSEN * (move != result.best), [move], result.trials[move])
                for move in dict.fromkeys((result.best, *view.legal))
            ]
            self.allowed = [candidate for candidate in self._candidates if candidate.move in sound]
        else:
            self._search = Search(view, rng)
            self._clusters, self._candidates = self._search.clusters, self._search.candidates
            self.allowed = [candidate for candidate in self._candidates if candidate.allowed]
        # The allowed moves are those that a computer player might make, from the network's favourite down.
        self.barred = [candidate for candidate in self._candidates if candidate not in self.allowed]

    def candidate(self, move: Actions) -> Candidate:
        """Moves that come to the same thing, as touching cards do, share one."""
        return candidate_for(self.view, self._candidates, " ".join(move))

    def affordable(self, budget: int, moves: int, screened: int) -> int:
        return self._search.affordable(budget, moves, screened) if self._search else 0

    def play(self, worlds: Mapping[Candidate, int]) -> Pausable[None]:
        """Until each has met so many worlds. A game's own method has done all its work at the start."""
        if self._search:
            yield from with_pauses(self._search.play(worlds))
            self._clusters = self._search.clusters

    def gap(self, one: Candidate, other: Candidate, measure: Measure) -> SampleMean:
        return gap(trial_of(one), trial_of(other), measure, self._clusters)

    def advantage(self, one: Candidate, over: Candidate) -> float:
        """By the play-outs and the network's opinion together, as `expert` weighs them."""
        return advantage(self._prior, one, over, self._clusters)

    def outweighs(self, one: Candidate, leader: Candidate) -> bool:
        """It takes more to move the coach than `expert`, since advice shouldn't change with the seed."""
        return chance_better(self._prior, one, leader, self._clusters) > _CONFIDENCE

    def hope(self, one: Candidate, leader: Candidate) -> float:
        return expected_improvement(self._prior, one, leader, self._clusters)


def trial_of(candidate: Candidate) -> Trial:
    assert candidate.trial
    return candidate.trial


def actions_of(candidate: Candidate) -> Actions:
    return tuple(candidate.move.split())
