"""What the search may ask of a game. A game with nothing special needs only `EXPERTISE = Expertise()`."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, Protocol, TypeAlias

import numpy as np

from upcard import catalog
from upcard.bots.expert.opponent_model import LIKE_THE_NETWORK, Blur, OpponentModel, Style
from upcard.bots.expert.study import Study
from upcard.bots.net.inference import covered
from upcard.bots.sim.arrays import Array
from upcard.core.view import View

Shortcut: TypeAlias = Callable[[Any, Array], Generator[int, None, Any]]
"""Given a batch and which of its deals it may touch, finishes those that it can solve. It yields its work."""
Method: TypeAlias = Callable[[Any, np.random.Generator], Study]


class Prior(NamedTuple):
    """Before any play-out, a candidate is worth `per_logit` less for each unit by which the network likes
    it less, and usually within `doubt` of that. Both are in units of `Outcome.worth`."""

    per_logit: float
    doubt: float


class Expertise:
    opponents = OpponentModel((LIKE_THE_NETWORK, Style(0.88, Blur(3, 0.04), Blur(6, 0.3), near_miss=0.1)))

    def prior(self, view: Any) -> Prior:
        """Tune it by making choices in some worlds and scoring them in others."""
        return Prior(0.01, 0.03)

    def shortcut(self) -> Shortcut | None:
        """A solver for some endings, new for each round of play-outs. It is given half of the worlds."""
        return None

    def method(self, view: Any) -> Method | None:
        """What takes the place of the search in this deal, if anything does."""
        return None


class ExpertPart(Protocol):
    """A game's `expert` module."""

    EXPERTISE: Expertise


def expertise(game: str) -> Expertise:
    part: ExpertPart = catalog.part(game, "expert")
    return part.EXPERTISE


def prior_for(view: View) -> Prior:
    """Under rules that no network knows, the opinion is only `casual`'s, which deserves more doubt."""
    return expertise(view.game).prior(view) if covered(view) else Prior(0.012, 0.08)
