"""Oh Hell's simulator. Call n is a bid of n tricks."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from upcard.bots.sim.arrays import Array, ints, low_bits, some
from upcard.bots.sim.batch import BID, FIRST_CALL, PLAY, Batch, SeatResult, opening, trumps_of
from upcard.bots.sim.bits import suit_number
from upcard.bots.sim.rules import SimRules
from upcard.games.oh_hell.rules.deal import BLIND
from upcard.games.oh_hell.rules.options import MAX_HAND, OhHellRules
from upcard.games.oh_hell.rules.view import OhHellView

_FIRST_LEADS = ("dealers-left", "highest-bidder", "dealer")
_HIGHEST_BIDDER = _FIRST_LEADS.index("highest-bidder")
_DEALER = _FIRST_LEADS.index("dealer")
_NOT_BID = -1


@dataclass(frozen=True)
class OhHellSimRules(SimRules):
    trump: Array  # The trump suit, unless a card is turned.
    hooked: Array
    sealed: Array  # Bids are made all at once.
    first_lead: Array
    must_trump: Array
    must_break: Array
    bonus: Array
    per_bid: Array
    per_trick: Array
    per_miss: Array
    made_zero: Array
    linear: Array  # The five above are the whole score, and those below are all off.
    squared: Array
    rising: Array
    loses_bid: Array
    over_apart: Array  # Going over scores `over_per_trick` for each trick, less `per_over` for each too many.
    over_per_trick: Array
    per_over: Array

    @staticmethod
    def own(rules: OhHellRules, number: int) -> dict[str, int | bool]:
        cards, trumps = rules.rounds[number]
        over_apart = rules.going_over != "as-under"
        return {
            "trump": suit_number(trumps),
            "hooked": rules.hooked(cards),
            "sealed": rules.bidding == "at-once",
            "first_lead": _FIRST_LEADS.index(rules.first_lead),
            "must_trump": rules.must_trump,
            "must_break": rules.break_trumps,
            "bonus": rules.bonus,
            "per_bid": rules.per_bid,
            "per_trick": rules.per_trick,
            "per_miss": rules.per_miss,
            "made_zero": rules.points(0, 0),
            "linear": rules.made_bid == rules.missed_bid == "per-trick" and not over_apart,
            "squared": rules.made_bid == "squared",
            "rising": rules.missed_bid == "rising",
            "loses_bid": rules.missed_bid == "bonus-plus-bid",
            "over_apart": over_apart,
            "over_per_trick": int(rules.going_over == "tricks-taken"),
            "per_over": rules.going_over if isinstance(rules.going_over, int) else 0,
        }

    def points(self, bid: Array | int, taken: Array | int) -> Array:
        off = np.abs(bid - taken)
        for_tricks = np.where(self.squared, bid, self.per_bid + self.per_trick) * bid
        made = np.where(bid == 0, self.made_zero, self.bonus + for_tricks)
        missed = self.per_trick * taken - self.per_miss * off
        missed = np.where(self.rising, -self.per_miss * off * (off + 1) // 2, missed)
        missed = np.where(self.loses_bid, -(self.bonus + bid), missed)
        over = self.over_per_trick * taken - self.per_over * off
        return np.where(off == 0, made, np.where(self.over_apart & (taken > bid), over, missed))


@dataclass(frozen=True, kw_only=True, eq=False)
class OhHell(Batch):
    GAME = OhHellRules.game
    RULES = OhHellSimRules
    CALLS = tuple(map(str, range(MAX_HAND + 1)))

    rules: OhHellSimRules
    bids: Array  # By seat.
    broken: Array  # A trump has been played.

    @classmethod
    def begin(cls, rules: OhHellSimRules, hands: Array, extra: Array, dealer: Array, scores: Array) -> Self:
        start = opening(rules, hands, dealer, scores, BID)
        start |= {"gone": extra, "ranking": trumps_of(extra, rules.trump)}
        return cls(**start, bids=np.full_like(hands, _NOT_BID), broken=np.zeros(len(dealer), dtype=np.bool_))

    @classmethod
    def written(cls, view: OhHellView, action: int) -> str:
        return BLIND if action < FIRST_CALL and view.on_forehead else super().written(view, action)

    def legal(self) -> tuple[Array, Array]:
        rules, cards = self.rules, self._legal_cards()
        bidding = self.phase == BID
        if not some(bidding):
            return cards, np.zeros_like(cards)
        spare = rules.size - np.maximum(self.bids, 0).sum(0)
        hooked = (self.turn == self.dealer) & rules.hooked & (spare >= 0)
        barred = ints(hooked) << np.maximum(spare, 0)
        return cards, (low_bits(rules.size + 1) & ~barred) * bidding

    def _legal_cards(self) -> Array:
        rules = self.rules
        if not some(rules.must_trump | rules.must_break):
            return self.legal_plays()
        trumps = self.cards_of(self.trump)
        cards = self.legal_plays(barred_leads=trumps * (rules.must_break & ~self.broken))
        must_ruff = rules.must_trump & (self.played > 0) & ((cards & trumps) != 0)
        return np.where(must_ruff, cards & trumps, cards)

    def step(self, actions: Array) -> Self:
        after = self
        playing, bidding = self.phase == PLAY, self.phase == BID
        if some(playing):
            after = after.play(playing, actions)
            if some(self.rules.must_break):
                trumped = (after.gone & ~self.gone & self.cards_of(self.trump)) != 0
                after = after.but(broken=self.broken | trumped)
        return after._bid(bidding, actions - FIRST_CALL) if some(bidding) else after

    def _bid(self, bidding: Array, bid: Array) -> Self:
        rules = self.rules
        bids = np.where(bidding & (self.seats == self.turn), bid, self.bids)
        last = bidding & (self.turn == self.dealer)
        # Of equal bids, the one made first counts as highest.
        earliness = (self.dealer - self.seats) % rules.players
        highest = ints((bids * rules.players + earliness).argmax(axis=0))
        turn = np.where(bidding, (self.turn + 1) % rules.players, self.turn)
        turn = np.where(last & (rules.first_lead == _HIGHEST_BIDDER), highest, turn)
        turn = np.where(last & (rules.first_lead == _DEALER), self.dealer, turn)
        return self.but(bids=bids, turn=turn, phase=np.where(last, PLAY, self.phase))

    def points(self) -> Array:
        return self.rules.points(self.bids, self.taken) * (self.seats < self.rules.players)

    def result_for(self, seat: int) -> SeatResult:
        return SeatResult(side=ints([1 << seat]), made=self.bids[seat] == self.taken[seat])


BATCH = OhHell
