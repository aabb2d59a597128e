"""`python -m training.curve FOLDER PICTURE`: draws a run's learning curves."""

import argparse
import json
from pathlib import Path

from matplotlib.figure import Figure

from upcard.catalog import GAMES


def draw(folder: Path, picture: Path) -> None:
    logs = {game.title: path for name, game in GAMES.items() if (path := folder / f"{name}.json").exists()}
    if not logs:
        raise SystemExit(f"{folder} holds no training log.")
    figure = Figure(figsize=(4.5 * len(logs), 3.2), layout="constrained")
    for place, (title, path) in enumerate(logs.items(), 1):
        axes = figure.add_subplot(1, len(logs), place)
        axes.set(title=title, xlabel="Millions of standard deals played")
        axes.set(ylabel="Points a deal ahead of the shipped weights")
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.3)
        log = json.loads(path.read_text())
        for size in dict.fromkeys(row["size"] for row in log):
            rows = [row for row in log if row["size"] == size]
            deals, leads, errors = ([row[name] for row in rows] for name in ("deals", "exam", "error"))
            axes.errorbar([count / 1e6 for count in deals], leads, errors, label=size)
        axes.legend(frameon=False)
    figure.savefig(picture, dpi=110)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("picture", type=Path)
    draw(**vars(parser.parse_args()))
