"""`expert` in the arena, with `strong` on the same deals to show what the search adds.

Each set is saved as it ends, so a run can be stopped, read with `--sets 0`, and taken further.
Run it as `python -m benchmarks.expert MATCH --sets N`.
"""

import argparse
import pickle
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from benchmarks.capped import capped
from benchmarks.coaching.calibration import clustered
from upcard.arena.entrants import Bench, entrant
from upcard.arena.match import Match, Played, play_set
from upcard.arena.report import report
from upcard.arena.summary import Estimate, summarise, won
from upcard.catalog import PRESETS, STANDARD
from upcard.core.rules import Rules

# The game, the opponents and the partner. None stands for the outside bot.
MATCHES = {
    **{game: (game, None, None) for game in STANDARD},
    **{f"{game}-{level}": (game, level, None) for game in STANDARD for level in ("casual", "strong")},
    **{f"{g}-partner": (g, "casual", "casual") for g, rules in STANDARD.items() if len(rules.teams[0]) > 1},
    "oh-hell-ismcts": ("oh-hell", "casual", None),
}
LEVELS = ("expert", "strong")


def seated(name: str, match: Match, number: int) -> Match:
    if not name.endswith("ismcts"):
        return match
    from benchmarks import ismcts

    return replace(match, second=ismcts.entrant(match, number))


def gain(sets: dict[str, list[list[Played]]], measure: Callable[[Played], float]) -> Estimate:
    pairs = zip(*(sets[level] for level in LEVELS), strict=False)
    return Estimate.of([fmean(map(measure, ours)) - fmean(map(measure, theirs)) for ours, theirs in pairs])


def gain_a_deal(rules: Rules, sets: dict[str, list[list[Played]]]) -> Estimate:
    """Over the deals that both levels reached. It is far less noisy than a gain a game."""
    gains = [
        (number, rules.lead(ours, seat) - rules.lead(theirs, seat))
        for number, pair in enumerate(zip(*(sets[level] for level in LEVELS), strict=False))
        for one, other in zip(*pair, strict=True)
        for seat in [one.lineup.index("first")]
        for ours, theirs in zip(one.results, other.results, strict=False)
    ]
    mean, error, _ = clustered(gains)
    return Estimate(mean, error)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("match", choices=MATCHES)
    parser.add_argument("--sets", type=int, default=64)
    parser.add_argument("--levels", nargs="+", default=LEVELS, help="who plays; levels or commands")
    parser.add_argument(
        "--outside", metavar="COMMAND", help="the opponents, in a match named after its game alone"
    )
    parser.add_argument("--spells", type=int, help="stop `expert` after so many, as the time cap would")
    parser.add_argument("--seed", type=int, default=600)
    parser.add_argument("--keep", type=Path, default=Path("build/expert"), help="where sets are saved")
    args = parser.parse_args()
    preset, opponents, partner = MATCHES[args.match]
    if not (opponents or args.outside):
        parser.error("this match needs --outside")
    args.keep.mkdir(parents=True, exist_ok=True)

    sets: dict[str, list[list[Played]]] = {}
    for level in args.levels:
        others = entrant(opponents or args.outside), entrant(partner) if partner else None
        first = capped(args.spells) if args.spells and level == "expert" else entrant(level)
        match = Match(PRESETS[preset].rules, first, *others, seed=args.seed)
        saved = args.keep / f"{args.match}-{args.seed}-{Path(first.name).stem}.pickle"
        played = sets[level] = pickle.loads(saved.read_bytes()) if saved.exists() else []
        with closing(Bench(match.timeout)) as bench:
            for number in range(len(played), args.sets):
                played.append(play_set(seated(args.match, match, number), number, bench))
                saved.with_suffix(".part").write_bytes(pickle.dumps(played))
                saved.with_suffix(".part").replace(saved)
        if played:
            summary = summarise(seated(args.match, match, 0), played)
            lead, a_game = summary.points, summary.deals / summary.games
            print(report(summary))
            print(f"Its lead a deal: {lead.mean / a_game:+.3f} ± {(lead.error or 0) / a_game:.3f}\n")
    if all(len(sets.get(level, ())) > 1 for level in LEVELS):
        points, wins = gain_a_deal(PRESETS[preset].rules, sets), gain(sets, won)
        print(f"The search adds {points.mean:+.3f} ± {points.error:.3f} points a deal", end=" ")
        print(f"and {wins.mean:+.1%} ± {wins.error:.1%} of games won")


if __name__ == "__main__":
    main()
