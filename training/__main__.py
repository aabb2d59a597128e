"""`python -m training`: trains the games side by side, on every core. Stop it and run it again to go on."""

import argparse
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import torch

from training.run import OtherPlan, train
from training.schedule import WIDTH, Plan
from upcard.catalog import GAMES

# The options that make up a plan. Those left out are the checkpoint's, or else the usual ones.
PLANNED = {
    "deals": (int, "of the standard game, over the whole schedule"),
    "round_size": (int, "how many of them are played before each spell of learning"),
    "rate": (float, "the learning rate at the start of a fresh schedule"),
    "width": (int, "of the policy's layers"),
    "seed": (int, "of the deals and the first weights"),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--game", choices=list(GAMES), nargs="+", default=list(GAMES))
    parser.add_argument("--out", type=Path, default=Path("training/runs/latest"), help="for the results")
    parser.add_argument("--cores", type=int, default=os.cpu_count() or 1)
    parser.add_argument("--device", default="cuda" if torch.cuda.is_available() else "cpu")
    parser.add_argument(
        "--from-shipped", action="store_true", default=None, help="start from the product's own weights"
    )
    for name, (kind, meaning) in PLANNED.items():
        usual = Plan._field_defaults[name]
        parser.add_argument(f"--{name.replace('_', '-')}", type=kind, help=f"{meaning} ({usual:,})")
    args = parser.parse_args()
    asked = {name: value for name in Plan._fields if (value := getattr(args, name)) is not None}
    if args.from_shipped and asked.get("width", WIDTH) < WIDTH:
        parser.error(f"the shipped weights need a --width of at least {WIDTH}")

    args.out.mkdir(parents=True, exist_ok=True)
    at_once = min(len(args.game), args.cores)
    one_game = partial(train, folder=args.out, asked=asked, cores=args.cores // at_once, device=args.device)
    with ProcessPoolExecutor(at_once, multiprocessing.get_context("spawn")) as pool:
        try:
            list(pool.map(one_game, args.game))
        except OtherPlan as error:
            parser.error(str(error))


if __name__ == "__main__":
    main()
