"""How long a hint and a whole review take in Chromium. Run it as `python -m benchmarks.coach_in_browser`."""

import argparse
import random

from benchmarks.coaching.trials import play
from benchmarks.worker import idle_page, timed, waits
from tests.browser.devices import GAMES
from tests.browser.saves import seated
from upcard.browser import coach
from upcard.coach.review import finished_deals, turns
from upcard.core.game import Game

PATIENCE = 0.7  # As in web/src/coach/hints.svelte.ts.


def decisions(game: Game) -> list[int]:
    """How many actions come before each of seat 0's decisions."""
    found, earlier = [], 0
    for whole in finished_deals(game):
        found += [earlier + len(d.moves) for d, _ in turns(whole) if d.turn == 0 and len(d.legal) > 1]
        earlier += len(whole.moves)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=60, help="of each game")
    parser.add_argument("--reviews", type=int, default=3, help="of Oh Hell games played by casual")
    args, rng = parser.parse_args(), random.Random(0)
    with idle_page() as page:
        for preset, name in GAMES.items():
            times = []
            for _ in range(args.hints + 1):  # The first waits for NumPy and the weights.
                game = play(preset, rng, ["casual"] * 4)
                record = seated(game.rewind(rng.choice(decisions(game))))
                pauses = timed(page, "coach.hint", record=record)
                first = next(at for at, found in enumerate(coach.hint(record)) if found)
                times.append((min(max(pauses[first], PATIENCE), pauses[-1]), pauses[-1]))
            shown, settled = zip(*times[1:], strict=True)
            print(f"{name} hints: {waits(shown)}. Until they are settled: {waits(settled)}")
        for _ in range(args.reviews):
            record = seated(play("oh-hell", rng, ["casual"] * 4))
            seconds = timed(page, "review.judge", record=record, seat=0, known=[], first=0)[-1]
            print(f"A whole Oh Hell review: {seconds:.1f} s")


if __name__ == "__main__":
    main()
