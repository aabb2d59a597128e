"""The coach of Hearts."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.part import Aim, Coach, Outcome
from upcard.coach.words import Actions, listed, the
from upcard.core.view import Phase
from upcard.games.hearts.coach import passing, playing
from upcard.games.hearts.rules import scoring
from upcard.games.hearts.rules.scoring import QUEEN, QUEEN_POINTS
from upcard.games.hearts.rules.view import HeartsView

_TRICKS = "Tricks you take"


def _went_well(outcome: Outcome) -> bool:
    """The seat shot the moon; or nobody did, and another took the queen."""
    return outcome.made


_DODGE_QUEEN = Aim(
    name="dodge-queen",
    reached=_went_well,
    heading="No queen",
    phrase="escapes the queen",
    tricks=_TRICKS,
    footnote="“No queen” counts your own moon as a success, and anyone else’s as a failure.",
)
_STOP_MOON = Aim(
    name="stop-moon", reached=_went_well, heading="No moon", phrase="avoids a moon", tricks=_TRICKS
)
_SHOOT_MOON = Aim(
    name="shoot-moon", reached=_went_well, heading="Your moon", phrase="shoots the moon", tricks=_TRICKS
)
_FEW_POINTS = Aim(name="few-points", tricks=_TRICKS)


class HeartsCoach(Coach[HeartsView]):
    aims = (_DODGE_QUEEN, _STOP_MOON, _SHOOT_MOON, _FEW_POINTS)
    line_without_bid = ""  # Tricks don't count.

    def stake(self, view: HeartsView) -> float:
        return QUEEN_POINTS

    def aim(self, view: HeartsView) -> Aim:
        if scoring.taker(view.tricks, QUEEN) is None:
            return _DODGE_QUEEN
        alone = scoring.lone_taker(view.penalties)
        return _FEW_POINTS if alone is None else _SHOOT_MOON if alone == view.seat else _STOP_MOON

    def purposes(self, view: HeartsView, contrast: Contrast) -> Iterator[Purpose]:
        if view.phase == "passing":
            return passing.purposes(view, contrast)
        return playing.purposes(view, contrast)

    def describe(self, move: Actions, phase: Phase) -> str:
        if phase == "passing":
            return f"pass {listed([the(card) for card in move])}"
        return super().describe(move, phase)


COACH = HeartsCoach()
