"""The levels' ratings, from the arena, and how soon a seat played by each level settles at its own.

Run it as `python -m benchmarks.ratings GAME`. `expert` is too slow for so many games, so its gain over
`strong` is given: the large network's from `training.exam`, plus the search's from `benchmarks.expert`.
"""

import argparse
import pickle
import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import exp, log
from pathlib import Path
from statistics import fmean, median, stdev

from benchmarks.strength import row
from upcard.arena.entrants import entrant
from upcard.arena.match import Match, Played
from upcard.arena.summary import summarise
from upcard.arena.workers import play_sets
from upcard.catalog import GAMES
from upcard.history.rated import RatedGame, rated
from upcard.history.ratings import ELO, rating
from upcard.history.summaries import PastGame
from upcard.table.messages import Player
from upcard.table.notes import GENERATION
from upcard.table.places import places

CAREERS = 60  # The number of simulated players.
CAREER = 100  # The number of games that each plays.


def past_game(game: str, played: Played, levels: dict[str, str], seat: int) -> PastGame:
    """An arena's game as the past game of whoever sat at `seat`."""
    return PastGame(
        game=game,
        title="",
        standard=True,
        players=[Player(name="", bot=None if s == seat else levels[r]) for s, r in enumerate(played.lineup)],
        seat=seat,
        teams=[list(team) for team in GAMES[game].standard.teams],
        scores=list(played.results[-1].scores),
        winners=list(played.winners),
        place=0,
        deals=len(played.results),
        hints=0,
        undos=0,
        tallies=[],
        generation=GENERATION,
    )


def likelihood(game: str, played: Played, gap: float) -> float:
    """The log of the chance of this finishing order, if the first bot is `gap` better than the others."""
    teams = GAMES[game].standard.teams
    order = places(teams, played.results[-1].scores, played.winners, game)
    strengths = [exp(gap * sum(played.lineup[seat] == "first" for seat in team) / ELO) for team in teams]
    return sum(
        log(own / sum(other for other, behind in zip(strengths, order, strict=True) if behind >= place))
        / order.count(place)
        for own, place in zip(strengths, order, strict=True)
    )


def gap(game: str, sets: Sequence[list[Played]]) -> tuple[float, float]:
    """The likeliest gap, and its standard error by the bootstrap over sets."""
    gaps = range(-100, 700, 5)
    curves = [[sum(likelihood(game, played, gap) for played in one) for gap in gaps] for one in sets]

    def best(some: Sequence[list[float]]) -> float:
        return max(zip(map(sum, zip(*some, strict=True)), gaps, strict=True))[1]

    rng = random.Random(0)
    return best(curves), stdev(best(rng.choices(curves, k=len(curves))) for _ in range(50))


def careers(game: str, level: str, past: Sequence[RatedGame]) -> str:
    """Players who are dealt these games at random, again and again."""
    rng, trails, settled = random.Random(0), [], []
    for _ in range(CAREERS):
        games = [replace(one, time=time) for time, one in enumerate(rng.choices(past, k=CAREER))]
        found = rating(game, games)
        assert found
        trails.append(found.trail)
        if len(settled) < 5:
            settled.append(
                next((n for n in range(1, CAREER) if not rating(game, games[:n]).provisional), CAREER)
            )
    stages = (
        f"{n}: {fmean(t[n] for t in trails):.0f} ± {stdev(t[n] for t in trails):.0f}"
        for n in (10, 30, CAREER)
    )
    anchor = getattr(GAMES[game].anchors, level)
    name = f"{level} ({anchor}), from {len(past)} games"
    return f"  {name}; after {', '.join(stages)}; provisional until {median(settled):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--sets", type=int, default=100, help="of each level against the one below")
    parser.add_argument("--expert-gain", type=float, help="over `strong`, in points a deal")
    parser.add_argument("--seed", type=int, default=1700)
    parser.add_argument("--keep", type=Path, default=Path("build/ratings"), help="where sets are saved")
    args = parser.parse_args()
    args.keep.mkdir(parents=True, exist_ok=True)
    gaps = leads = 0.0
    for lower, higher in pairwise(("casual", "club", "strong")):
        match = Match(GAMES[args.game].standard, entrant(higher), entrant(lower), seed=args.seed)
        saved = args.keep / f"{args.game}-{higher}-{args.seed}.pickle"
        sets = pickle.loads(saved.read_bytes()) if saved.exists() else []
        sets += play_sets(match, range(len(sets), args.sets))
        saved.write_bytes(pickle.dumps(sets))

        summary = summarise(match, sets)
        print(row(f"{higher}, against {lower}", summary))
        above, error = gap(args.game, sets)
        print(f"  {higher} is {above:.0f} ± {error:.0f} above {lower}")
        gaps, leads = gaps + above, leads + summary.points.mean * summary.games / summary.deals
        levels = {"first": higher, "second": lower}
        for role in ("second", "first") if lower == "casual" else ("first",):
            past = [past_game(args.game, p, levels, p.lineup.index(role)) for one in sets for p in one]
            print(careers(args.game, levels[role], [rated(one, 0) for one in past]), flush=True)
    if args.expert_gain:
        print(f"  at that rate for each point, expert is {args.expert_gain * gaps / leads:.0f} above strong")


if __name__ == "__main__":
    main()
