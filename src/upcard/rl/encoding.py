"""The actions and observations of one game at one size of table."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from upcard import catalog
from upcard.core.errors import UpcardError
from upcard.core.view import View, must_be_a_view
from upcard.rl.actions import Actions
from upcard.rl.observation import Observer
from upcard.rl.part import RlPart

Observation: TypeAlias = dict[str, NDArray[Any]]


class Encoding:
    """Get one from `encoding`."""

    def __init__(self, game: str, players: int) -> None:
        spaces = catalog.part(game, "rl", RlPart).SPACES
        self.game, self.players = game, players
        self.actions = Actions(spaces)
        self.observers = [Observer(spaces, players, seat) for seat in range(players)]

    def __reduce__(self) -> tuple[object, tuple[str, int]]:
        return encoding, (self.game, self.players)

    def encode(self, view: View) -> Observation:
        must_be_a_view(view)
        if (view.game, view.rules.players) != (self.game, self.players):
            raise UpcardError(
                f"This environment is {self.game} for {self.players} players, so it can't encode a view of "
                f"{view.game} for {view.rules.players}."
            )
        mask = np.zeros(len(self.actions.written), np.int8)
        mask[self.actions.legal(view)] = 1
        return {"observation": self.observers[view.seat].vector(view), "action_mask": mask}


@cache
def encoding(game: str, players: int) -> Encoding:
    return Encoding(game, players)
