"""One deal of Spades."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from upcard.core.cards import CARDS, JOKER, JOKERS
from upcard.core.deal import Deal, Fields, Scores
from upcard.core.dealt import Dealt
from upcard.core.notation import read_card
from upcard.core.tricks import CardPlay
from upcard.core.view import Bid
from upcard.games.spades.rules.calls import BLIND_NIL, LOOK, NIL, NUMBER_BIDS, read_call, tricks_in
from upcard.games.spades.rules.scoring import account
from upcard.games.spades.rules.view import SpadesResult, SpadesView
from upcard.words import Message, msg

if TYPE_CHECKING:
    from upcard.games.spades.rules.options import SpadesRules


@dataclass(frozen=True, kw_only=True)
class SpadesDeal(Deal):
    rules: SpadesRules
    face_down: tuple[int, ...]
    """The seats that have yet to choose between blind nil and their cards, in the order they will."""
    bids: tuple[Bid, ...] = ()
    broken: bool = False

    @staticmethod
    def opening(rules: SpadesRules, number: int, dealer: int, scores: Scores, dealt: Dealt) -> Fields:
        order = rules.bidding_order(dealer)
        face_down = tuple(seat for seat in order if rules.may_go_blind(scores, seat))
        play, phase = (
            CardPlay.dealt(rules.ranking, dealt.hands, order[0]),
            "blind" if face_down else "bidding",
        )
        return {"play": play, "phase": phase, "turn": (face_down or order)[0], "face_down": face_down}

    def _partners_tricks(self, seat: int) -> int | None:
        partner = self.rules.partner_of(seat)
        return next((tricks_in(bid) for bidder, bid in self.bids if bid and bidder == partner), None)

    def _legal(self, seat: int) -> tuple[str, ...]:
        rules, hand = self.rules, self.play.hands[seat]
        if self.phase == "blind":
            return LOOK, BLIND_NIL
        if self.phase == "bidding":
            partners = self._partners_tricks(seat)
            owed = 0 if partners is None else rules.least_contract - partners
            return NUMBER_BIDS[max(owed, 0 if rules.nil else 1) : rules.tricks + 1]
        if self.play.trick or self.broken or not rules.break_spades:
            return self.play.followers() or hand
        return tuple(card for card in hand if not self._is_spade(card)) or hand

    def _is_spade(self, card: str) -> bool:
        return card in self.play.ranking.members["S"]

    def _changes(self, seat: int, action: str) -> Fields:
        if self.phase == "playing":
            return self._after_card(CARDS[action]) | {"broken": self.broken or self._is_spade(action)}
        bids, face_down = self.bids, self.face_down[1:]
        if action != LOOK:
            bids = (*bids, Bid(seat, action))
            face_down = tuple(other for other in face_down if other != self.rules.partner_of(seat))
        order = self.rules.bidding_order(self.dealer)
        to_bid = tuple(other for other in order if other not in dict(bids))
        phase = "blind" if face_down else "bidding" if to_bid else "playing"
        return {
            "bids": bids,
            "face_down": face_down,
            "phase": phase,
            "turn": (face_down or to_bid or order)[0],
        }

    def _read(self, text: str) -> str | None:
        card = read_card(text)
        if card == JOKER and text != JOKER and self.phase == "playing":
            # The word "joker" is plain enough from a hand that holds one.
            held = [joker for joker in JOKERS if joker in self.play.hands[self.play.turn]]
            return held[0] if len(held) == 1 else card
        return card or read_call(text)

    def _asking(self) -> Message:
        if self.phase == "blind":
            return msg("spades-rules-time-to-look")
        if self.phase == "bidding":
            least = max(int(self.legal[0]), 1)
            return msg("spades-rules-time-to-bid", nil=NIL in self.legal, least=least, most=self.rules.tricks)
        return super()._asking()

    def why_not(self, action: str) -> Message:
        if self.phase == "playing":
            return self._why_not_play(action)
        if self.phase == "bidding" and action == BLIND_NIL:
            return self._why_not_blind()
        if self.phase == "bidding" and action.isdigit():
            return self._why_not_bid(int(action))
        return self._asking()

    def _why_not_blind(self) -> Message:
        assert self.turn is not None
        if not self.rules.blind_nil:
            return msg("spades-rules-blind-not-played")
        if not self.rules.may_go_blind(self.scores, self.turn):
            return msg("spades-rules-blind-only-behind")
        return msg("spades-rules-blind-too-late")

    def _why_not_bid(self, tricks: int) -> Message:
        assert self.turn is not None
        rules, least = self.rules, int(self.legal[0])
        if tricks > rules.tricks:
            return msg("spades-rules-bid-too-high", most=rules.tricks)
        if not (tricks or rules.nil):
            return msg("spades-rules-nil-not-played", least=least)
        partners = self._partners_tricks(self.turn)
        return msg("spades-rules-bid-too-low", contract=rules.least_contract, partner=partners, least=least)

    def _why_not_play(self, action: str) -> Message:
        hand = self.play.hands[self.play.turn]
        if action == JOKER and any(joker in hand for joker in JOKERS):
            return msg("spades-rules-which-joker")
        if self.play.trick or action not in hand:
            return super().why_not(action)
        if CARDS[action].suit == "S":
            return msg("spades-rules-not-broken")
        return msg("spades-rules-counts-as-spade", card=action)

    def view(self, seat: int) -> SpadesView:
        hand = () if seat in self.face_down else self.play.hands[seat]
        return self._view(SpadesView, seat, hand=hand, bids=self.bids, broken=self.broken)

    def result(self) -> SpadesResult:
        bids, seats = {seat: bid for seat, bid in self.bids if bid}, range(self.rules.players)
        accounts = tuple(
            account(self.rules, seat, bids, self.play.taken, self.scores[seat]) for seat in seats
        )
        return SpadesResult(
            **self._scored(tuple(side.points for side in accounts)),
            trumps="S",
            bids=tuple(bids[seat] for seat in seats),
            _accounts=accounts,
        )
