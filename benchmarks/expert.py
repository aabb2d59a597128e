"""`expert` in the arena, and what its search adds to the large network in those games.

Each set is saved as it ends, so a run can be stopped, read with `--sets 0`, and taken further.
Run it as `python -m benchmarks.expert GAME --against RIVAL --sets N`.
"""

import argparse
import pickle
from contextlib import closing
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks import changed_choices
from benchmarks.capped import capped
from benchmarks.coaching.calibration import clustered
from upcard.arena.entrants import Bench, entrant
from upcard.arena.match import Match, Played, play_game
from upcard.arena.report import report
from upcard.arena.summary import summarise
from upcard.bots.sim.arrays import Array
from upcard.catalog import STANDARD
from upcard.coach.review import finished_deals

ISMCTS = "ismcts"


class Set(NamedTuple):
    games: list[Played]
    gains: list[list[Array]]
    """For each deal, the gains of its changed choices."""


def seated(match: Match, against: str, number: int) -> Match:
    if against != ISMCTS:
        return match
    from benchmarks import ismcts

    return replace(match, second=ismcts.entrant(match, number))


def play(match: Match, number: int, bench: Bench) -> Set:
    found, rng = Set([], []), np.random.default_rng(match.seed_for(number, "play-outs"))
    for lineup in match.lineups:
        played, game = play_game(match, number, lineup, bench)
        seats = [seat for seat, role in enumerate(lineup) if role == "first"]
        found.games.append(played)
        found.gains.extend(list(changed_choices.gains(deal, seats, rng)) for deal in finished_deals(game))
    return found


def show(match: Match, sets: list[Set]) -> None:
    summary = summarise(match, [one.games for one in sets])
    lead, a_game = summary.points, summary.deals / summary.games
    print(report(summary))
    print(f"Its lead a deal: {lead.mean / a_game:+.3f} ± {(lead.error or 0) / a_game:.3f}\n")
    deals = [(number, gains) for number, one in enumerate(sets) for gains in one.gains]
    changed = sum(len(gains) for _, gains in deals)
    print(f"The search changed {changed:,} of {summary.bots['first'].choices:,} choices, and adds a deal:")
    for row, measure in enumerate(changed_choices.MEASURES):
        mean, error, _ = clustered((number, sum(gain[row] for gain in gains)) for number, gains in deals)
        print(f"  {mean:+.4f} ± {error:.4f} in {measure}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=STANDARD)
    parser.add_argument("--against", default="strong", help=f"a level, a command, or {ISMCTS} in Oh Hell")
    parser.add_argument("--partner", help="a level, in place of a second `expert`")
    parser.add_argument("--sets", type=int, default=64)
    parser.add_argument(
        "--spells", dest="pauses", type=int, help="stop `expert` after so many pauses, as the time cap would"
    )
    parser.add_argument("--seed", type=int, default=600)
    parser.add_argument("--keep", type=Path, default=Path("build/expert"), help="where sets are saved")
    args = parser.parse_args()
    first = capped(args.pauses) if args.pauses else entrant("expert")
    second = entrant("casual" if args.against == ISMCTS else args.against)
    match = Match(STANDARD[args.game], first, second, args.partner and entrant(args.partner), args.seed)

    players = sha256(f"{first.name} {args.against} {args.partner}".encode()).hexdigest()[:8]
    saved = args.keep / f"{args.game}-{args.seed}-{players}.pickle"
    args.keep.mkdir(parents=True, exist_ok=True)
    sets = pickle.loads(saved.read_bytes()) if saved.exists() else []
    with closing(Bench(match.timeout)) as bench:
        for number in range(len(sets), args.sets):
            sets.append(play(seated(match, args.against, number), number, bench))
            saved.with_suffix(".part").write_bytes(pickle.dumps(sets))
            saved.with_suffix(".part").replace(saved)
    if sets:
        show(seated(match, args.against, 0), sets)


if __name__ == "__main__":
    main()
