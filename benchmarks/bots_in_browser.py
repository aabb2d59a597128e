"""How long the computer players think in Chromium, and how far `expert` gets within the table's cap.

Run it as `python -m benchmarks.bots_in_browser`, on a quiet machine.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import islice, product
from statistics import fmean

import upcard
from benchmarks.worker import idle_page, timed, waits
from tests.browser.devices import GAMES
from tests.browser.saves import seated
from upcard.bots.expert.sampling import rng_for
from upcard.bots.expert.search import AT_THE_TABLE, Search, with_pauses
from upcard.table.table import Table

CAPS = {"this speed": 0.85, "half this speed": 0.85 / 2, "a quarter of it": 0.85 / 4}
WARM_UP = 5  # The first calls wait for NumPy and the weights.


def records(preset: str, level: str) -> Iterator[str]:
    """A fifth of the computer players' choices, from whole games."""
    rng, bot = random.Random(0), upcard.bot("strong")
    while True:
        game = upcard.new_game(preset, seed=rng.getrandbits(64))
        while game.turn is not None:
            if game.turn and len(game.legal_actions()) > 1 and rng.random() < 0.2:
                yield seated(game, level)
            game = game.apply(bot.choose(game.view(game.turn)))


def progress(record: str) -> list[tuple[int, str]]:
    """The worlds finished and the move in the lead, at each pause and at the end."""
    turn = Table.resume(record).bot_turn()
    search = Search(turn.view, rng_for(turn.seed, turn.view))
    pauses = [(search.leader.worlds, search.leader.move) for _ in with_pauses(search.run(AT_THE_TABLE))]
    return [*pauses, (search.leader.worlds, search.leader.move)]


def show_caps(times: list[list[float]], found: list[list[tuple[int, str]]]) -> None:
    print(f"  Uncapped: {fmean(steps[-1][0] for steps in found):.0f} worlds a choice")
    print(f"  The search changed the move in {fmean(steps[0][1] != steps[-1][1] for steps in found):.1%}")
    for about, cap in CAPS.items():
        stops = [
            min(sum(t < cap for t in pauses), len(steps) - 1)
            for pauses, steps in zip(times, found, strict=True)
        ]
        reached = [(steps[stop], steps[-1]) for steps, stop in zip(found, stops, strict=True)]
        late = [stop + 1 for stop, steps in zip(stops, found, strict=True) if stop < len(steps) - 1]
        print(
            f"  At {about}: stopped after {fmean(late) if late else 0:.1f} pauses; "
            f"{fmean(capped[0] for capped, _ in reached):.0f} worlds; "
            f"cut short {fmean(capped[0] < full[0] for capped, full in reached):.1%}, "
            f"with another move {fmean(capped[1] != full[1] for capped, full in reached):.1%}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=200)
    choices = parser.parse_args().choices
    with idle_page() as page:
        for level, (preset, name) in product(("strong", "expert"), GAMES.items()):
            asked = list(islice(records(preset, level), WARM_UP + choices))
            times = [timed(page, "solo.think", record=record, seconds=None) for record in asked][WARM_UP:]
            print(f"{name}, {level}'s choices: {waits([pauses[-1] for pauses in times])}")
            if level == "expert":
                show_caps(times, [progress(record) for record in asked[WARM_UP:]])


if __name__ == "__main__":
    main()
