"""What an Oh Hell network sees."""

import numpy as np

from upcard.bots.net.lanes import Lanes
from upcard.bots.net.sheet import Sheet
from upcard.bots.net.sight import Sight
from upcard.bots.sim.arrays import Array, bit_count, clip, ints
from upcard.bots.sim.batch import BID
from upcard.bots.sim.oh_hell import OhHell, OhHellRules


def stake(rules: OhHellRules) -> Array:
    """About what hangs on making a bid. Measuring in it lets one network play every scoring."""
    return rules.bonus + 2 * rules.per_bid + 2 * rules.per_miss + (rules.bonus < 4) * 4


class OhHellSight(Sight):
    RANKS, EXTRAS, PLACES, MOST_SEATS = 13, 14, 4 * 13, 7

    def __init__(self, batch: OhHell) -> None:
        super().__init__(batch)
        rules, hand = batch.rules, batch.hand
        best = ints(batch.played > 0) << batch.best
        unseen = rules.pack & ~batch.gone & ~hand
        self.lanes = Lanes(batch, hand, hand | unseen | best)
        cards, self.open_extras = batch.legal()
        ranks = self.lanes.ranks(np.array([hand, unseen, batch.winning_cards(), cards]))
        self.open_ranks = ranks[3]
        self.note_cards(ranks[0], ranks[1], ranks[2], marks=(0, 1, 2, 3, 4))
        self._note_bids(batch)
        self._note_game(batch)

    def _note_bids(self, batch: OhHell) -> None:
        rules, table, seat = batch.rules, self.sheet.table, self.sheet.seat
        bidding, left = batch.phase == BID, batch.size - batch.tricks
        bids = self.by_place(batch.bids)
        known = self.seated & (bids >= 0) & ~(bidding & rules.sealed)
        bids = bids * known
        need = bids - self.by_place(batch.taken)
        hopeless = (need < 0) | (need > left)
        waiting = (batch.seats > 0) & (batch.seats < rules.players - batch.played)

        seat.flags(known, known & (bids == 0), need == left, hopeless, waiting)
        seat.bits(ints(known) << clip(need + 1, 0, 5), 6)
        seat.number(bids, 3)
        seat.number(need, 3)

        table.flags(bidding, batch.size >= rules.hook_from)
        table.bits(self.steps(batch.size - 1, 12), 12)
        table.bits(ints(bidding) << batch.position, self.MOST_SEATS)
        table.flags(bidding & (batch.turn == batch.dealer))
        table.number((batch.size - bids.sum(0)) * bidding, 4)
        self.one_hot(left - (need * ~hopeless).sum(0), -4, 4)
        table.bits(self.steps(need[0] - 3, 4), 4)
        table.bits(self.steps(left - need[0], 4), 4)
        winner_needs = (need * (self.around == batch.winner)).sum(0)
        table.bits(ints(batch.played > 0) << clip(winner_needs + 1, 0, 3), 4)
        # The share of the unseen cards that are in somebody's hand.
        held = left * (rules.players - 1) - batch.played
        table.number(64 * held // np.maximum(bit_count(self.unseen).sum(0), 1), 64)

    def _note_game(self, batch: OhHell) -> None:
        rules, table, seat = batch.rules, self.sheet.table, self.sheet.seat
        table.flags(rules.sealed, rules.must_trump, rules.must_break & ~batch.broken)
        table.bits(ints(batch.phase == BID) << rules.first_lead, (1, 2))
        unit = stake(rules)
        for points, usual in ((rules.bonus, 1), (rules.made_zero, 1), (rules.per_bid, 4)):
            table.number(64 * usual * points // unit, 64)
        for points in (rules.per_trick, rules.per_miss):
            table.number(256 * points // unit, 64)

        scores = self.by_place(batch.scores)
        lead = 16 * (scores - scores[0]) // unit * self.seated
        seat.number(clip(lead, -96, 96), 64)
        seat.number(clip(lead, -24, 24) * (batch.deals_left < 2), 24)
        table.bits(self.steps(batch.deals_left, 3), 3)
        table.number(np.minimum(batch.deals_left, 24), 16)

    def hidden(self) -> Sheet:
        sheet = Sheet(len(self.around) - 1, len(self.batch))
        sheet.seat.bits(self.lanes.ranks(self.by_place(self.batch.hands)[1:]), self.RANKS)
        return sheet
