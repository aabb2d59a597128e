"""`python -m training.exam GAME WEIGHTS`: how far new weights lead the shipped ones, on duplicate deals."""

import argparse
import random
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from training.networks import Networks
from training.selfplay import first_choices, play_out
from training.tables import Tables
from training.weights import restored
from upcard.bots.expert.study import Estimate, estimate
from upcard.bots.net.encoder import Encoder
from upcard.bots.net.objective import margins
from upcard.bots.net.weights import net_part, shipped_as_stored
from upcard.bots.sim.arrays import Array
from upcard.catalog import PRESETS


class Marks(NamedTuple):
    """The candidate's lead a deal. Equal players score exactly nothing."""

    points: Estimate
    chance: Estimate
    """Of winning the game, by the rival's odds."""


class Exam:
    """The same deals at every sitting, from random scores. The candidate plays each from every side."""

    def __init__(self, preset: str, deals: int, players: int | None = None) -> None:
        rules = PRESETS[preset].edited({"players": players} if players else {})
        self.sides, self.objective = len(rules.teams), net_part(rules.game).OBJECTIVE
        tables = Tables([rules] * 200, random.Random("exam"))
        self.deals = tables.deal(deals // self.sides, np.random.default_rng(list(b"exam")))

    def sit(self, candidate: Networks, rival: Networks) -> Marks:
        points, chance = np.mean([self._from(side, candidate, rival) for side in range(self.sides)], axis=0)
        alone = np.arange(len(self.deals))
        return Marks(estimate(points, alone), estimate(chance - 1 / self.sides, alone))

    def _from(self, side: int, candidate: Networks, rival: Networks) -> tuple[Array, Array]:
        def choose(encoder: Encoder, deals: Array) -> Array:
            ours = encoder.batch.turn % self.sides == side
            return np.where(
                ours, first_choices(candidate, encoder, ours), first_choices(rival, encoder, ~ours)
            )

        finished = play_out(self.deals, choose)
        outcome = self.objective.outcome(finished, rival.correction)
        return margins(finished, outcome.points)[side], outcome.chance[side]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.exam", description=__doc__)
    parser.add_argument("preset", choices=list(PRESETS), metavar="GAME", help="or any preset")
    parser.add_argument("weights", type=Path)
    parser.add_argument("--against", type=Path, help="other weights, in place of the shipped ones")
    parser.add_argument("--players", type=int)
    parser.add_argument("--deals", type=int, default=40_000)
    args = parser.parse_args()
    torch.set_num_threads(1)
    game = PRESETS[args.preset].rules.game
    candidate = restored(game, np.load(args.weights))
    rival = restored(game, np.load(args.against) if args.against else shipped_as_stored(game))
    points, chance = Exam(args.preset, args.deals, args.players).sit(candidate, rival)
    print(f"Lead a deal: {points.mean:+.3f} ± {points.error:.3f} points,", end=" ")
    print(f"and {chance.mean:+.2%} ± {chance.error:.2%} in the chance of winning the game")


if __name__ == "__main__":
    main()
