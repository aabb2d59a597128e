"""Random deals of Oh Hell a second: the batched simulator, beside OpenSpiel's driven from Python."""

import argparse
import random
import time
from statistics import mean, stdev

import numpy as np
import pyspiel

from upcard.bots.sim import dealing, replay
from upcard.bots.sim.arrays import Array
from upcard.bots.sim.batch import FIRST_CALL, Batch
from upcard.catalog import STANDARD
from upcard.games.oh_hell.sim import OhHell

PLAYERS = 4
CARDS = 10


def random_actions(batch: Batch, rng: np.random.Generator) -> Array:
    """One legal action for each deal, each as likely as the next."""
    cards, calls = batch.legal()
    bits = cards | calls
    skip = (rng.random(len(batch)) * np.bitwise_count(bits)).astype(np.int64)
    for skipped in range(skip.max()):
        bits = bits & (bits - (skip > skipped))
    return np.bitwise_count((bits & -bits) - 1).astype(np.int64) + FIRST_CALL * (calls > 0)


def ours(deals: int, rng: np.random.Generator) -> None:
    batch = dealing.deal(
        OhHell,
        replay.sim_rules(STANDARD["oh-hell"], 0),
        rng.random((dealing.CARD_NUMBERS, deals), dtype=np.float32),
        dealer=rng.integers(PLAYERS, size=deals, dtype=np.int64),
        scores=np.zeros((PLAYERS, deals), dtype=np.int64),
    )
    while not batch.done.all():
        batch = batch.step(random_actions(batch, rng))
    batch.points()


def open_spiel(deals: int, rng: random.Random) -> None:
    game = pyspiel.load_game("oh_hell", {"players": PLAYERS, "num_tricks_fixed": CARDS})
    for _ in range(deals):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        state.returns()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4096, help="in each round")
    parser.add_argument("--rounds", type=int, default=10)
    args = parser.parse_args()
    rates: dict[str, list[float]] = {"Upcard": [], "OpenSpiel": []}
    runs = (("Upcard", ours, np.random.default_rng(0)), ("OpenSpiel", open_spiel, random.Random(0)))
    for _ in range(args.rounds):
        for name, play, rng in runs:
            began = time.process_time()
            play(args.deals, rng)
            rates[name].append(args.deals / (time.process_time() - began))
    rates["Ratio"] = [a / b for a, b in zip(*rates.values(), strict=True)]
    for name, values in rates.items():
        print(f"{name}: {mean(values):,.1f} ± {stdev(values) / len(values) ** 0.5:,.1f}")


if __name__ == "__main__":
    main()
