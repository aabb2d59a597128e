"""What the search knows of Euchre."""

from upcard.bots.expert.part import Expertise, Prior
from upcard.games.euchre.rules.view import EuchreView


class EuchreExpertise(Expertise):
    def prior(self, view: EuchreView) -> Prior:
        # With only five cards, the network's play is very hard to better.
        return Prior(0.008, 0.015) if view.phase == "playing" else Prior(0.01, 0.04)


EXPERTISE = EuchreExpertise()
