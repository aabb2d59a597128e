"""`casual`: a family player's rules of thumb. Standard library only."""

from upcard.bots.base import Bot
from upcard.bots.casual import five_hundred_bidding, five_hundred_play, misere, oh_hell
from upcard.core.view import View
from upcard.games.five_hundred.view import FiveHundredView
from upcard.games.oh_hell.view import OhHellView


class CasualBot(Bot):
    def _choose(self, view: View) -> str:
        if isinstance(view, OhHellView):
            return oh_hell.bid(view) if view.phase == "bidding" else oh_hell.play(view)
        assert isinstance(view, FiveHundredView)
        if view.phase in ("bidding", "raising"):
            return five_hundred_bidding.call(view)
        if view.phase == "calling":
            return five_hundred_bidding.call_partner(view)
        if view.phase == "burying":
            return misere.bury(view) if view.misere else five_hundred_play.bury(view)
        return misere.play(view) if view.misere else five_hundred_play.play(view)
