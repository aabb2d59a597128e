"""One deal of Whist."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from upcard.core.cards import CARDS
from upcard.core.deal import Deal
from upcard.core.dealt import Dealt
from upcard.core.notation import read_card
from upcard.core.tricks import CardPlay, ranking
from upcard.games.whist.rules import scoring
from upcard.games.whist.rules.view import WhistResult, WhistView

if TYPE_CHECKING:
    from upcard.games.whist.rules.options import WhistRules


@dataclass(frozen=True, kw_only=True)
class WhistDeal(Deal):
    rules: WhistRules

    @classmethod
    def begin(
        cls, rules: WhistRules, number: int, dealer: int, scores: tuple[int, ...], dealt: Dealt
    ) -> WhistDeal:
        trumps = dealt.extra[0].suit if dealt.extra else rules.set_trumps(number)
        first = (dealer + 1) % rules.players
        return cls(
            rules=rules, number=number, dealer=dealer, scores=scores, dealt=dealt, phase="playing",
            turn=first, play=CardPlay.dealt(ranking(trumps), dealt.hands, first),
        )  # fmt: skip

    def _legal(self, seat: int) -> tuple[str, ...]:
        return self.play.followers() or self.play.hands[seat]

    def _changes(self, seat: int, action: str) -> dict[str, object]:
        return self._after_card(CARDS[action])

    def _read(self, text: str) -> str | None:
        return read_card(text)

    def view(self, seat: int) -> WhistView:
        return self._view(WhistView, seat, turned=self.dealt.extra[0] if self.dealt.extra else None)

    def result(self) -> WhistResult:
        trumps, odd = self.play.ranking.trumps, scoring.odd_tricks(self.play.taken)
        honours = scoring.honours(
            self.rules, scoring.honours_held(self.dealt.hands, trumps), self.scores, odd
        )
        points = tuple(map(sum, zip(odd, honours, strict=True)))
        return WhistResult(**self._scored(points), trumps=trumps, honours=honours)
