"""A batch of deals on the device, as the kernels hold it."""

from typing import NamedTuple

import torch
from torch import Tensor

from training.dimensions import dimensions
from training.kernels.records import Control, Result
from training.networks import Networks
from training.tables import Tables


class Mix(NamedTuple):
    """The shares of the deals that aren't plain self-play."""

    mixed: float = 0  # In these, novices and the frozen network take some of the seats.
    drills: float = 0
    rare_hands: float = 0


_PLAIN = Mix()


class Deals:
    """New deals. If a `side` is given, the learner plays only that one, against the frozen network."""

    def __init__(self, tables: Tables, count: int, seed: int, mix: Mix = _PLAIN, side: int = -1) -> None:
        self.tables, self.count = tables, count
        fields = sum(map(len, tables.program.state.values()))
        self.state = torch.zeros(fields, count, dtype=torch.int64, device=tables.device)
        self.controls = torch.zeros(len(Control), count, dtype=torch.int32, device=tables.device)
        mixed, drills, rare_hands = (int(share * count) for share in mix)
        self.has_novices = mixed + drills > 0
        self.plain = slice(mixed + drills + rare_hands, None)
        pool = tables.pool
        self.launch("deal", self.state, self.controls, pool, len(pool), seed, mixed, drills, rare_hands, side)

    def launch(self, kernel: str, *arguments: Tensor | int | None) -> None:
        self.tables.kernels.launch(kernel, self.count, *arguments)

    def field(self, name: str) -> Tensor:
        """An array of the rules or of the batch, with a column for each deal."""
        rows = self.tables.program.state[name]
        return self.state[rows.start : rows.stop]

    def odds_inputs(self) -> Tensor:
        """The odds network's inputs before and after the deal, each as deals by seats by inputs."""
        shape = (2, self.count, self.tables.players, dimensions(self.tables.game).odds_inputs)
        inputs = torch.zeros(shape, device=self.tables.device)
        self.launch("odds_inputs", self.state, inputs)
        return inputs

    @torch.no_grad()
    def results(self, networks: Networks) -> Tensor:
        """Deals by `Result` by seats, once all are finished. The chances are by these networks' odds."""
        corrections = networks.corrections(self.odds_inputs()) if networks.odds else None
        results = torch.zeros(self.count, len(Result), self.tables.players, device=self.tables.device)
        self.launch("results", self.state, corrections, results)
        return results
