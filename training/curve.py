"""`python -m training.curve FOLDER PICTURE`: draws a run's learning curves."""

import argparse
import json
from pathlib import Path

from matplotlib.figure import Figure

GAMES = {
    "oh-hell": ("Oh Hell: one seat against three novices", "Points a deal over their mean"),
    "five-hundred": ("Five Hundred: a pair against two novices", "Points a deal over theirs"),
}


def draw(folder: Path, picture: Path) -> None:
    figure = Figure(figsize=(9, 3.2), layout="constrained")
    for axes, (game, (title, measure)) in zip(figure.subplots(1, 2), GAMES.items(), strict=True):
        axes.set(title=title, xlabel="Millions of standard deals played", ylabel=measure)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.3)
        if (path := folder / f"{game}.json").exists():
            log = [row for row in json.loads(path.read_text()) if "exam" in row]
            axes.plot([row["deals"] / 1e6 for row in log], [row["exam"] for row in log], color="#1d6b4b")
    figure.savefig(picture, dpi=110)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("picture", type=Path)
    draw(**vars(parser.parse_args()))
