"""What a Whist network sees, and what it plays for."""

import numpy as np

from upcard.bots.net import customs
from upcard.bots.net.encoder import Encoder
from upcard.bots.net.objective import Objective
from upcard.bots.sim.arrays import Array, bit_count, clip, floats, lowest_bit
from upcard.bots.sim.batch import LED, VOID
from upcard.bots.sim.rules import ENDLESS
from upcard.games.whist.rules.scoring import BOOK, TRICKS
from upcard.games.whist.sim import Whist, by_side

_POINTS_A_DEAL = 2.6
"""About what the side with the odd trick scores."""
_TAKING_OVER = 0.1
_NOT_RETURNING = 0.04
_LONG = 5


class WhistEncoder(Encoder):
    def __init__(self, batch: Whist) -> None:
        super().__init__(batch)
        self.add_card_features()
        rules, table, seat = batch.rules, self.features.table, self.features.seat
        table.bits("unseen cards", self.unseen, 6)
        table.steps("long suit", bit_count(self.mine) - 5, 2)
        table.steps("many unseen", bit_count(self.unseen) - 4, 6)
        table.number("tricks played", batch.tricks, TRICKS)

        # Until it is played, the turned card is one unseen card whose holder is known.
        turned = self.suits.ranks(batch.turned & ~batch.gone)[0]
        table.bits("turned card", turned, TRICKS)
        seat.flags(holds_turned_card=(self.seat_at == batch.dealer) & (turned != 0))

        # Places 0 and 1 are our side and theirs.
        taken = self.by_place(by_side(batch.taken))[:2]
        short = rules.short_of_game(self.by_place(batch.scores)[:2])
        table.number("tricks taken", taken, BOOK)
        table.steps("tricks to the odd", BOOK + 1 - taken, 4)
        table.number("tricks to game", clip(BOOK + short - taken, 0, TRICKS + 1), BOOK)
        table.number("short of game", np.minimum(short, 10), 7)
        table.number("honours played", self.by_place(by_side(batch.honours))[:2] * rules.honours, 3)
        table.flags(honours=rules.honours, fixed_length=~rules.to_target)

    def choices(self) -> Array:
        """With no long suit, a first lead returns partner's suit, cashes a winner, or offers a ruff."""
        seats, choices = self.batch.seats, super().choices()
        first_lead = (self.batch.played == 0) & ~customs.marked(self, seats == 0, LED).any(axis=0)
        owed = customs.owed_suits(self, seats == 2, seats % 2 == 1)
        bound = first_lead & owed.any(axis=0) & (bit_count(self.mine) < _LONG).all(axis=0)
        free = ~bound | owed | customs.marked(self, seats == 2, VOID)
        above_unseen = lowest_bit(self.unseen) - 1
        choices[:4] = np.where(free, choices[:4], choices[:4] & above_unseen)
        return choices

    def penalty(self, slots: Array) -> Array:
        partner, rivals = self.batch.seats == 2, self.batch.seats % 2 == 1
        takes = customs.is_one_of(self, slots, self.winning)
        wasted = takes & customs.partner_has_the_trick(self, partner, rivals)
        neglects = customs.neglects_partners_suit(self, slots, partner, rivals)
        return _TAKING_OVER * wasted + _NOT_RETURNING * neglects


class WhistObjective(Objective):
    def point_unit(self, batch: Whist) -> Array:
        return floats([4.5])

    def log_odds(self, batch: Whist, scores: Array, deals: Array) -> Array:
        """A game to a target has about as many deals to go as both sides together are short."""
        short = batch.rules.short_of_game(scores)[:2]
        likely_deals = np.where((short <= 0).any(axis=0), 0, short.sum(axis=0) / _POINTS_A_DEAL)
        return super().log_odds(batch, scores, np.where(deals >= ENDLESS, likely_deals, deals))


ENCODER = WhistEncoder
OBJECTIVE = WhistObjective()
