"""Scoring Hearts with real cards: who took the queen, and how many hearts each took."""

from collections.abc import Mapping

from upcard.core.deal import Result
from upcard.games.hearts.rules import scoring
from upcard.games.hearts.rules.options import HeartsRules
from upcard.games.hearts.rules.passing import HOLD
from upcard.pad.asking import Asker
from upcard.pad.part import Line, PadDeal, PadPart


def _passing(direction: str) -> str:
    return "No passing" if direction == HOLD else f"Pass {direction}"


def _bonuses(rules: HeartsRules, ask: Asker, penalties: tuple[int, ...]) -> tuple[int, ...]:
    seats, jack = range(rules.players), None
    if rules.jack_of_diamonds:
        jack = int(ask.who("jack", "Jack", "Who took the jack of diamonds?", seats))
    in_doubt = [seat for seat in seats if rules.no_tricks_bonus and not penalties[seat] and seat != jack]
    trickless = [
        seat
        for seat in in_doubt
        if not ask.whether(
            f"any {seat}", "Any tricks", f"Did {ask.names[seat]} take a trick?", ask.names[seat]
        )
    ]
    return scoring.bonuses_for(rules, jack, trickless)


class HeartsPad(PadPart[HeartsRules]):
    def line(self, deal: PadDeal[HeartsRules], ask: Asker) -> Line:
        rules, seats = deal.rules, range(deal.rules.players)
        queen = int(ask.who("queen", "Queen", "Who took the queen of spades?", seats))
        # The queen's taker comes first, so that a moon is two taps.
        hearts = ask.shares("hearts", scoring.HEARTS_IN_PACK, [((queen + n) % rules.players,) for n in seats])
        penalties = tuple(hearts[seat] + scoring.QUEEN_POINTS * (seat == queen) for seat in seats)
        points = scoring.points_for(
            rules, penalties, _bonuses(rules, ask, penalties), deal.scores, deal.number
        )
        mark = "queen" if scoring.shooter(penalties) is None else "moon"
        return Line(
            Result(**deal.scored(points, (0,) * rules.players)),
            cells=[mark if seat == queen else "" for seat in seats],
        )

    def reminders(self, deal: PadDeal[HeartsRules]) -> list[str]:
        return [_passing(deal.rules.pass_direction(deal.number))]

    def kinds_of_deal(self, rules: HeartsRules) -> Mapping[str, Mapping[str, object]]:
        return {_passing(direction): {"passing": (direction,)} for direction in rules.passes}


PAD = HeartsPad()
