"""Five Hundred in step. Burying and naming a partner's card use the card's own number."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from upcard.bots.sim import ladder
from upcard.bots.sim.arrays import Array, bit_count, clip, column, ints, pick, some
from upcard.bots.sim.batch import (
    BID,
    BURY,
    CALL,
    DONE,
    FIRST_CALL,
    LED,
    PLAY,
    Batch,
    Rules,
    deal_cards,
    opening,
)
from upcard.bots.sim.bits import (
    JACK,
    JOKER,
    JOKER_BIT,
    JOKER_GIVEN,
    NO_SUIT,
    NO_TRUMPS,
    TRUMP,
    UNIT,
)
from upcard.bots.sim.ladder import ALONE, GIVE_JOKER, LEAD_JOKER, MISERE, OPEN_MISERE, PASS

CALLS_NO_SUIT, CALLS_ANY_SUIT, CALLS_NEW_SUIT = range(3)  # A joker led without trumps.
NO_MISERE, AFTER_SEVEN, ANY_TIME = range(3)
ENDLESS = 10_000  # `deals_left` in a game played to a target.

# More bits of a suit's lane in `marks`: the seat has bid the suit, at seven or more, at eight or more.
BID_SUIT = 5
# Bits of `other_bids`, above three like those for no trumps.
BID_MISERE, PASSED_FIRST, SPOKE = 8, 16, 32

_JACKS = int(UNIT.sum()) << JACK


@dataclass(frozen=True)
class FiveHundredRules(Rules):
    kitty_size: Array
    joker_calls: Array
    joker_forced: Array
    joker_given: Array
    misere: Array
    misere_above_eight: Array
    shown_late: Array
    one_call: Array
    inkles: Array
    may_raise: Array
    pass_final: Array
    all_pass_plays: Array
    slam: Array
    target: Array
    must_make: Array
    tens_stop: Array


@dataclass(frozen=True, kw_only=True)
class FiveHundred(Batch):
    rules: FiveHundredRules
    kitty: Array  # As dealt until the bidder takes it; then the cards buried so far.
    to_bury: Array
    bid: Array  # The standing bid or contract; `PASS` for none.
    bidder: Array  # −1 for none.
    calls_made: Array
    passed: Array  # A bit for each seat whose pass stands.
    raising: Array  # The auction's winner is being asked to raise.
    other_bids: Array  # By seat.
    called: Array  # The secret partner's card, as a bit.
    side: Array  # A bit for each seat known to be with the bidder.

    @classmethod
    def deal(
        cls,
        rules: FiveHundredRules,
        noise: Array,
        *,
        dealer: Array,
        scores: Array,
        deals_left: Array,
    ) -> Self:
        """Shuffles by `noise` and deals."""
        nothing = dealer * 0
        hands, stock = deal_cards(rules, noise, nothing + 10, len(scores))
        return cls(
            **opening(rules, hands, dealer),
            size=nothing + 10,
            scores=scores,
            deals_left=deals_left,
            kitty=pick(stock, nothing + rules.kitty_size),
            to_bury=nothing,
            bid=nothing + PASS,
            bidder=nothing - 1,
            calls_made=nothing,
            passed=nothing,
            raising=nothing > 0,
            other_bids=hands * 0,
            called=nothing,
            side=nothing,
        )

    @property
    def misere(self) -> Array:
        return self.bid >= MISERE

    @property
    def tops(self) -> Array:
        """The joker, and both jacks where they are trumps."""
        return self.cards_of(TRUMP[self.ranking]) & _JACKS | JOKER_BIT

    @property
    def exposed(self) -> Array:
        """Whether the bidder's cards lie face up."""
        shown = (self.tricks > 0) | ~self.rules.shown_late
        return (self.bid >= OPEN_MISERE) & (self.phase >= PLAY) & shown

    def team(self, seat: Array) -> Array:
        """A bit for `seat` and for each of its fixed partners."""
        players = self.rules.players
        alternate = (0b010101 << (seat & 1)) & ((1 << players) - 1)
        return np.where(players % 2 == 0, alternate, 1 << seat)

    def legal(self) -> tuple[Array, Array]:
        hand = self.hand
        playing, bidding, calling = self.phase == PLAY, self.phase == BID, self.phase == CALL
        cards, calls = self._legal_plays(hand)
        cards, calls = cards * playing + hand * (self.phase == BURY), calls * playing
        if some(calling):
            cards, calls = cards + (self.rules.pack & ~self.tops) * calling, calls + calling * (1 << ALONE)
        if some(bidding):
            calls = calls + self._legal_bids() * bidding
        return cards, calls

    def _legal_plays(self, hand: Array) -> tuple[Array, Array]:
        rules = self.rules
        following = hand & self.cards_of(self.led)
        cards, calls = np.where(following == 0, hand, following), hand * 0
        if not some(rules.joker_forced | rules.joker_given | (rules.joker_calls != CALLS_NO_SUIT)):
            return cards, calls

        loose = (self.ranking == NO_TRUMPS) & ((hand & JOKER_BIT) != 0)
        forced = loose & rules.joker_forced & self.misere & (following == 0) & (self.led != NO_SUIT)
        cards = np.where(forced, JOKER_BIT, cards)

        leading = loose & (self.played == 0)
        names = leading & (rules.joker_calls != CALLS_NO_SUIT)
        suits = column(4)
        new = ((self.marks[:, None] >> 16 * suits) & LED).sum(0) == 0
        free = new | (rules.joker_calls == CALLS_ANY_SUIT)
        names = names & (free.any(0) | (self.tricks < 9))
        calls = (ints(free) << suits).sum(0) * names << LEAD_JOKER
        gives = leading & rules.joker_given & (self.tricks == 0) & (self.bid != PASS)
        return cards - names * ints(cards & JOKER_BIT), calls + ints(gives) * (15 << GIVE_JOKER)

    def _legal_bids(self) -> Array:
        rules = self.rules
        bids = ladder.ABOVE[rules.misere_above_eight * len(ladder.VALUE) + self.bid]
        too_soon = (rules.misere == AFTER_SEVEN) & (ladder.TRICKS[self.bid] < 7)
        barred = too_soon * (1 << MISERE) | (rules.misere == NO_MISERE) * (3 << MISERE)
        barred = barred | (rules.inkles & (self.position >= 2)) * ladder.SIXES
        return bids & ~barred | 1 << PASS

    def step(self, actions: Array) -> Self:
        after = self
        for phase, move in ((PLAY, "_play"), (CALL, "_call"), (BURY, "_bury"), (BID, "_bid")):
            moving = self.phase == phase
            if some(moving):
                after = getattr(after, move)(moving, actions)
        return after

    def _bid(self, bidding: Array, actions: Array) -> Self:
        rules = self.rules
        call = (actions - FIRST_CALL) * bidding
        bids, passes = call != PASS, bidding & (call == PASS)
        mover = (self.seats == self.turn) & bidding
        height = (1 << clip(ladder.TRICKS[call] - 5, 0, 3)) - 1
        suit = ladder.SUIT[call]
        first_pass = passes & ((self.other_bids & SPOKE) == 0)
        other = height * (suit == NO_SUIT) + (call >= MISERE) * BID_MISERE + first_pass * PASSED_FIRST + SPOKE

        bid, bidder = np.where(bids, call, self.bid), np.where(bids, self.turn, self.bidder)
        passed = self.passed * (rules.pass_final | rules.one_call | ~bids) | ints(passes) << self.turn
        calls_made = self.calls_made + bidding
        settled = bit_count(passed) >= rules.players - ints(bid != PASS)
        settled = bidding & (self.raising | np.where(rules.one_call, calls_made >= rules.players, settled))
        inkle = rules.inkles & (ladder.TRICKS[bid] == 6)
        raising = settled & rules.may_raise & ~self.raising & (bid != PASS) & (bid != ladder.HIGHEST)

        # The next seat still in the auction is the lowest bit of the open seats, seen from this one.
        open_seats = ~passed & ((1 << rules.players) - 1)
        ahead = (open_seats | open_seats << rules.players) >> (self.turn + 1) | 1 << 12
        following = (self.turn + 1 + bit_count((ahead & -ahead) - 1)) % rules.players
        after = replace(
            self,
            turn=np.where(raising, bidder, np.where(bidding, following, self.turn)),
            marks=self.marks | mover * (UNIT[suit] * height << BID_SUIT),
            other_bids=self.other_bids | mover * other,
            bid=bid,
            bidder=bidder,
            calls_made=calls_made,
            passed=passed,
            raising=raising,
        )
        return after._settle(settled & ~raising, inkle)

    def _settle(self, settled: Array, inkle: Array) -> Self:
        rules = self.rules
        won = settled & (self.bid != PASS) & ~inkle
        all_pass = settled & (self.bid == PASS) & rules.all_pass_plays
        bidder = np.maximum(self.bidder, 0)
        team = self.team(bidder)
        phase = np.where(won, BURY, np.where(all_pass, PLAY, DONE))
        return replace(
            self,
            phase=np.where(settled, phase, self.phase),
            turn=np.where(settled, np.where(won, bidder, (self.dealer + 1) % rules.players), self.turn),
            bid=self.bid * ~(settled & inkle),
            bidder=np.where(settled & inkle, -1, self.bidder),
            hands=self.hands | (won & (self.seats == bidder)) * self.kitty,
            kitty=self.kitty * ~won,
            to_bury=np.where(won, rules.kitty_size, self.to_bury),
            ranking=np.where(won, ladder.RANKING[self.bid], self.ranking),
            side=np.where(won, team, self.side),
            out=np.where(won & self.misere, team - (1 << bidder), self.out),
        )

    def _bury(self, burying: Array, actions: Array) -> Self:
        bit = ints(burying) << (actions * burying)
        to_bury = self.to_bury - ints(burying)
        following = np.where((self.rules.players == 5) & ~self.misere, CALL, PLAY)
        phase = np.where(burying & (to_bury == 0), following, self.phase)
        return replace(self, hands=self.hands & ~bit, kitty=self.kitty | bit, to_bury=to_bury, phase=phase)

    def _call(self, calling: Array, actions: Array) -> Self:
        names = calling & (actions < FIRST_CALL)
        called = self.called | ints(names) << (actions * names)
        return replace(self, called=called, phase=np.where(calling, PLAY, self.phase))

    def _play(self, playing: Array, actions: Array) -> Self:
        call = actions - FIRST_CALL
        if some(playing & (call >= 0)):
            gives, names = playing & (call >= GIVE_JOKER), (call >= LEAD_JOKER) & (call < GIVE_JOKER)
            given = replace(self, ranking=np.where(gives, JOKER_GIVEN + call - GIVE_JOKER, self.ranking))
            named = np.where(names, call - LEAD_JOKER, NO_SUIT)
            after = given.play(playing & ~gives, np.where(names, JOKER, actions), named)
        else:
            after = self.play(playing, actions)
        revealed = (after.gone & ~self.gone & self.called) != 0
        caught = self.misere & (after.tricks > self.tricks) & (after.winner == self.bidder)
        side = self.side | ints(revealed) << self.turn
        return replace(after, side=side, phase=np.where(caught, DONE, after.phase))

    def made(self) -> Array:
        """Whether a finished deal's contract was made."""
        tricks = (self.taken * (self.side >> self.seats & 1)).sum(0)
        enough = np.where(self.misere, tricks == 0, tricks >= ladder.TRICKS[self.bid])
        return enough & (self.side > 0)

    def points(self) -> Array:
        rules, seats = self.rules, self.seats
        bidding_side = (self.side >> seats & 1) > 0
        value = ladder.VALUE[self.bid]
        slam = rules.slam & ~self.misere & ((self.taken * bidding_side).sum(0) == 10)
        stake = np.where(self.made(), np.maximum(value, slam * 250), -value)
        stake = np.where((rules.players == 5) & (bit_count(self.side) == 2), stake // 2, stake)

        odd = (self.taken * (seats & 1)).sum(0)
        by_team = np.where(seats % 2 == 1, odd, self.tricks - odd)
        tens = 10 * np.where(rules.players % 2 == 0, by_team, self.taken) * ~self.misere
        tens = np.where(
            rules.tens_stop, np.minimum(tens, np.maximum(rules.target - 10 - self.scores, 0)), tens
        )
        return np.where(bidding_side, stake, tens) * (seats < rules.players)

    def winners(self) -> Array:
        """By seat, whether a finished deal has won it the game."""
        rules = self.rules
        seated = self.seats < rules.players
        scores = self.scores + self.points()
        to_target = self.deals_left >= ENDLESS
        high = seated & to_target & (scores >= rules.target)
        by_bid = high & self.made() & ((self.side >> self.seats & 1) > 0)
        out = np.where(by_bid.any(0) | rules.must_make, by_bid, high)
        counted = (to_target & (scores <= -rules.target).any(0)) | (self.deals_left == 0)
        contenders = np.where(out.any(0), out, seated & counted)
        return contenders & (scores >= np.where(contenders, scores, -(10**9)).max(axis=0))
