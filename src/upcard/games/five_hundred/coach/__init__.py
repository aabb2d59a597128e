"""Five Hundred's coach."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.findings import Line
from upcard.coach.part import Aim, Coach
from upcard.coach.words import Actions, listed, the
from upcard.core.cards import SUIT_NAMES
from upcard.core.deal import Result
from upcard.core.rules import Rules
from upcard.core.view import Phase
from upcard.games.five_hundred.coach import auction, freaks, kitty, playing
from upcard.games.five_hundred.rules.calls import ALONE, BIDS, CALL, GIVE_JOKER, LEAD_JOKER, MISERE, PASS
from upcard.games.five_hundred.rules.view import FiveHundredResult, FiveHundredView

_AUCTION = Aim(
    name="auction", reached=lambda outcome: outcome.made, heading="Make it*",
    phrase="makes it, given the contract,", tricks="Your side’s tricks*", only_with_contract=True,
    footnote="* If your side gets the contract, at this bid or a later and higher one.",
)  # fmt: skip
_CONTRACT = Aim(
    name="contract", reached=lambda outcome: outcome.made, heading="Make it", phrase="makes the contract"
)
_DEFENCE = Aim(
    name="defence", reached=lambda outcome: not outcome.made, heading="Beat it", phrase="beats the contract"
)
_TENS = Aim(name="tens")


class FiveHundredCoach(Coach[FiveHundredView]):
    aims = (_AUCTION, _CONTRACT, _DEFENCE, _TENS)
    net_points = True  # Beating a contract earns a side almost nothing of its own.
    decimals = 0
    bidding_phases = ("bidding", "raising")
    bids = tuple(BIDS)
    pass_action = PASS
    line_without_bid = "no bid"

    def stake(self, view: FiveHundredView) -> float:
        return BIDS[MISERE].value

    def aim(self, view: FiveHundredView) -> Aim:
        if view.phase in self.bidding_phases:
            return _AUCTION
        if view.contract is None:
            return _TENS
        return _CONTRACT if view.seat in view.bidders else _DEFENCE

    def purposes(self, view: FiveHundredView, contrast: Contrast) -> Iterator[Purpose]:
        if view.phase in self.bidding_phases:
            return auction.purposes(view, contrast)
        if view.phase == "playing":
            return playing.purposes(view, contrast)
        return kitty.purposes(view, contrast)

    def nearest(self, view: FiveHundredView, move: str) -> list[str]:
        return list(freaks.plain_bids(view)) if view.phase == "bidding" else []

    def describe(self, move: Actions, phase: Phase) -> str:
        action = move[0]
        if phase in self.bidding_phases:
            return "pass" if action == PASS else f"bid {BIDS[action].name}"
        if phase == "burying":
            return f"bury {listed([the(card) for card in move])}"
        if phase == "calling":
            return "play alone" if action == ALONE else f"call {the(action.removeprefix(CALL))}"
        if action.startswith(GIVE_JOKER):
            return f"make the joker a {SUIT_NAMES[action[-1]][:-1]}"
        if action.startswith(LEAD_JOKER):
            return f"lead the joker for {SUIT_NAMES[action[-1]]}"
        return super().describe(move, phase)

    def line(self, rules: Rules, result: Result, seat: int) -> Line:
        assert isinstance(result, FiveHundredResult)
        return Line(
            bid=result.contract,
            ours=seat in result.bidders,
            taken=sum(result.taken[bidder] for bidder in result.bidders),
            made=bool(result.made),
            points=self.line_points(rules, result, seat),
        )


COACH = FiveHundredCoach()
