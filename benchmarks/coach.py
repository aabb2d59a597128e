"""Whether the coach can be trusted: its calibration, its false alarms, its misses and its reasons.

Run it as `python -m benchmarks.coach ROWS.jsonl`. Results are added to that file a game at a time, and a
later run goes on from there. Start a new file whenever the coach or the weights change.
"""

import argparse
import json
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import process_time

from benchmarks.coaching import trials
from benchmarks.coaching.calibration import ClusteredMean, clustered, deciles, plot
from benchmarks.coaching.endings import Standing, win_shares
from benchmarks.coaching.trials import Row
from upcard.catalog import STANDARD

# How many games of each experiment make a full run.
GAMES = {
    "hearts": {"chances": 50, "expert": 8, "planted": 24, "hints": 10},
    "spades": {"chances": 70, "expert": 8, "planted": 12, "hints": 12},
    "euchre": {"chances": 80, "expert": 8, "planted": 16, "hints": 12},
    "oh-hell": {"chances": 40, "expert": 8, "planted": 10, "hints": 10},
    "five-hundred": {"chances": 90, "expert": 8, "planted": 20, "hints": 16},
    "whist": {"chances": 110, "expert": 8, "planted": 24, "hints": 22},
}
SHARES = {
    "steady": "hints whose best move is in the first two with another seed",
    "reasoned": "hints with a reason",
    "mistake_reasoned": "mistakes with a reason",
}
FORECASTS = {"success": "Reaching the deal’s aim", "tricks": "A number of tricks", "win": "Winning the game"}


def run(job: tuple[str, str, int], seed: str) -> Row:
    preset, trial, number = job
    began = process_time()
    rows = list(getattr(trials, trial)(preset, random.Random(f"{seed} {preset} {trial} {number}")))
    return {"job": job, "rows": rows, "seconds": process_time() - began}


def rows_of(games: list[Row], trial: str, preset: str | None = None) -> list[tuple[object, Row]]:
    chosen = (game for game in games if game["job"][1] == trial and preset in (None, game["job"][0]))
    return [(tuple(game["job"]), row) for game in chosen for row in game["rows"]]


def mean_of(rows: list[tuple[object, Row]], field: str) -> ClusteredMean:
    return clustered((game, row[field]) for game, row in rows)


def share(found: ClusteredMean) -> str:
    return f"{found.mean:.1%} ± {found.error:.1%} of {found.count}"


def play_on(games: list[Row], preset: str) -> None:
    """Settles the forecasts of winning in games that went on after the hint's deal."""
    waiting = [(row, *found) for _, row in rows_of(games, "chances", preset) for found in row["going_on"]]
    if waiting:
        shares = win_shares(STANDARD[preset], [Standing(*standing) for _, _, standing in waiting])
        for (row, chance, _), won in zip(waiting, shares, strict=True):
            row["win"].append((chance, won))


def show_calibration(games: list[Row], plot_to: Path | None) -> None:
    for preset in GAMES:
        play_on(games, preset)
    for preset in (*GAMES, None):
        if not (rows := rows_of(games, "chances", preset)):
            continue
        print(f"{preset or 'All games'}: {len(rows)} deals. What happened less what was said, in points:")
        panels = {
            title: deciles((game, *forecast) for game, row in rows for forecast in row[field])
            for field, title in FORECASTS.items()
        }
        for title, found in panels.items():
            print(f"  {title:<25}", *(f"{100 * off.mean:+.1f}±{100 * off.error:.1f}" for _, off in found))
        if plot_to and not preset:
            plot_to.write_text(plot(panels))


def show_verdicts(games: list[Row], preset: str) -> None:
    print(preset)
    if rows := rows_of(games, "expert", preset):
        print(f"  expert's decisions called mistakes: {share(mean_of(rows, 'mistake'))}")
    if rows := rows_of(games, "planted", preset):
        print(f"  planted blunders caught: {share(mean_of(rows, 'mistake'))}")
    for kind in sorted({row["kind"] for _, row in rows}):
        print(f"    {kind}: {share(mean_of([(g, r) for g, r in rows if r['kind'] == kind], 'mistake'))}")
    rows = rows_of(games, "hints", preset)
    for field, title in SHARES.items():
        if known := [(game, row) for game, row in rows if row[field] is not None]:
            print(f"  {title}: {share(mean_of(known, field))}")
    print("  casual's verdicts:", dict(Counter(row["verdict"] for _, row in rows)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path)
    parser.add_argument("--scale", type=float, default=1, help="the share of a full run; 0 only reports")
    parser.add_argument("--only", nargs="+", choices=GAMES["oh-hell"], default=GAMES["oh-hell"])
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--tell", type=int, default=0, help="print so many hints a game, to be read")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", default="coach")
    parser.add_argument("--plot", type=Path, help="write the calibration as SVG")
    args = parser.parse_args()
    args.rows.touch()
    games = [json.loads(line) for line in args.rows.read_text().splitlines()]
    done = {tuple(game["job"]) for game in games}
    # In step, so that a run that is cut short has its share of every experiment.
    wanted = sorted(
        (number / counts[trial], (preset, trial, number))
        for preset, counts in GAMES.items()
        if preset in args.games
        for trial in args.only
        for number in range(round(args.scale * counts[trial]))
    )
    with ProcessPoolExecutor(args.jobs) as pool, args.rows.open("a") as file:
        for game in pool.map(partial(run, seed=args.seed), [job for _, job in wanted if job not in done]):
            print(json.dumps(game), file=file, flush=True)
            games.append(game)
    show_calibration(games, args.plot)
    for preset in args.games:
        show_verdicts(games, preset)
        told = [row["told"] for _, row in rows_of(games, "hints", preset)]
        for hint in random.Random(0).sample(told, min(args.tell, len(told))):
            print(f"    {hint}")
    print(f"{sum(game['seconds'] for game in games) / 60:.1f} minutes of processor time")


if __name__ == "__main__":
    main()
