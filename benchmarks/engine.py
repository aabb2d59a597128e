"""The rules' speed through the public interface: random deals beside OpenSpiel, and loading a record."""

import argparse
import random
import time
from collections.abc import Callable
from math import sqrt
from statistics import mean, stdev

import pyspiel

import upcard

OPENSPIEL = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 10})
RNG = random.Random(0)


def play_at_random(game: upcard.Game) -> upcard.Game:
    while game.turn is not None:
        game = game.apply(RNG.choice(game.legal_actions()))
    return game


def oh_hell_deal() -> None:
    play_at_random(upcard.new_game("oh-hell", seed=RNG.getrandbits(128), schedule=(10,)))


def five_hundred_deal() -> None:
    play_at_random(upcard.new_game("five-hundred", seed=RNG.getrandbits(128), deal_limit=1))


def openspiel_deal() -> None:
    state = OPENSPIEL.new_initial_state()
    while not state.is_terminal():
        state.apply_action(RNG.choice(state.legal_actions()))


def seconds_each(job: Callable[[], object], times: int) -> float:
    started = time.process_time()
    for _ in range(times):
        job()
    return (time.process_time() - started) / times


def figure(values: list[float], places: int) -> str:
    return f"{mean(values):,.{places}f} ± {stdev(values) / sqrt(len(values)):,.{places}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--deals", type=int, default=300, help="in each round")
    args = parser.parse_args()
    jobs = {"OpenSpiel oh_hell": openspiel_deal, "Oh Hell": oh_hell_deal, "Five Hundred": five_hundred_deal}
    # Interleaved, so that a busy moment slows all three alike.
    rounds = [[1 / seconds_each(job, args.deals) for job in jobs.values()] for _ in range(args.rounds)]
    for place, name in enumerate(jobs):
        rates, ratios = [r[place] for r in rounds], [r[place] / r[0] for r in rounds]
        print(f"{name}: {figure(rates, 0)} deals a second, {figure(ratios, 3)} of OpenSpiel's rate")
    record = upcard.dumps(play_at_random(upcard.new_game("oh-hell", seed=1)))
    loads = [1000 * seconds_each(lambda: upcard.loads(record), 5) for _ in range(args.rounds)]
    print(f"Loading a 19-round record: {figure(loads, 1)} ms")


if __name__ == "__main__":
    main()
