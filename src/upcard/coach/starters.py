"""Each game's starter puzzles, from easy to hard. `scripts/starter_puzzles.py` finds them.

They are in the game's `puzzles.txt`, a line each: the seed of a standard game, and the actions so far.
"""

from functools import reduce
from importlib.resources import files
from typing import NamedTuple

from upcard import catalog
from upcard.core.game import Game, start

FILE = "puzzles.txt"


class Starter(NamedTuple):
    game: str
    seed: int
    actions: tuple[str, ...]

    @property
    def key(self) -> str:
        """Names it among the solved ones, whatever its place in the list."""
        return f"{self.game} {self.seed} {len(self.actions)}"

    def position(self) -> Game:
        return reduce(Game.apply, self.actions, start(catalog.STANDARD[self.game], self.seed))


def starters(game: str) -> list[Starter]:
    if not catalog.has_networks(game):
        return []
    lines = (files(catalog.package(game)) / FILE).read_text(encoding="utf-8").splitlines()
    return [Starter(game, int(seed), tuple(actions)) for seed, *actions in map(str.split, lines)]
