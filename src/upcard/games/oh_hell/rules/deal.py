"""One round of Oh Hell."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from upcard.core.cards import CARDS, Hand
from upcard.core.deal import Deal, Fields, Scores
from upcard.core.dealt import Dealt
from upcard.core.notation import NUMBERS, read_card, squeeze
from upcard.core.tricks import CardPlay, ranking
from upcard.core.view import Bid
from upcard.games.oh_hell.rules.view import OhHellResult, OhHellView
from upcard.words import Message, msg

if TYPE_CHECKING:
    from upcard.games.oh_hell.rules.options import OhHellRules

BLIND = "blind"


@dataclass(frozen=True, kw_only=True)
class OhHellDeal(Deal):
    rules: OhHellRules
    cards: int
    on_forehead: bool
    bids: tuple[int, ...] = ()
    """The bids are in the order made, from the dealer's left."""

    @staticmethod
    def opening(rules: OhHellRules, number: int, dealer: int, scores: Scores, dealt: Dealt) -> Fields:
        cards, trumps = rules.rounds[number]
        first, blind = (dealer + 1) % rules.players, rules.forehead and cards == 1
        play = CardPlay.dealt(ranking(dealt.extra[0].suit if dealt.extra else trumps), dealt.hands, first)
        return {"play": play, "phase": "bidding", "turn": first, "cards": cards, "on_forehead": blind}

    def _bidder(self, place: int) -> int:
        return (self.dealer + 1 + place) % self.rules.players

    def _legal(self, seat: int) -> tuple[str, ...]:
        if self.phase == "bidding":
            hooked = seat == self.dealer and self.rules.hooked(self.cards)
            barred = self.cards - sum(self.bids) if hooked else None
            return tuple([str(bid) for bid in range(self.cards + 1) if bid != barred])
        if self.on_forehead:
            return (BLIND,)
        return self.play.followers() or self._free_choice(self.play.hands[seat])

    def _free_choice(self, hand: Hand) -> Hand:
        """What a seat may play when it leads, or can't follow."""
        play, order = self.play, self.play.ranking
        if play.trick:
            return (self.rules.must_trump and order.of_suit(hand, order.trumps)) or hand
        if self.rules.break_trumps and not any(
            c.suit == order.trumps for t in play.tricks for _, c in t.plays
        ):
            return tuple(card for card in hand if card.suit != order.trumps) or hand
        return hand

    def _changes(self, seat: int, action: str) -> Fields:
        if self.phase == "playing":
            return self._after_card(self.play.hands[seat][0] if action == BLIND else CARDS[action])
        bids = (*self.bids, int(action))
        if seat != self.dealer:
            return {"bids": bids, "turn": self._bidder(len(bids))}
        places = {"dealers-left": 0, "dealer": -1, "highest-bidder": bids.index(max(bids))}
        leader = self._bidder(places[self.rules.first_lead])
        return {"bids": bids, "turn": leader, "phase": "playing", "play": self.play._replace(turn=leader)}

    def _read(self, text: str) -> str | None:
        word = squeeze(text)
        number = word.removeprefix("bid").removesuffix("tricks").removesuffix("trick")
        if number in ("nil", "none"):
            return "0"
        if number in NUMBERS:
            return str(NUMBERS[number])
        if re.fullmatch("[0-9]{1,9}", number):
            return str(int(number))
        return BLIND if word == BLIND else read_card(text)

    def _asking(self) -> Message:
        if self.phase == "bidding":
            return msg("oh-hell-rules-time-to-bid", most=self.cards)
        return msg("oh-hell-rules-play-blind") if self.on_forehead else super()._asking()

    def why_not(self, action: str) -> Message:
        if self.phase == "bidding" and action.isdigit():
            if int(action) > self.cards:
                return msg("oh-hell-rules-bid-too-high", most=self.cards)
            return msg("oh-hell-rules-hooked", bid=int(action), tricks=self.cards)
        if self.phase == "bidding" or self.on_forehead:
            return self._asking()
        play = self.play
        hand = play.hands[play.turn]
        if missing := self._why_not_held(hand, action):
            return missing
        if not (play.trick and play.trick.led):
            return msg("oh-hell-rules-not-broken")
        if play.followers():
            return play.ranking.why_follow(hand, play.trick.led, CARDS[action])
        return msg("oh-hell-rules-must-play-trump", led=play.trick.led)

    def _revealed_to(self, seat: int) -> tuple[int, ...]:
        return (seat,) if self.phase == "bidding" else self.play.seats

    def view(self, seat: int) -> OhHellView:
        hands = self.play.hands
        return self._view(
            OhHellView,
            seat,
            hand=() if self.on_forehead else hands[seat],
            shown=tuple(
                hand if self.on_forehead and other != seat else () for other, hand in enumerate(hands)
            ),
            bids=tuple(map(Bid._make, self._moves_seen_by(seat)[: len(self.bids)])),
            cards=self.cards,
            turned=self.dealt.extra[0] if self.dealt.extra else None,
        )

    def result(self) -> OhHellResult:
        players, play = self.rules.players, self.play
        bids = tuple(self.bids[(seat - self.dealer - 1) % players] for seat in range(players))
        points = tuple(map(self.rules.points, bids, play.taken))
        return OhHellResult(**self._scored(points), trumps=play.ranking.trumps, cards=self.cards, bids=bids)
