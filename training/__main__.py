"""`python -m training`: trains both games side by side, and can be stopped and run again."""

import argparse
import math
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import torch

from training.run import SIGHTS, Plan, train


def main() -> None:
    gpu = torch.cuda.is_available()
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--game", choices=list(SIGHTS), help="train only this one")
    parser.add_argument(
        "--out", type=Path, default=Path("training/runs/latest"), help="checkpoints and results"
    )
    parser.add_argument("--minutes", type=float, default=23 if gpu else 600, help="the whole schedule")
    parser.add_argument("--stop-after", type=float, default=math.inf, help="minutes; run again to go on")
    parser.add_argument("--deals", type=int, default=65536 if gpu else 1024, help="played in step")
    parser.add_argument("--width", type=int, default=384 if gpu else 128, help="of the policy network")
    parser.add_argument("--rate", type=float, default=0.002, help="the first learning rate")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    args.out.mkdir(parents=True, exist_ok=True)
    device = "cuda" if gpu else "cpu"
    plan = Plan(
        args.out,
        60 * args.minutes,
        60 * args.stop_after,
        device,
        args.deals,
        args.width,
        args.rate,
        args.seed,
    )
    games = [args.game] if args.game else list(SIGHTS)
    with ProcessPoolExecutor(len(games), multiprocessing.get_context("spawn")) as pool:
        list(pool.map(train, games, [plan] * len(games)))


if __name__ == "__main__":
    main()
