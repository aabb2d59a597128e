from dataclasses import dataclass

import numpy as np

from upcard.bots.sim.arrays import bit_count, ints
from upcard.bots.sim.batch import PASSING, PLAY, Batch, SeatResult, opening
from upcard.bots.sim.bits import mask
from upcard.games.black_lady.rules import PASSED, PENALTY

QUEEN = mask(["QS"])
HEARTS = mask(PENALTY.keys() - {"QS"})


@dataclass(frozen=True, kw_only=True, eq=False)
class BlackLady(Batch):
    GAME = "black-lady"

    passed: np.ndarray  # By seat.
    passes: np.ndarray
    won: np.ndarray  # By seat.

    @classmethod
    def begin(cls, rules, hands, extra, dealer, scores):
        start, by_seat = opening(rules, hands, dealer, scores, PASSING), np.zeros_like(hands)
        return cls(**start, passed=by_seat, won=by_seat, passes=np.zeros_like(dealer))

    @property
    def special_cards(self):
        return np.full_like(self.turn, QUEEN)

    def legal(self):
        cards, calls = super().legal()
        return np.where(self.phase == PASSING, self.hand, cards), calls

    def step(self, actions):
        after = super().step(actions)
        trick = (after.gone & ~self.won.sum(0)) * (after.tricks > self.tricks)
        after = after.but(won=self.won | (trick * (self.seats == after.winner)))

        passing = self.phase == PASSING
        card, passes = self.chosen(passing, actions), self.passes + passing
        passed, all_in = self.passed | (card * (self.seats == self.turn)), passing & (passes == 4 * PASSED)
        return after.but(
            hands=(after.hands & ~card) | (np.roll(passed, 1, axis=0) * all_in),
            aside=(self.aside | card) * ~all_in,
            passed=passed,
            passes=passes,
            turn=np.where(passing, (self.dealer + 1 + passes // PASSED) % 4, after.turn),
            phase=np.where(all_in, PLAY, after.phase),
        )

    def points(self):
        return bit_count(self.won & HEARTS) + PENALTY["QS"] * bit_count(self.won & QUEEN)

    def result_for(self, seat):
        return SeatResult(side=ints([1 << seat]), made=self.points()[seat] == 0)


BATCH = BlackLady
