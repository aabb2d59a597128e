"""Oh Hell in step. Call n is a bid of n tricks."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from upcard.bots.sim.arrays import Array, ints, some
from upcard.bots.sim.batch import BID, FIRST_CALL, PLAY, Batch, Rules, deal_cards, opening
from upcard.bots.sim.bits import NO_SUIT, TRUMP, UNIT

DEALERS_LEFT, HIGHEST_BIDDER, DEALER = range(3)  # Who leads first.
TURNED = 5  # In place of a suit, when dealing: the next card sets trumps.


@dataclass(frozen=True)
class OhHellRules(Rules):
    hook_from: Array  # The smallest hand size with a hook.
    sealed: Array  # Bids are made all at once.
    first_lead: Array
    must_trump: Array
    must_break: Array
    bonus: Array
    per_bid: Array
    per_trick: Array
    per_miss: Array
    made_zero: Array


@dataclass(frozen=True, kw_only=True)
class OhHell(Batch):
    rules: OhHellRules
    bids: Array  # By seat; −1 before the seat has bid.
    broken: Array  # A trump has been played.

    @classmethod
    def deal(
        cls,
        rules: OhHellRules,
        noise: Array,
        *,
        size: Array,
        trump: Array,
        dealer: Array,
        scores: Array,
        deals_left: Array,
    ) -> Self:
        """Shuffles by `noise` and deals. `trump` is a suit, `NO_SUIT` or `TURNED`."""
        hands, stock = deal_cards(rules, noise, size, len(scores))
        turned = stock[1] * (trump == TURNED)
        suit = sum(turned >= int(unit) for unit in UNIT[1:4]) + (turned == 0) * NO_SUIT
        start = opening(rules, hands, dealer)
        start |= {"gone": turned, "ranking": np.where(trump == TURNED, suit, trump)}
        return cls(
            **start, size=size, scores=scores, deals_left=deals_left, bids=hands * 0 - 1, broken=size < 0
        )

    def legal(self) -> tuple[Array, Array]:
        rules, hand = self.rules, self.hand
        cards = hand & self.cards_of(self.led)
        if some(rules.must_trump | rules.must_break):
            trumps = hand & self.cards_of(TRUMP[self.ranking])
            cards = np.where((cards == 0) & (self.played > 0) & rules.must_trump, trumps, cards)
            cards = np.where((self.played == 0) & rules.must_break & ~self.broken, hand & ~trumps, cards)
        cards = np.where(cards == 0, hand, cards) * (self.phase == PLAY)

        bidding = self.phase == BID
        if not some(bidding):
            return cards, cards * 0
        spare = self.size - np.maximum(self.bids, 0).sum(0)
        hooked = (self.turn == self.dealer) & (self.size >= rules.hook_from) & (spare >= 0)
        return cards, ((2 << self.size) - 1 - (ints(hooked) << np.maximum(spare, 0))) * bidding

    def step(self, actions: Array) -> Self:
        after = self
        playing, bidding = self.phase == PLAY, self.phase == BID
        if some(playing):
            after = after.play(playing, actions)
            if some(self.rules.must_break):
                trumps = self.cards_of(TRUMP[self.ranking])
                after = replace(after, broken=self.broken | ((after.gone & ~self.gone & trumps) != 0))
        return after._bid(bidding, actions - FIRST_CALL) if some(bidding) else after

    def _bid(self, bidding: Array, bid: Array) -> Self:
        rules = self.rules
        bids = np.where(bidding & (self.seats == self.turn), bid, self.bids)
        last = bidding & (self.turn == self.dealer)
        # Of equal bids, the one made first counts as highest.
        earliness = (self.dealer - self.seats) % rules.players
        highest = (self.dealer - (bids * 8 + earliness).max(axis=0) % 8) % rules.players
        turn = np.where(bidding, (self.turn + 1) % rules.players, self.turn)
        turn = np.where(last & (rules.first_lead == HIGHEST_BIDDER), highest, turn)
        turn = np.where(last & (rules.first_lead == DEALER), self.dealer, turn)
        return replace(self, bids=bids, turn=turn, phase=np.where(last, PLAY, self.phase))

    def points(self) -> Array:
        rules = self.rules
        made = np.where(self.bids == 0, rules.made_zero, rules.bonus + rules.per_bid * self.bids)
        missed = -rules.per_miss * abs(self.bids - self.taken)
        points = np.where(self.bids == self.taken, made, missed) + rules.per_trick * self.taken
        return points * (self.seats < rules.players)
