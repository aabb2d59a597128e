"""What the search knows of Oh Hell."""

import numpy as np

from upcard.bots.expert.opponent_model import neighbours
from upcard.bots.expert.part import CustomSearch, Expertise, Prior
from upcard.games.oh_hell.expert import forehead
from upcard.games.oh_hell.rules.options import MAX_HAND
from upcard.games.oh_hell.rules.view import OhHellView

_BIDS = np.arange(MAX_HAND + 1)


class OhHellExpertise(Expertise):
    opponents = Expertise.opponents._replace(near_bids=neighbours(_BIDS, np.zeros_like(_BIDS)))

    def prior(self, view: OhHellView) -> Prior:
        return Prior(0.02, 0.06) if view.phase == "bidding" else Prior(0.012, 0.04)

    def custom_search(self, view: OhHellView) -> CustomSearch | None:
        return forehead.search if view.on_forehead else None


EXPERTISE = OhHellExpertise()
