"""Euchre's coach."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.discards import to_keep_winners
from upcard.coach.findings import Line
from upcard.coach.part import Aim, Coach
from upcard.coach.words import Actions, listed, the
from upcard.core.cards import NO_TRUMPS, STRAIN_NAMES
from upcard.core.deal import Result
from upcard.core.rules import Rules
from upcard.core.view import Phase
from upcard.games.euchre.coach import bidding, playing
from upcard.games.euchre.rules.calls import ALONE, MAKINGS, PASS, SWAP
from upcard.games.euchre.rules.scoring import EUCHRE, POINT, TO_MAKE, TRICKS, side_tricks
from upcard.games.euchre.rules.view import EuchreResult, EuchreView

_CALLING = Aim(
    name="calling", reached=lambda outcome: outcome.made, heading="Make it*",
    phrase="makes it, when your side calls,", tricks="Your side’s tricks*", only_with_contract=True,
    footnote="* If your side makes trumps, now or after a pass.",
)  # fmt: skip
_MAKING = Aim(name="making", reached=lambda outcome: outcome.made, heading="Make it", phrase="makes it")
_MARCH = Aim(
    name="march",
    reached=lambda outcome: outcome.tricks == TRICKS,
    heading="All five",
    phrase="takes all five",
)
_EUCHRE = Aim(
    name="euchre", reached=lambda outcome: not outcome.made, heading="Euchre", phrase="euchres them"
)
_STOPPING = Aim(
    name="stopping", reached=lambda outcome: outcome.tricks > 0, heading="Stop them", phrase="stops the march"
)
_PLAIN_CALLS = {PASS: "pass", SWAP: "swap a farmer's hand", ALONE: "defend alone"}


class EuchreCoach(Coach[EuchreView]):
    aims = (_CALLING, _MAKING, _MARCH, _EUCHRE, _STOPPING)
    net_points = True  # Only one side scores in a hand.
    decimals = 2
    bidding_phases = ("bidding", "defending")
    bids = tuple(MAKINGS)
    pass_action = PASS
    bid_verb = "called"
    line_without_bid = "thrown in"

    def stake(self, view: EuchreView) -> float:
        """A point for making it, in place of being euchred."""
        return POINT + EUCHRE

    def aim(self, view: EuchreView) -> Aim:
        if view.maker is None:
            return _CALLING
        won = side_tricks(view.taken, view.maker)
        for_all_five = won == len(view.tricks) and (won >= TO_MAKE or view.alone)
        if view.making:
            return _MARCH if for_all_five else _MAKING
        return (
            _STOPPING
            if for_all_five and view.phase != "defending" and view.lone_defender is None
            else _EUCHRE
        )

    def purposes(self, view: EuchreView, contrast: Contrast) -> Iterator[Purpose]:
        if view.step.kind == "call":
            return bidding.purposes(view, contrast)
        if view.step.kind == "cards":
            return iter([Purpose(None, to_keep_winners(contrast))])
        return playing.purposes(view, contrast)

    def only_call(self, view: EuchreView, call: str) -> str:
        passes = view.phase == "bidding" and call == PASS
        return bidding.cannot_call(view) if passes else super().only_call(view, call)

    def describe(self, move: Actions, phase: Phase) -> str:
        if phase in ("burying", "swapping"):
            return f"{'discard' if phase == 'burying' else 'swap'} {listed([the(card) for card in move])}"
        if phase == "playing":
            return super().describe(move, phase)
        if move[0] in _PLAIN_CALLS:
            return _PLAIN_CALLS[move[0]]
        trumps, alone = MAKINGS[move[0]]
        if alone:
            return f"go alone in {STRAIN_NAMES[trumps]}"
        return "call no trumps" if trumps == NO_TRUMPS else f"make {STRAIN_NAMES[trumps]} trumps"

    def line(self, rules: Rules, result: Result, seat: int) -> Line:
        assert isinstance(result, EuchreResult)
        return Line(
            bid=result.call,
            ours=result.maker in rules.team_of(seat),
            taken=0 if result.maker is None else side_tricks(result.taken, result.maker),
            made=bool(result.made),
            points=self.line_points(rules, result, seat),
        )


COACH = EuchreCoach()
