"""What a computer player's calls promise, and the customs that it keeps in the play.

A person can't learn a private code, so no level makes a call that its hand doesn't back.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from upcard import catalog
from upcard.core.view import View
from upcard.words import Text

Count: TypeAlias = Any
"""A number or a truth about one hand, or an array of them for a batch. So join truths with `&` and `|`."""

TOP_OF_A_SEQUENCE = (
    "Of touching cards, such as a king and queen, it leads the highest and follows with the lowest."
)
PARTNERS_TRICK = "It leaves a trick that its partner is sure to win, unless taking it over is a clear gain."


class Promise(NamedTuple):
    call: Text
    shows: Text
    kept_by: Callable[..., Count]
    """The same test serves one view and a whole batch."""


class ConventionsPart(Protocol):
    """A game's `conventions` module."""

    def promises(self, rules: Any) -> Sequence[Promise]:
        """Those of the calls that can be made at this table."""

    def customs(self, rules: Any) -> Sequence[str]:
        """A sentence each, about "it"."""

    def unsound(self, view: Any) -> set[str]:
        """The legal calls whose promise this hand would break. Some action is always left."""


def conventions(game: str) -> ConventionsPart:
    part: ConventionsPart = catalog.part(game, "conventions")
    return part


def sound_actions(view: View) -> tuple[str, ...]:
    unsound = conventions(view.game).unsound(view)
    return tuple(action for action in view.legal if action not in unsound)
