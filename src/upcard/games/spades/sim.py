"""Spades' simulator. Call n is a bid of n tricks, and blind nil and a look at the cards follow those."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from upcard.bots.sim.arrays import Array, bit_count, has_bit, ints, low_bits, packed, pick, some
from upcard.bots.sim.batch import BID, FIRST_CALL, PLAY, Batch, SeatResult, opening
from upcard.bots.sim.rankings import PLAIN, Rankings
from upcard.bots.sim.rules import SimRules
from upcard.games.spades.rules import scoring
from upcard.games.spades.rules.calls import BLIND_NIL, LOOK, NUMBER_BIDS
from upcard.games.spades.rules.options import BY_TOP_TRUMPS, FAR_BEHIND, SpadesRules

RANKINGS = Rankings(*PLAIN.listed, *(order for order in BY_TOP_TRUMPS.values() if order.tops))
CALLS = (*NUMBER_BIDS, BLIND_NIL, LOOK)
GO_BLIND = CALLS.index(BLIND_NIL)
TAKE_A_LOOK = CALLS.index(LOOK)
NOT_BID = -1
_NO_FLOOR = -(10**7)


@dataclass(frozen=True)
class SpadesSimRules(SimRules):
    ranking: Array
    nil: Array
    blind_nil: Array
    least_contract: Array
    must_break: Array
    nil_helps: Array
    bag_limit: Array
    ten_for_200: Array
    floor: Array

    @staticmethod
    def own(rules: SpadesRules, number: int) -> dict[str, int | bool]:
        return {
            "ranking": RANKINGS.listed.index(rules.ranking),
            "nil": rules.nil,
            "blind_nil": rules.blind_nil,
            "least_contract": rules.least_contract,
            "must_break": rules.break_spades,
            "nil_helps": rules.nil_helps and rules.partnered,
            "bag_limit": rules.bag_limit,
            "ten_for_200": rules.ten_for_200,
            "floor": _NO_FLOOR if rules.floor is None else rules.floor,
        }

    @property
    def partnered(self) -> Array:
        return self.sides < self.players

    def partners(self, by_seat: Array) -> Array:
        """Each seat's partner's value; 0 where there are no partners."""
        return by_seat[ints(range(2, len(by_seat) + 2)) % len(by_seat)] * self.partnered

    def by_side(self, by_seat: Array) -> Array:
        return by_seat + self.partners(by_seat)

    def bags_in(self, scores: Array) -> Array:
        return scores % np.maximum(self.bag_limit, 1)

    def for_making(self, contract: Array) -> Array:
        is_big = self.ten_for_200 & (contract >= scoring.BIG_CONTRACT)
        return np.where(is_big, scoring.FOR_BIG_CONTRACT, scoring.POINTS_A_TRICK * contract)


class Accounts(NamedTuple):
    """By seat, how its side stands so far: see `scoring.Account`."""

    contract: Array
    need: Array
    bags: Array
    extras: Array
    """The points for nils and bags, if no more tricks were taken."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Spades(Batch):
    GAME = SpadesRules.game
    RULES = SpadesSimRules
    RANKINGS = RANKINGS
    CALLS = CALLS

    rules: SpadesSimRules
    bids: Array  # By seat, in tricks.
    blind: Array  # A bit for each seat that bid blind nil.
    face_down: Array  # A bit for each seat that has yet to choose between that and its cards.
    latest: Array  # By seat, the last card that it played of each suit.

    @classmethod
    def begin(cls, rules: SpadesSimRules, hands: Array, extra: Array, dealer: Array, scores: Array) -> Self:
        start, nothing = opening(rules, hands, dealer, scores, BID), np.zeros_like(dealer)
        start["ranking"] = rules.ranking + nothing
        bids, latest = np.full_like(hands, NOT_BID), np.zeros_like(hands)
        batch = cls(**start, bids=bids, blind=nothing, face_down=nothing, latest=latest)
        far_behind = rules.blind_nil & (scores.max(axis=0) - scores >= FAR_BEHIND)
        batch = batch.but(face_down=packed(far_behind, batch.seats))
        return batch.but(turn=batch._next_to_call())

    @property
    def spades(self) -> Array:
        return self.cards_of(self.trump)

    @property
    def unbroken(self) -> Array:
        return self.rules.must_break & ((self.gone & self.spades) == 0)

    def legal(self) -> tuple[Array, Array]:
        rules, bidding = self.rules, self.phase == BID
        cards = self.legal_plays(barred_leads=self.spades * self.unbroken)
        if not some(bidding):
            return cards, np.zeros_like(cards)
        partners = pick(rules.partners(self.bids), self.turn)
        owed = (rules.least_contract - partners) * (partners != NOT_BID)
        bids = low_bits(rules.size + 1) & ~low_bits(np.maximum(owed, ints(~rules.nil)))
        return cards, np.where(self.face_down > 0, (1 << GO_BLIND) | (1 << TAKE_A_LOOK), bids) * bidding

    def step(self, actions: Array) -> Self:
        after, playing, bidding = self, self.phase == PLAY, self.phase == BID
        if some(playing):
            after, mover = self.play(playing, actions), playing & (self.seats == self.turn)
            suit = self.cards_of(self.suit_of(actions * playing))
            card = after.gone & ~self.gone
            after = after.but(latest=np.where(mover, (self.latest & ~suit) | card, self.latest))
        return after._call(bidding, actions - FIRST_CALL) if some(bidding) else after

    def _call(self, calling: Array, call: Array) -> Self:
        goes_blind, bids = calling & (call == GO_BLIND), calling & (call != TAKE_A_LOOK)
        see_their_cards = np.where(goes_blind, self.team(self.turn), ints(calling) << self.turn)
        after = self.but(
            bids=np.where(bids & (self.seats == self.turn), call * ~goes_blind, self.bids),
            blind=self.blind | (ints(goes_blind) << self.turn),
            face_down=self.face_down & ~see_their_cards,
        )
        all_in = calling & (after.bids != NOT_BID).all(axis=0)
        turn = np.where(calling, after._next_to_call(), self.turn)
        return after.but(turn=turn, phase=np.where(all_in, PLAY, self.phase))

    def _next_to_call(self) -> Array:
        """The first seat from the dealer's left with a call to make, or the leader if none has."""
        order = (self.dealer + 1 + self.seats) % self.rules.players
        waiting = np.where(
            self.face_down > 0, has_bit(self.face_down, order), pick(self.bids, order) == NOT_BID
        )
        return pick(order, ints(waiting.argmax(axis=0)))

    def accounts(self) -> Accounts:
        rules, nil = self.rules, self.bids == 0
        contract = rules.by_side(np.maximum(self.bids, 0))
        apart = rules.by_side(self.taken * (nil & ~rules.nil_helps))
        over = rules.by_side(self.taken) - apart - contract
        bags = np.maximum(over, 0) + apart
        old_bags = rules.bags_in(self.scores)
        paid_for = (old_bags + bags - rules.bags_in(old_bags + bags)) * (rules.bag_limit > 0)
        stakes = nil * np.where(has_bit(self.blind, self.seats), scoring.A_BLIND_NIL, scoring.A_NIL)
        nils = rules.by_side(np.where(self.taken > 0, -stakes, stakes))
        return Accounts(contract, np.maximum(-over, 0), bags, nils + bags - scoring.A_BAG * paid_for)

    def points(self) -> Array:
        contract, need, _, extras = self.accounts()
        return (
            np.where(need > 0, -scoring.POINTS_A_TRICK * contract, self.rules.for_making(contract)) + extras
        )

    def winners(self) -> Array:
        rules, leaders, totals = self.rules, self.leaders(), self.scores + self.points()
        reached = rules.to_target & ((totals >= rules.target) | (totals <= rules.floor)).any(axis=0)
        one_side = leaders.sum(axis=0) == bit_count(self.team(self.turn))
        return leaders & ((reached & one_side) | (rules.deals_left == 0))

    def result_for(self, seat: int) -> SeatResult:
        made = np.where(self.bids[seat] == 0, self.taken[seat] == 0, self.accounts().need[seat] == 0)
        return SeatResult(side=self.team(ints([seat])), made=made)


BATCH = Spades
