"""Oh Hell's coach."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.findings import Line
from upcard.coach.part import Actions, Aim, Coach
from upcard.core.cards import CARDS
from upcard.core.deal import Result
from upcard.core.rules import Rules
from upcard.core.view import Phase
from upcard.games.oh_hell.coach import bidding, playing
from upcard.games.oh_hell.rules.options import MAX_HAND
from upcard.games.oh_hell.rules.view import OhHellResult, OhHellView
from upcard.words import Message, msg, template

_BID = Aim(
    "bid", lambda end: end.made, template("oh-hell-coach-aim-bid", "percent"), tricks=msg("coach-own-tricks")
)


class OhHellCoach(Coach[OhHellView]):
    aims = (_BID,)
    bidding_phases = ("bidding",)
    bids = tuple(map(str, range(MAX_HAND + 1)))

    def stake(self, view: OhHellView) -> float:
        """What hangs on a bid of two, under any scoring."""
        points = view.rules.points
        return max(1, points(2, 2) - min(points(2, 1), points(2, 3)))

    def purposes(self, view: OhHellView, contrast: Contrast) -> Iterator[Purpose]:
        if view.phase == "bidding":
            return bidding.purposes(view, contrast)
        return playing.purposes(view, contrast)

    def nearest(self, view: OhHellView, move: str) -> list[str]:
        """Bids that all fail score alike, so the network's next favourite may be far off."""
        if view.phase != "bidding":
            return []
        place = view.legal.index(move)
        return [*view.legal[:place][-1:], *view.legal[place + 1 :][:1]]

    def describe(self, move: Actions, phase: Phase) -> Message:
        if phase == "bidding":
            return msg("oh-hell-coach-move-bid", bid=int(move[0]))
        return super().describe(move, phase) if move[0] in CARDS else msg("oh-hell-coach-move-play-unseen")

    def line(self, rules: Rules, result: Result, seat: int) -> Line:
        assert isinstance(result, OhHellResult)
        bid, taken = result.bids[seat], result.taken[seat]
        return Line(bid=str(bid), ours=True, taken=taken, made=bid == taken, points=result.points[seat])


COACH = OhHellCoach()
