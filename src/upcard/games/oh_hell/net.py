"""What an Oh Hell network sees, and what it plays for."""

from typing import NamedTuple

import numpy as np

from upcard.bots.net.encoder import Encoder
from upcard.bots.net.objective import Objective
from upcard.bots.sim import replay
from upcard.bots.sim.arrays import (
    Array,
    bit_count,
    clip,
    column,
    floats,
    has_bit,
    ints,
    lowest_bit,
    packed,
    some,
)
from upcard.bots.sim.batch import BID
from upcard.games.oh_hell.conventions import A_BID
from upcard.games.oh_hell.rules.options import OhHellRules
from upcard.games.oh_hell.rules.view import OhHellView
from upcard.games.oh_hell.sim import OhHell, OhHellSimRules

_SOUND_BONUS = 10  # With less, the size of a bid can matter more than making it.


class LinearScore(NamedTuple):
    """The only kind of scoring that the networks know."""

    bonus: Array
    made_zero: Array
    per_bid: Array
    per_trick: Array
    per_miss: Array

    @property
    def stake(self) -> Array:
        """About how many points hang on making a bid."""
        return self.bonus + 2 * self.per_bid + 2 * self.per_miss + np.where(self.bonus < 4, 4, 0)


def linear_score(rules: OhHellSimRules) -> LinearScore:
    """The rules' own scoring if it is linear, or else one that comes close around a bid of two."""
    if not some(~rules.linear):
        return LinearScore(rules.bonus, rules.made_zero, rules.per_bid, rules.per_trick, rules.per_miss)
    under, over = rules.points(2, 1), rules.points(2, 3)
    per_trick = np.maximum((over - under) // 2, 0)
    per_miss = np.maximum(2 * per_trick - (over + under) // 2, 0)
    per_bid = np.maximum(rules.points(2, 2) - rules.points(1, 1) - per_trick, 0)
    return LinearScore(rules.bonus, rules.made_zero, per_bid, per_trick, per_miss)


def _rewards_leaning(rules: OhHellRules) -> bool:
    size_counts = rules.made_bid == "squared" or rules.missed_bid == "bonus-plus-bid"
    return rules.going_over != "as-under" or (size_counts and rules.bonus < _SOUND_BONUS)


class OhHellEncoder(Encoder):
    CALLS = len(OhHell.CALLS)
    MOST_SEATS = 7

    def __init__(self, batch: OhHell) -> None:
        super().__init__(batch)
        self.add_card_features()
        self._sure = self.sure_tricks()
        self._add_bids(batch)
        self._add_game(batch)

    @staticmethod
    def covers(view: OhHellView) -> bool:
        """The networks don't cover a card on the forehead, or a trick or made zero that dwarfs other scores.

        Nor do they bid where the score rewards leaning high or low, since they bid only to be right.
        """
        if view.phase == "bidding" and _rewards_leaning(view.rules):
            return False
        rules = replay.sim_rules(view.rules, view.deal_number)
        assert isinstance(rules, OhHellSimRules)
        score = linear_score(rules)
        usual = (2 * score.per_trick <= score.stake) & (score.made_zero <= 2 * score.stake)
        return bool(usual[0]) and not view.on_forehead

    def _add_bids(self, batch: OhHell) -> None:
        rules, table, seat = batch.rules, self.features.table, self.features.seat
        bidding, left = batch.phase == BID, rules.size - batch.tricks
        bids = self.by_place(batch.bids)
        known = self.seated & (bids >= 0) & ~(bidding & rules.sealed)
        bids = bids * known
        need = bids - self.by_place(batch.taken)
        hopeless = (need < 0) | (need > left)
        seat.flags(
            has_bid=known,
            bid_nothing=known & (bids == 0),
            needs_all=need == left,
            hopeless=hopeless,
            to_play=(batch.seats > 0) & (batch.seats < rules.players - batch.played),
        )
        seat.bits("need class", ints(known) << clip(need + 1, 0, 5), 6)
        seat.number("bid", bids, 3)
        seat.number("need", need, 3)

        self._need, self._left = need[0], left
        table.steps("sure tricks", self._sure, 3)
        table.flags(bidding=bidding, hooked=rules.hooked)
        table.steps("hand size", rules.size - 1, 12)
        table.bits("place in bidding", ints(bidding) << batch.position, self.MOST_SEATS)
        table.flags(bids_last=bidding & (batch.turn == batch.dealer))
        table.number("tricks not bid", (rules.size - bids.sum(0)) * bidding, 4)
        unwanted = left - (need * ~hopeless).sum(0)
        table.bits("tricks unwanted", 1 << (clip(unwanted, -4, 4) + 4), 9)
        table.steps("own need past three", need[0] - 3, 4)
        table.steps("own tricks to lose", left - need[0], 4)
        winner_needs = (need * (self.seat_at == batch.winner)).sum(0)
        table.bits("winner's need", ints(batch.played > 0) << clip(winner_needs + 1, 0, 3), 4)
        held = left * (rules.players - 1) - batch.played
        table.number(
            "share of unseen in hands", 64 * held // np.maximum(bit_count(self.unseen).sum(0), 1), 64
        )

    def _add_game(self, batch: OhHell) -> None:
        rules, table, seat = batch.rules, self.features.table, self.features.seat
        table.flags(
            sealed=rules.sealed, must_trump=rules.must_trump, unbroken=rules.must_break & ~batch.broken
        )
        table.bits("first lead", ints(batch.phase == BID) << rules.first_lead, (1, 2))
        # Features are whole numbers, so each share is counted in 64ths.
        score = linear_score(rules)
        unit = score.stake
        table.number("bonus", 64 * score.bonus // unit, 64)
        table.number("made zero", 64 * score.made_zero // unit, 64)
        table.number("four tricks bid", 64 * 4 * score.per_bid // unit, 64)
        table.number("four tricks taken", 64 * 4 * score.per_trick // unit, 64)
        table.number("four tricks off", 64 * 4 * score.per_miss // unit, 64)

        scores = self.by_place(batch.scores)
        lead = 16 * (scores - scores[0]) // unit * self.seated
        seat.number("lead", clip(lead, -96, 96), 64)
        seat.number("lead near the end", clip(lead, -24, 24) * (rules.deals_left < 2), 24)
        table.steps("last deals", rules.deals_left, 3)
        table.number("deals left", np.minimum(rules.deals_left, 24), 16)

    def choices(self) -> Array:
        batch, choices = self.batch, super().choices()
        cards, calls = choices[:4], choices[4]
        if some(calls):
            bids = column(self.CALLS)
            highest = (has_bit(calls, bids) * bids).max(axis=0)
            calls = calls & packed(A_BID.kept_by(bids, self._sure, highest), bids)

        # Touching cards share the slot of the lowest, so a suit's first choice stands for its top card.
        cards = np.where((batch.played == 0) & (self._need == self._left), lowest_bit(cards), cards)
        may_discard = (batch.played > 0) & (batch.led != batch.trump) & cards[1:].any(axis=0)
        has_enough = (self._need == self._sure) & (self._sure == bit_count(self.mine[0]))
        cards[0] *= ~(may_discard & has_enough & (self._sure > 0))
        return np.vstack([cards, calls])


class OhHellObjective(Objective):
    def point_unit(self, batch: OhHell) -> Array:
        return floats(linear_score(batch.rules).stake)


ENCODER = OhHellEncoder
OBJECTIVE = OhHellObjective()
