"""One deal of Whist."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from upcard.core.deal import Deal, Fields, Scores
from upcard.core.dealt import Dealt
from upcard.core.tricks import CardPlay, ranking
from upcard.games.whist.rules import scoring
from upcard.games.whist.rules.view import WhistResult, WhistView

if TYPE_CHECKING:
    from upcard.games.whist.rules.options import WhistRules


@dataclass(frozen=True, kw_only=True)
class WhistDeal(Deal):
    rules: WhistRules

    @staticmethod
    def opening(rules: WhistRules, number: int, dealer: int, scores: Scores, dealt: Dealt) -> Fields:
        trumps = dealt.extra[0].suit if dealt.extra else rules.set_trumps(number)
        play = CardPlay.dealt(ranking(trumps), dealt.hands, (dealer + 1) % rules.players)
        return {"play": play, "phase": "playing", "turn": play.turn}

    def view(self, seat: int) -> WhistView:
        return self._view(WhistView, seat, turned=self.dealt.extra[0] if self.dealt.extra else None)

    def result(self) -> WhistResult:
        trumps, odd = self.play.ranking.trumps, scoring.odd_tricks(self.play.taken)
        honours = scoring.honours(
            self.rules, scoring.honours_held(self.dealt.hands, trumps), self.scores, odd
        )
        points = tuple(map(sum, zip(odd, honours, strict=True)))
        return WhistResult(**self._scored(points), trumps=trumps, honours=honours)
