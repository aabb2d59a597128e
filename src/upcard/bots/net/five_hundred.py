"""What a Five Hundred network sees, and which bids it may think of."""

import numpy as np

from upcard.bots.net import open_hand
from upcard.bots.net.lanes import Lanes
from upcard.bots.net.sheet import Sheet
from upcard.bots.net.sight import Sight
from upcard.bots.sim import ladder
from upcard.bots.sim.arrays import Array, bit_count, clip, column, ints, pick, some
from upcard.bots.sim.batch import BID, CALL, FIRST_CALL, PLAY
from upcard.bots.sim.bits import (
    BOWER_TRUMPS,
    CARDS_OF,
    JACK,
    JOKER,
    JOKER_BIT,
    JOKER_GIVEN,
    NO_SUIT,
    TRUMP,
    UNIT,
)
from upcard.bots.sim.five_hundred import BID_SUIT, ENDLESS, FiveHundred
from upcard.bots.sim.ladder import GIVE_JOKER, LEAD_JOKER, MISERE, OPEN_MISERE, PASS

# The extra slots are the calls, with their suits in the order of the lanes; then the joker itself.
PLAIN_JOKER = len(ladder.CALLS)
_EVERY_LEVEL = sum(1 << 5 * level for level in range(5))
_SUIT_BIDS = 0b11110 * _EVERY_LEVEL
_ACES = int(UNIT.sum())

# Calls that name a suit come in fours: a call's place in its four, and that it is `first + stride * suit`.
_PLACE, _FIRST, _STRIDE = np.array([(0, call, 0) for call in range(PLAIN_JOKER + 1)], dtype=np.int64).T.copy()
for _start, _stride in [*((bid, -1) for bid in range(1, MISERE, 5)), (LEAD_JOKER, 1), (GIVE_JOKER, 1)]:
    _four = slice(_start, _start + 4)
    _PLACE[_four], _FIRST[_four], _STRIDE[_four] = range(4), _start + 3 * (_stride < 0), _stride


def _lowest(ranks: Array) -> Array:
    return np.int64(1) << np.frexp(ranks)[1] >> 1


def trumps_held(hand: Array) -> Array:
    """By suit: the cards that would be trumps if it were."""
    suits = column(4)
    return hand & CARDS_OF[(BOWER_TRUMPS + suits) * 5 + suits]


def natural_bids(batch: FiveHundred, hand: Array) -> Array:
    """The calls that mean what they say, so that no private code can grow.

    A suit needs four trumps, or three if no suit has more, or two in a suit that partner bid.
    No trumps needs two of the aces and joker, or one and a bid from partner.
    A partner's bid that would win the game is left to stand.
    """
    suits = column(4)
    partners = (batch.team(batch.turn) >> batch.seats & 1) * (batch.seats != batch.turn)
    supported = ((batch.marks * partners)[:, None] >> 16 * suits + BID_SUIT & 1).sum(0) > 0
    length = bit_count(trumps_held(hand))
    shown = (length >= 4) | (length == length.max(axis=0)) | (supported & (length >= 2))
    encouraged = supported.any(0) | ((batch.other_bids * partners & 1).sum(0) > 0)
    stoppers = bit_count(hand & (_ACES | JOKER_BIT)) + encouraged
    strains = (ints(shown) << 3 - suits).sum(0) + (stoppers >= 2) * 16
    bids: Array = strains * _EVERY_LEVEL << 1 | 3 << MISERE

    rules, value = batch.rules, ladder.VALUE[batch.bid]
    goes_out = (pick(batch.scores, batch.turn) + value >= rules.target) & (batch.deals_left >= ENDLESS)
    only_inkle = rules.inkles & (ladder.TRICKS[batch.bid] == 6)
    by_partner = (partners * (batch.seats == batch.bidder)).sum(0) > 0
    return np.where(by_partner & goes_out & ~only_inkle, 0, bids) | 1 << PASS


