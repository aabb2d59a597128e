"""What the coach needs of a game: its folder's `coach` module, whose `COACH` is a subclass's instance."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from upcard import catalog
from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.findings import Line
from upcard.coach.words import Actions, the
from upcard.core.deal import Result
from upcard.core.rules import Rules
from upcard.core.view import Phase, View
from upcard.words import Template, Text, msg, template

_View = TypeVar("_View", bound=View)


class Outcome(NamedTuple):
    """How one play-out of the deal ended for the seat."""

    points: float
    tricks: float
    """With any partner's."""
    made: bool
    """The seat's own bid was made, or the contract was, whoever held it."""


@dataclass(frozen=True, kw_only=True)
class Aim:
    """What a seat is trying to do in a deal. Beside each move, the coach gives the chance of doing it."""

    name: str
    """As `upcard review --json` and stored reviews have it, so it never changes."""
    reached: Callable[[Outcome], bool] | None = None
    """None where there is no one thing to achieve, and so no chance to give."""
    heading: str = ""
    """Over the chances in the page, in about ten letters: "Make bid"."""
    phrase: str = ""
    """Before the chance in the terminal: "makes the bid", and then "40% of the time"."""
    tricks: str = "Your side’s tricks"
    """Over the chart of the chance of each number of tricks."""
    only_with_contract: bool = False
    """Count only the play-outs in which the seat's side gets the contract."""
    footnote: str = ""


class Coach(ABC, Generic[_View]):
    """The defaults suit a game with no bids, in which every action is a card played to a trick."""

    aims: ClassVar[tuple[Aim, ...]]
    """All that `aim` can return."""
    net_points: ClassVar[bool] = False
    """Show a seat's lead over its opponents, where its own points would say little."""
    decimals: ClassVar[int] = 1
    """The decimal places that matter in an average of points."""

    bidding_phases: ClassVar[tuple[Phase, ...]] = ()
    """A review counts mistakes in these as bidding, and all others as play."""
    bids: ClassVar[tuple[str, ...]] = ()
    """All that a `Line` can hold as its bid. A challenge link with any other is refused."""
    pass_action: ClassVar[str | None] = None
    """The call that declines to bid. A hint lists it whenever it is legal."""
    own_bid: ClassVar[Text] = msg("coach-own-bid")
    their_bid: ClassVar[Text] = msg("coach-their-bid")
    """What a comparison says before a side's bid: "they bid"."""
    line_without_bid: ClassVar[Template] = template("coach-took", "taken")
    """What a comparison says under the points of a `Line` that has no bid."""

    @abstractmethod
    def stake(self, view: _View) -> float:
        """Roughly the points between a good deal and a bad one. A mistake is a loss of a tenth of it."""

    def aim(self, view: _View) -> Aim:
        return self.aims[0]

    @abstractmethod
    def purposes(self, view: _View, contrast: Contrast) -> Iterator[Purpose]:
        """What the seat may be trying to do, each with the ways in which one move does it better.

        `winning`, `losing`, `catching`, `discards` and `counting` have what can be said in any game.
        """

    def nearest(self, view: _View, move: str) -> list[str]:
        """The moves that anyone would weigh against this one. They are shortlisted with it."""
        return []

    def only_call(self, view: _View, call: str) -> str:
        """The reason for a call, when promises and customs rule out all the others."""
        return "Any other call would promise more than this hand holds."

    def describe(self, move: Actions, phase: Phase) -> str:
        """A move as an instruction: "play the ace of spades"."""
        return f"play {the(move[0])}"

    def line(self, rules: Rules, result: Result, seat: int) -> Line:
        """How a seat fared in a deal, to set beside others who had the same cards."""
        taken = sum(result.taken[partner] for partner in rules.team_of(seat))
        return Line(
            bid=None, ours=True, taken=taken, made=False, points=self.line_points(rules, result, seat)
        )

    def line_points(self, rules: Rules, result: Result, seat: int) -> int:
        return round(rules.lead(result, seat)) if self.net_points else result.points[seat]


class CoachPart(Protocol):
    """A game's `coach` module. It imports no NumPy."""

    COACH: Coach[View]


def coach_of(game: str) -> Coach[View]:
    part: CoachPart = catalog.part(game, "coach")
    return part.COACH
