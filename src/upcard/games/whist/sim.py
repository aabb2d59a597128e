"""Whist's simulator. The card play is all shared, so only the trumps and the score are here."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from upcard.bots.sim.arrays import Array, bit_count, ints
from upcard.bots.sim.batch import PLAY, Batch, SeatResult, opening, trumps_of
from upcard.bots.sim.bits import mask, suit_number
from upcard.bots.sim.rules import SimRules
from upcard.core.cards import pack_of
from upcard.games.whist.rules.options import WhistRules
from upcard.games.whist.rules.scoring import BOOK, HONOUR_POINTS, HONOURS

_HONOURS = mask(pack_of(HONOURS))
_HONOUR_POINTS = ints([HONOUR_POINTS.get(count, 0) for count in range(len(HONOURS) + 1)])


@dataclass(frozen=True)
class WhistSimRules(SimRules):
    trump: Array  # The trump suit, unless a card is turned.
    honours: Array

    @staticmethod
    def own(rules: WhistRules, number: int) -> dict[str, int | bool]:
        return {"trump": suit_number(rules.set_trumps(number)), "honours": rules.honours}


def by_side(by_seat: Array) -> Array:
    """Each seat's count with its partner's added."""
    return by_seat + np.roll(by_seat, 2, axis=0)


@dataclass(frozen=True, kw_only=True, eq=False)
class Whist(Batch):
    GAME = WhistRules.game
    RULES = WhistSimRules

    rules: WhistSimRules
    turned: Array
    honours: Array  # By seat, how many it has played. At the end, that is how many it was dealt.

    @classmethod
    def begin(cls, rules: WhistSimRules, hands: Array, extra: Array, dealer: Array, scores: Array) -> Self:
        start = opening(rules, hands, dealer, scores, PLAY)
        start["ranking"] = trumps_of(extra, rules.trump)
        return cls(**start, turned=extra, honours=np.zeros_like(hands))

    def step(self, actions: Array) -> Self:
        after = super().step(actions)
        honour = after.gone & ~self.gone & _HONOURS & self.cards_of(self.trump)
        return after.but(honours=self.honours + bit_count(honour) * (self.seats == self.turn))

    def points(self) -> Array:
        odd_tricks, short = np.maximum(by_side(self.taken) - BOOK, 0), self.rules.short_of_game(self.scores)
        honours_count = self.rules.honours & (short > 1) & (odd_tricks < short).all(axis=0)
        return odd_tricks + _HONOUR_POINTS[by_side(self.honours)] * honours_count

    def result_for(self, seat: int) -> SeatResult:
        return SeatResult(side=self.team(ints([seat])), made=by_side(self.taken)[seat] > BOOK)


BATCH = Whist
