"""A round of training: play some deals, then learn from them."""

import random
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import torch
from numpy.random import Generator

from training.experience import Experience
from training.learner import Learner
from training.networks import Networks
from training.schedule import Hyperparameters, Plan
from training.selfplay import DRILL, LEARNER, NOVICE, PAST, SelfPlay
from training.tables import Tables, joined, some_rules, take
from training.weights import restored, take_over
from upcard.bots.net.weights import shipped_as_stored
from upcard.bots.sim.arrays import Array
from upcard.bots.sim.batch import Batch
from upcard.bots.training.curriculum import curriculum
from upcard.catalog import PRESETS, STANDARD

RULE_SETS = 1000  # Drawn for each size of table.
COMPANY = {LEARNER: 0.55, NOVICE: 0.3, PAST: 0.15}  # The share of the seats at a mixed table.


def use_cores(count: int) -> None:
    """For the thread that calls it."""
    torch.set_num_threads(count)
    torch.set_flush_denormal(True)


def _rival(game: str, plan: Plan) -> Networks:
    """A new game has nothing shipped, and is measured against untrained networks."""
    try:
        return restored(game, shipped_as_stored(game))
    except FileNotFoundError:
        return Networks(game, plan.width)


class Training:
    """Each round has its own random numbers, so `state_dict` is all that the next one depends on."""

    def __init__(self, game: str, plan: Plan, cores: int, device: str) -> None:
        torch.manual_seed(plan.seed)
        self.plan, self.curriculum, self.rounds, dice = plan, curriculum(game), 0, random.Random(plan.seed)
        self.standard = Tables([STANDARD[game]] * 2 * RULE_SETS, dice)
        sizes = [*PRESETS[game].players, *self.curriculum.practised_more()]
        self.others = [Tables([some_rules(game, n, dice) for _ in range(RULE_SETS)], dice) for n in sizes]

        self.networks, self.past = Networks(game, plan.width), _rival(game, plan).to(device)
        if plan.from_shipped:
            take_over(self.networks, shipped_as_stored(game))
        self.learner = Learner(self.networks.to(device))
        use_cores(cores)
        self._cores, self._pool = cores, ThreadPoolExecutor(cores, initializer=use_cores, initargs=(1,))

    def close(self) -> None:
        self._pool.shutdown()

    def state_dict(self) -> dict[str, Any]:
        parts = {name: getattr(self, name).state_dict() for name in ("networks", "past", "learner")}
        return {"rounds": self.rounds, **parts}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.rounds = state["rounds"]
        for name in ("networks", "past", "learner"):
            getattr(self, name).load_state_dict(state[name])

    def round(self) -> dict[str, float]:
        """The standard game in self-play, and half as many deals again at other tables or in company."""
        size, hyper = self.plan.round_size, self.plan.at(self.rounds)
        rng = np.random.default_rng([self.plan.seed, self.rounds])
        self.rounds += 1
        own, habits = self._self_play(self.standard, size, hyper, rng)
        if self.rounds % 3:
            tables = self.others[(self.rounds - self.rounds // 3) % len(self.others)]
            more, _ = self._self_play(tables, size // 2, hyper, rng)
        else:
            styles = rng.choice(list(COMPANY), (self.standard.players, size // 2), p=list(COMPANY.values()))
            more, _ = self._play(self.standard.deal(size // 2, rng), styles, rng, lessons=False)
        return habits | self.learner.learn([own, more], hyper, rng)

    def _self_play(
        self, tables: Tables, deals: int, hyper: Hyperparameters, rng: Generator
    ) -> tuple[Experience, dict[str, float]]:
        drill = rng.random(deals) < self.curriculum.drills(hyper.progress)
        rare = ~drill & (rng.random(deals) < self.curriculum.RARE_HANDS)
        styles = np.tile(np.where(drill, DRILL, LEARNER), (tables.players, 1))
        choices, finished = self._play(tables.deal(deals, rng, rare), styles, rng, hyper.imitation > 0)
        self.learner.learn_odds(finished, ~drill & ~rare, hyper.rate)
        return choices, self.curriculum.habits(finished, ~drill & ~rare)

    def _play(self, batch: Batch, styles: Array, rng: Generator, lessons: bool) -> tuple[Experience, Batch]:
        """Each core takes a share of the deals. NumPy and PyTorch do their work outside Python's lock."""

        def play(deals: Array, rng: Generator) -> tuple[Experience, Batch]:
            return SelfPlay(self.networks, self.past, rng).play(take(batch, deals), styles[:, deals], lessons)

        shares = np.array_split(np.arange(len(batch)), self._cores)
        choices, finished = zip(*self._pool.map(play, shares, rng.spawn(self._cores)), strict=True)
        return Experience.join(choices), joined(batch, finished)
