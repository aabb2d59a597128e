"""How a lesson is written. The learner is seat 0, with Kristján, Íris and Tómas to the left in turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from upcard.words import Message


class Say(NamedTuple):
    """A sentence to read. A trick that has just been finished stays on the table beside it."""

    text: Message


class Ask(NamedTuple):
    """A sentence that asks for a move."""

    text: Message
    """If a legal move is wrong, its attribute `otherwise` gives a kind reason. The rules explain the rest."""
    right: str
    """The move, or several with commas between them. A choice of cards has spaces between its cards."""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    hands: str
    """As `upcard.new_game` takes a deal. The other players' hands are filled up from the rest of the pack."""
    dealer: int
    script: Sequence[Say | Ask | str]
    """Plain text is the other players' actions."""
    opening: str = ""
    """Actions, the learner's too, that are taken before anything is shown."""
    options: Mapping[str, object] = field(default_factory=dict)


class GameLesson(Protocol):
    """A game's `lesson` module. It may count on the words that `upcard.lessons.basics` teaches."""

    EXERCISES: Sequence[Exercise]
