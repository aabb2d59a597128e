"""Whist's coach."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.part import Aim, Coach
from upcard.games.whist.coach import maxims
from upcard.games.whist.rules.scoring import BOOK
from upcard.games.whist.rules.view import WhistView
from upcard.words import template

_ODD_TRICK = Aim("odd-trick", lambda end: end.tricks > BOOK, template("whist-coach-aim-odd-trick", "percent"))


class WhistCoach(Coach[WhistView]):
    aims = (_ODD_TRICK,)
    net_points = True  # The side that loses a deal scores nothing, however well it defends.

    def stake(self, view: WhistView) -> float:
        """The odd trick: a point for one side, in place of a point for the other."""
        return 2

    def purposes(self, view: WhistView, contrast: Contrast) -> Iterator[Purpose]:
        return maxims.purposes(view, contrast)


COACH = WhistCoach()
