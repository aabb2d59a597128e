"""What the coach needs of a game: its folder's `coach` module, whose `COACH` is a subclass's instance."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from upcard import catalog
from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.findings import Line
from upcard.core.deal import Result
from upcard.core.rules import Rules
from upcard.core.view import Phase, View
from upcard.words import Message, Template, Text, msg, template

_View = TypeVar("_View", bound=View)
_SIDE_TRICKS = msg("coach-side-tricks")
Actions: TypeAlias = tuple[str, ...]
"""One decision: a single action, or all the cards of a choice of several."""


class PlayoutResult(NamedTuple):
    """How one play-out of the deal ended for the seat."""

    points: float
    tricks: float
    """With any partner's."""
    made: bool
    """The seat's own bid was made, or the contract was, whoever held it."""


@dataclass(frozen=True)
class Aim:
    """What a seat is trying to do in a deal. Beside each move, the coach gives the chance of doing it."""

    name: str
    """As `upcard review --json` and stored reviews have it, so it never changes."""
    reached: Callable[[PlayoutResult], bool] | None = None
    """None where there is no one thing to achieve, and so no chance to give."""
    chance: Template | None = None
    """What a move does, given a `percent`: "makes the bid 40% of the time"."""
    tricks: Text = _SIDE_TRICKS
    """Over the chart of the chance of each number of tricks."""
    only_with_contract: bool = False
    """Count only the play-outs in which the seat's side gets the contract."""
    footnote: Text = ""

    @property
    def heading(self) -> Text:
        """It stands over the chances in the page: "Make bid"."""
        return Message(self.chance.id, {}).attribute("heading") if self.chance else ""


class Coach(Generic[_View]):
    """The defaults suit a game with no bids, in which every action is a card played to a trick."""

    aims: ClassVar[tuple[Aim, ...]] = (Aim("points"),)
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
    line_without_bid: ClassVar[Template | None] = template("coach-took", "taken")
    """What a comparison says under the points of a `Line` that has no bid, given what was `taken`."""

    def stake(self, view: _View) -> float:
        """Roughly the points between a good deal and a bad one. A mistake is a loss of a tenth of it."""
        return view.rules.deal_size(view.deal_number)[0]

    def aim(self, view: _View) -> Aim:
        return self.aims[0]

    def purposes(self, view: _View, contrast: Contrast) -> Iterator[Purpose]:
        """What the seat may be trying to do, each with the ways in which one move does it better.

        `winning`, `losing`, `catching`, `discards` and `trick_estimate` have what can be said in any game.
        """
        return iter(())

    def nearest(self, view: _View, move: str) -> list[str]:
        """The moves that anyone would weigh against this one. They are shortlisted with it."""
        return []

    def only_call(self, view: _View, call: str) -> Message:
        """The reason for a call, when promises and customs rule out all the others."""
        return msg("coach-only-sound-call")

    def describe(self, move: Actions, phase: Phase) -> Message:
        """A move as an instruction: "play the ace of spades". Its attribute `if` is "if you play…"."""
        return msg("coach-move-play", card=move[0])

    def line(self, rules: Rules, result: Result, seat: int) -> Line:
        """How a seat fared in a deal, to set beside others who had the same cards."""
        taken = sum(result.taken[partner] for partner in rules.team_of(seat))
        return Line(
            bid=None, ours=True, taken=taken, made=False, points=self.line_points(rules, result, seat)
        )

    def line_points(self, rules: Rules, result: Result, seat: int) -> int:
        return round(rules.lead(result, seat)) if self.net_points else result.points[seat]


class CoachPart(Protocol):
    """A game's `coach` module. It imports no NumPy. Without one, a hint gives figures but no reason."""

    COACH: Coach[View] = Coach()


def coach_of(game: str) -> Coach[View]:
    return catalog.part(game, "coach", CoachPart, optional=True).COACH
