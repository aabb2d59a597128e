"""Spades' coach."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.findings import Line
from upcard.coach.part import Aim, Coach, Outcome
from upcard.coach.words import Actions
from upcard.core.deal import Result
from upcard.core.rules import Rules
from upcard.core.view import Phase
from upcard.games.spades.coach import bidding, playing
from upcard.games.spades.conventions import conceding_bids
from upcard.games.spades.rules.calls import BLIND_NIL, LOOK, NIL, NUMBER_BIDS
from upcard.games.spades.rules.view import SpadesResult, SpadesView


def _made(outcome: Outcome) -> bool:
    return outcome.made


_OWN_TRICKS = "Tricks you take"
_CONTRACT = Aim(name="contract", reached=_made, heading="Make bid", phrase="makes the bid")
_BID = Aim(name="bid", reached=_made, heading="Make bid", phrase="makes the bid", tricks=_OWN_TRICKS)
_NIL = Aim(name="nil", reached=_made, heading="Make nil", phrase="makes the nil")
_LONE_NIL = Aim(
    name="lone-nil", reached=_made, heading="Make nil", phrase="makes the nil", tricks=_OWN_TRICKS
)
_DEEDS = {LOOK: "look at your cards", BLIND_NIL: "bid blind nil", NIL: "bid nil"}


class SpadesCoach(Coach[SpadesView]):
    aims = (_CONTRACT, _BID, _NIL, _LONE_NIL)
    net_points = True  # Setting the others is worth as much as scoring.
    decimals = 0
    bidding_phases = ("bidding", "blind")
    bids = (*NUMBER_BIDS, BLIND_NIL)

    def stake(self, view: SpadesView) -> float:
        """Making a contract of five, in place of being set."""
        return 100

    def aim(self, view: SpadesView) -> Aim:
        if view.bid_of(view.seat) in (NIL, BLIND_NIL):
            return _NIL if view.rules.partnered else _LONE_NIL
        return _CONTRACT if view.rules.partnered else _BID

    def purposes(self, view: SpadesView, contrast: Contrast) -> Iterator[Purpose]:
        if view.phase == "playing":
            return playing.purposes(view, contrast)
        return bidding.purposes(view, contrast)

    def only_call(self, view: SpadesView, call: str) -> str:
        lower = "Any lower number would lose the game even if you made it."
        return lower if conceding_bids(view) else super().only_call(view, call)

    def describe(self, move: Actions, phase: Phase) -> str:
        return super().describe(move, phase) if phase == "playing" else _DEEDS.get(move[0], f"bid {move[0]}")

    def line(self, rules: Rules, result: Result, seat: int) -> Line:
        assert isinstance(result, SpadesResult)
        bid, points = result.bids[seat], self.line_points(rules, result, seat)
        return Line(bid=bid, ours=True, taken=result.taken[seat], made=result.kept(seat), points=points)


COACH = SpadesCoach()
