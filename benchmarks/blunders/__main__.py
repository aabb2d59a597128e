"""`python -m benchmarks.blunders`: how often each level commits each kind of fault."""

import argparse
from collections.abc import Callable
from importlib import import_module

import upcard
from benchmarks import blunders
from benchmarks.shares import rate
from upcard.bots import LEVELS
from upcard.catalog import GAMES
from upcard.core.view import View

_COACH = "coach"


def chooser(level: str) -> Callable[[View], str]:
    return (lambda view: upcard.advise(view).best[0]) if level == _COACH else upcard.bot(level).choose


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--levels", nargs="+", default=list(LEVELS), help=f"or {_COACH}, for its advice")
    parser.add_argument("--positions", type=int, default=100, help="of each kind")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    choosers = [chooser(level) for level in args.levels]
    print("| Game | Fault | Positions |", *(f"`{level}` |" for level in args.levels))
    print("|---" * (3 + len(choosers)) + "|")
    for game in args.games:
        for fault in import_module(f"{blunders.__name__}.{game.replace('-', '_')}").FAULTS:
            found = list(blunders.positions(fault, args.positions, args.seed))
            rates = (rate([choose(view) in wrong for view, wrong in found]) for choose in choosers)
            print(f"| {GAMES[game].title} | {fault.name} | {len(found)} | {' | '.join(rates)} |", flush=True)


if __name__ == "__main__":
    main()
