"""Retracing a deal of Hearts: the pass, and what the first trick shows."""

from collections.abc import Collection, Sequence

from upcard.core.cards import Card
from upcard.games.hearts.rules.scoring import penalty
from upcard.games.hearts.rules.view import HeartsView
from upcard.sampling.part import Retracing


class HeartsRetracing(Retracing):
    def barred(self, view: HeartsView, seat: int) -> Collection[Card]:
        rules = view.rules
        if not view.all_tricks:
            return [rules.first_lead] if view.phase == "playing" and seat != view.turn else []
        first = dict(view.all_tricks[0].plays).get(seat)
        only_points = first and penalty(first) and not rules.first_trick_points
        return [card for card in rules.cards if not penalty(card)] if only_points else []

    def first_leaders(self, view: HeartsView) -> Sequence[int]:
        seats = range(view.rules.players)
        holders = [seat for seat in seats if view.rules.first_lead in view.known_hands()[seat]]
        return holders or [seat for seat in seats if seat != view.seat]


RETRACING = HeartsRetracing()
