"""What the search knows of Hearts."""

from upcard.bots.expert.part import Expertise, Prior
from upcard.games.hearts.rules.view import HeartsView


class HeartsExpertise(Expertise):
    def prior(self, view: HeartsView) -> Prior:
        return super().prior(view) if view.phase == "passing" else Prior(0.01, 0.04)


EXPERTISE = HeartsExpertise()
