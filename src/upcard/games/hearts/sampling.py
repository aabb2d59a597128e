"""Sampling a deal of Hearts: the cards decide who leads first."""

from collections.abc import Sequence

from upcard.games.hearts.rules.view import HeartsView
from upcard.sampling.part import Sampling


class HeartsSampling(Sampling):
    def first_leaders(self, view: HeartsView) -> Sequence[int]:
        seats = range(view.rules.players)
        holders = [seat for seat in seats if view.rules.first_lead in view.known_hands()[seat]]
        return holders or [seat for seat in seats if seat != view.seat]


SAMPLING = HeartsSampling()