class FiveHundredSight(Sight):
    RANKS, EXTRAS, PLACES, MOST_SEATS = 18, PLAIN_JOKER + 1, 4 * 18 + 1, 6
    batch: FiveHundred

    def __init__(self, batch: FiveHundred) -> None:
        super().__init__(batch)
        hand, bidding = batch.hand, batch.phase == BID
        declaring = (batch.turn == batch.bidder) & ~bidding
        buried = batch.kitty * declaring
        shown = pick(batch.hands, np.maximum(batch.bidder, 0)) * (batch.exposed & ~declaring)
        best = ints(batch.played > 0) << batch.best
        unseen = batch.rules.pack & ~(batch.gone | hand | buried | shown)
        # In the auction the other jack of its colour counts towards a suit.
        other_jacks = (hand >> 16 * (column(4) ^ 1) + JACK & 1) * bidding
        lanes = self.lanes = Lanes(batch, hand, hand | unseen | shown | best, favour=other_jacks, bowers=True)
        cards, calls = batch.legal()
        masks = np.array([hand, unseen, batch.winning_cards(), cards, shown, batch.called])
        ranks = lanes.ranks(masks)
        self.open_ranks = ranks[3]
        self.note_cards(ranks[0], ranks[1], ranks[2], marks=(0, 1, 2, 3, 4, 5, 6, 7))

        table = self.sheet.table
        table.bits(lanes.from_bottom(ranks[4], 10), 10)
        table.number(bit_count(ranks[4]), 3)
        table.number(bit_count(lanes.by_suit(buried)), 2)
        table.bits(np.minimum(ranks[5], 1) + (ranks[5] > 1), 2)
        # Without trumps the joker is in no lane.
        self._loose = ladder.SUIT[batch.bid * ~bidding] == NO_SUIT
        self.joker_unseen = self._loose & ((unseen & JOKER_BIT) != 0)
        table.bits((np.array([hand, unseen, shown, best]) >> JOKER) * self._loose & 1, 1)
        table.flags(lanes.suits == batch.ranking - JOKER_GIVEN, batch.exposed)
        self._note_contract(hand)
        self._note_game()

        if some(bidding):
            bids = calls & natural_bids(batch, hand)
            by_lane = (bids >> 4 - lanes.suits & _EVERY_LEVEL) << 1 + column(4)
            calls = np.where(bidding, bids & ~_SUIT_BIDS | by_lane.sum(0), calls)
        self._note_auction(hand * bidding, calls * bidding, pick(other_jacks, lanes.suits))
        self._note_open_hand(ranks[4])
        if some(calls >= 1 << LEAD_JOKER):
            by_lane = (calls >> LEAD_JOKER >> lanes.suits & 0b10001) << column(4)
            calls = calls & (1 << LEAD_JOKER) - 1 | by_lane.sum(0) << LEAD_JOKER
        self.open_extras = calls | (cards >> JOKER & 1) * self._loose << PLAIN_JOKER
        if some(batch.phase == CALL):  # A partner is sought by the best card missing in a suit.
            missing = self.open_ranks & self.unseen
            self.open_ranks = np.where(batch.phase == CALL, missing & -missing, self.open_ranks)

    def _note_contract(self, hand: Array) -> None:
        batch, table, seat = self.batch, self.sheet.table, self.sheet.seat
        bidding, playing = batch.phase == BID, batch.phase == PLAY
        side = np.where(bidding, batch.team(np.maximum(batch.bidder, 0)) * (batch.bidder >= 0), batch.side)
        side = side | ints((hand & batch.called) != 0) << batch.turn
        declarers = self.seated & ((side >> self.around & 1) > 0)
        team = self.seated & ((batch.team(batch.turn) >> self.around & 1) > 0)
        friends = np.where(bidding | (side == 0), team, self.seated & (declarers == declarers[0]))
        present = self.seated & ((batch.out >> self.around & 1) == 0)
        waiting = present & playing & (present.cumsum(0) <= present.sum(0) - batch.played)
        taken = self.by_place(batch.taken)
        is_bidder = self.seated & (self.around == batch.bidder)
        seat.flags(is_bidder, declarers, friends, present, waiting)
        seat.number(taken, 4)

        winning = (self.around == batch.winner) & (batch.played > 0)
        table.flags((winning & friends).any(0), (winning & is_bidder).any(0), (waiting & is_bidder).any(0))
        table.flags((batch.called & ~batch.gone) != 0, batch.misere, batch.bid == OPEN_MISERE)
        table.flags(batch.misere & ~bidding & declarers[0], batch.misere & ~bidding & ~declarers[0])
        table.bits(1 << batch.phase, 4)
        table.bits(self.steps(batch.to_bury, 5), 5)
        tricks, won = ladder.TRICKS[batch.bid], (taken * declarers).sum(0)
        for_tricks = ~bidding & (tricks > 0)
        table.bits(self.steps(tricks - 5, 5), 5)
        table.bits(ints(for_tricks) << np.maximum(tricks - won, 0), 11)
        table.bits(ints(for_tricks) << np.maximum(11 - tricks - (batch.tricks - won), 0), 6)
        table.flags(playing & (won == batch.tricks))
        table.number(ladder.VALUE[batch.bid], 300)

    def _note_auction(self, hand: Array, bids: Array, other_jacks: Array) -> None:
        batch, table, seat = self.batch, self.sheet.table, self.sheet.seat
        rules, bidding = batch.rules, batch.phase == BID
        seat.bits(self.by_place(batch.other_bids), 6)
        seat.flags(self.seated & bidding & ((batch.passed >> self.around & 1) > 0))
        suit = ladder.SUIT[batch.bid]
        table.flags(bidding & (self.lanes.suits == suit), bidding & (suit == NO_SUIT), other_jacks)
        table.number((3 - self.lanes.suits) * bidding, 3)
        table.bits(bids >> 1 + column(5), (0, 5, 10))
        table.bits(ints(bidding) << batch.position, self.MOST_SEATS)
        table.flags(batch.raising)
        length = (bit_count(self.lanes.by_suit(hand & ~JOKER_BIT)) + other_jacks) + (hand >> JOKER & 1)
        table.bits(self.steps(length - 3, 4), 4)

        auction = (rules.one_call, rules.inkles, rules.may_raise, ~rules.pass_final, rules.all_pass_plays)
        table.flags(*(rule & bidding for rule in (*auction, rules.misere_above_eight)))
        table.bits(ints(bidding) << rules.misere, (0, 2))
        table.bits(1 << rules.joker_calls, (1, 2))
        table.flags(
            rules.joker_forced, rules.joker_given, rules.shown_late, rules.kitty_size > 3, ~rules.slam
        )

    def _note_game(self) -> None:
        batch, table, seat = self.batch, self.sheet.table, self.sheet.seat
        rules, endless = batch.rules, batch.deals_left >= ENDLESS
        scores = self.by_place(batch.scores)
        to_win = np.where(endless, clip(rules.target - scores, 0, 1200), 1200)
        to_lose = np.where(endless, clip(rules.target + scores, 0, 1200), 1200)
        value = ladder.VALUE[batch.bid]
        seat.number((500 - to_win) * self.seated, 400)
        seat.number(clip(scores - scores[0], -800, 800) * self.seated, 500)
        seat.flags(self.seated & (value >= to_win) & (value > 0), self.seated & (value >= to_lose))

        rivals = self.seated & ((batch.team(batch.turn) >> self.around & 1) == 0)
        table.bits(self.steps((530 - to_win[0]) // 20, 25) * (batch.phase == BID), 25)
        table.bits(self.steps((580 - to_lose[0]) // 60, 8), 8)
        table.bits(self.steps(((500 - to_win) * rivals).max(axis=0) // 80, 6), 6)
        table.bits(self.steps(((500 - to_lose) * rivals).max(axis=0) // 100, 4), 4)
        table.bits(self.steps(4 - batch.deals_left, 4), 4)
        table.flags(~endless, ~rules.must_make, rules.tens_stop)

    def _note_open_hand(self, shown: Array) -> None:
        table, is_open = self.sheet.table, some(shown)
        for cards in (self.mine, self.unseen):
            table.bits(open_hand.undercuts(self.lanes, cards, shown) if is_open else shown, open_hand.ROUNDS)
        table.bits(
            np.minimum(shown, 1) + 2 * (bit_count(self.mine) < bit_count(shown)) if is_open else shown, 2
        )
        table.flags((shown[0] > 0) & (shown[0] & ~self.winning[0] == 0))

    def choices(self) -> Array:
        """Of trumps that would do the same in this trick, only the lowest: the others are just waste."""
        choices, batch = super().choices(), self.batch
        following = (batch.played > 0) & (TRUMP[batch.ranking] != NO_SUIT)
        last = batch.played + 1 == batch.rules.players
        losers, winners = choices[0] & ~self.winning[0], choices[0] & self.winning[0]
        thrifty = _lowest(losers) | np.where(last, _lowest(winners), winners)
        choices[0] = np.where(following, thrifty, choices[0])
        return choices

    def extra_action(self, extra: Array) -> Array:
        lane, first, stride = (table[np.maximum(extra, 0)] for table in (_PLACE, _FIRST, _STRIDE))
        call = first + stride * pick(self.lanes.suits, lane)
        return np.where(extra == PLAIN_JOKER, JOKER, call + FIRST_CALL)

    def action_extra(self, action: Array) -> Array:
        call = action - FIRST_CALL
        place, first, stride = (table[np.maximum(call, 0)] for table in (_PLACE, _FIRST, _STRIDE))
        lane = ((self.lanes.suits == (call - first) * stride) * column(4)).sum(0)
        return np.where(call < 0, PLAIN_JOKER, np.where(stride == 0, call, call - place + lane))

    def hidden(self) -> Sheet:
        hands = self.by_place(self.batch.hands)[1:]
        sheet = Sheet(len(hands), len(self.batch))
        sheet.seat.bits(self.lanes.ranks(hands), self.RANKS)
        sheet.seat.flags(self._loose & ((hands & JOKER_BIT) != 0))
        return sheet
