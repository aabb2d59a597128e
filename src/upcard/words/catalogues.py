"""Finds the catalogues: one for each package, and one for each part of a game."""

from importlib import import_module
from pathlib import Path

BASE = "en-GB"
"""It has every message. Another language has those that it says differently."""
COMMON = "common"
"""This catalogue's ids have no prefix, and it is the only one that the others may refer to."""


def catalogues(language: str = BASE) -> dict[str, Path]:
    """Each catalogue by the prefix of its ids, such as "table" or "GAME-table"."""
    found = {path.stem: path for path in sorted(Path(__file__).with_name(language).glob("*.ftl"))}
    for games in import_module("upcard.games").__path__:
        for path in sorted(Path(games).glob(f"*/words/{language}/*.ftl")):
            found[f"{path.parents[2].name.replace('_', '-')}-{path.stem}"] = path
    return found
