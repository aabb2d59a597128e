"""What a computer player's calls promise, and the customs that it keeps in the play.

A person can't learn a private code, so no level makes a call that its hand doesn't back.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from upcard import catalog
from upcard.core.view import View
from upcard.words import Message, Text, msg

Quantity: TypeAlias = Any
"""A number or a truth about one hand, or an array of them for a batch. So join truths with `&` and `|`."""

TOP_OF_A_SEQUENCE = msg("conventions-top-of-a-sequence")
PARTNERS_TRICK = msg("conventions-partners-trick")


class Promise(NamedTuple):
    call: Message
    """In the catalogue, it has what the call promises as the attribute `shows`."""
    kept_by: Callable[..., Quantity]
    """The same test serves one view and a whole batch."""

    @property
    def shows(self) -> Message:
        return self.call.attribute("shows")


class ConventionsPart(Protocol):
    """A game's `conventions` module. Without one, nothing is promised."""

    def promises(self, rules: Any) -> Sequence[Promise]:
        """The promises of the calls that can be made at this table."""
        return ()

    def customs(self, rules: Any) -> Sequence[Text]:
        """Each is a sentence about "it", the computer player."""
        return ()

    def unsound(self, view: Any) -> set[str]:
        """The legal calls whose promise this hand would break. Some action is always left."""
        return set()


def conventions(game: str) -> ConventionsPart:
    return catalog.part(game, "conventions", ConventionsPart, optional=True)


def sound_actions(view: View) -> tuple[str, ...]:
    unsound = conventions(view.game).unsound(view)
    return tuple(action for action in view.legal if action not in unsound)
