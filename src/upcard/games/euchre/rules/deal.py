"""One hand of Euchre: making trumps, the dealer's discard and the play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from upcard.core.cards import CARDS, Card, Hand, in_order, without
from upcard.core.deal import Deal, Fields, Scores
from upcard.core.dealt import Dealt
from upcard.core.notation import read_card
from upcard.core.tricks import CardPlay, ranking, with_bowers
from upcard.core.view import Bid
from upcard.games.euchre.rules import scoring
from upcard.games.euchre.rules.bidding import ROUND, Bidder, low_cards
from upcard.games.euchre.rules.calls import (
    ALONE,
    MAKINGS,
    PASS,
    SWAP,
    SWAPPED,
    Making,
    offered_by,
    read_bower,
    read_call,
)
from upcard.games.euchre.rules.view import EuchreResult, EuchreView
from upcard.words import Message, msg

if TYPE_CHECKING:
    from upcard.games.euchre.rules.options import EuchreRules

_ASKING = {
    "swapping": msg("euchre-rules-time-to-swap"),
    "defending": msg("euchre-rules-time-to-defend"),
    "burying": msg("euchre-rules-time-to-discard"),
    "playing": msg("core-time-to-play"),
}


def _left_of(seat: int) -> int:
    return (seat + 1) % 4


def _partner_out(play: CardPlay, seat: int) -> CardPlay:
    return play._replace(seats=tuple(other for other in play.seats if other != (seat + 2) % 4))


@dataclass(frozen=True, kw_only=True)
class EuchreDeal(Deal):
    rules: EuchreRules
    bids: tuple[Bid, ...] = ()
    passes: int = 0
    """Only the passes before trumps were made count."""
    maker: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    buried: Hand = ()
    swapped: Hand = ()

    @staticmethod
    def opening(rules: EuchreRules, number: int, dealer: int, scores: Scores, dealt: Dealt) -> Fields:
        play = CardPlay.dealt(ranking(), dealt.hands, _left_of(dealer))
        return {"play": play, "phase": "bidding", "turn": play.turn}

    @property
    def turned(self) -> Card:
        return self.dealt.extra[0]

    def _bidder(self, seat: int) -> Bidder:
        hand, offered = self.play.hands[seat], offered_by(self.turned)
        return Bidder(self.rules, hand, offered, self.passes, swap_taken=bool(self.swapped))

    def _legal(self, seat: int) -> tuple[str, ...]:
        hand = self.play.hands[seat]
        if self.phase == "playing":
            return self.play.followers() or hand
        if self.phase == "bidding":
            return self._bidder(seat).legal()
        if self.phase == "defending":
            return PASS, ALONE
        return low_cards(hand) if self.phase == "swapping" else hand

    def _changes(self, seat: int, action: str) -> Fields:
        if self.phase == "playing":
            return self._after_card(CARDS[action])
        if self.phase == "burying":
            play = self.play.with_hand(seat, without(self.play.hands[seat], action))
            return {"play": play, "buried": (CARDS[action],), "phase": "playing", "turn": play.turn}
        if self.phase == "swapping":
            return self._swapped(seat, CARDS[action])
        changes = self._defended(seat, action) if self.phase == "defending" else self._called(seat, action)
        return {"bids": (*self.bids, Bid(seat, action)), **changes}

    def _called(self, seat: int, call: str) -> Fields:
        if call == SWAP:
            return {"phase": "swapping"}
        if call == PASS and self.passes + 1 == 2 * ROUND:
            return {"passes": self.passes + 1, "phase": "over", "turn": None}
        if call == PASS:
            return {"passes": self.passes + 1, "turn": _left_of(seat)}
        trumps, alone = MAKINGS[call]
        play = self.play._replace(ranking=with_bowers(trumps))
        play = _partner_out(play, seat) if alone else play
        made = {"maker": seat, "alone": alone}
        if alone and self.rules.defend_alone:
            return {**made, "play": play, "phase": "defending", "turn": _left_of(seat)}
        return {**made, **self._settled(play, seat, alone)}

    def _defended(self, seat: int, call: str) -> Fields:
        assert self.maker is not None
        if call == ALONE:
            return {"lone_defender": seat, **self._settled(_partner_out(self.play, seat), self.maker, True)}
        if seat == _left_of(self.maker):
            return {"turn": (seat + 2) % 4}
        return self._settled(self.play, self.maker, True)

    def _settled(self, play: CardPlay, maker: int, alone: bool) -> Fields:
        """Once it is known who plays, the dealer picks up or the first card is led."""
        leader = _left_of(maker if alone and self.rules.loners_left_leads else self.dealer)
        while leader not in play.seats:
            leader = _left_of(leader)
        play = play._replace(turn=leader)
        if self.passes >= ROUND or self.dealer not in play.seats:
            return {"play": play, "phase": "playing", "turn": leader}
        six = in_order((*play.hands[self.dealer], self.turned))
        return {"play": play.with_hand(self.dealer, six), "phase": "burying", "turn": self.dealer}

    def _swapped(self, seat: int, card: Card) -> Fields:
        hand, swapped = without(self.play.hands[seat], card), (*self.swapped, card)
        if len(swapped) < SWAPPED:
            return {"play": self.play.with_hand(seat, hand), "swapped": swapped}
        unseen = set(self.rules.cards).difference(*self.dealt.hands, self.dealt.extra)
        play = self.play.with_hand(seat, in_order((*hand, *unseen)))
        return {"play": play, "swapped": swapped, "phase": "bidding"}

    def _read(self, text: str) -> str | None:
        offered = offered_by(self.turned)
        first_round = self.phase == "bidding" and self.passes < ROUND
        bare_alone = Making(offered, alone=True).written if first_round else ALONE
        return read_card(text) or read_bower(text, self._trumps) or read_call(text, offered, bare_alone)

    def _asking(self) -> Message:
        if self.phase != "bidding":
            return _ASKING[self.phase]
        if self.passes < ROUND:
            return msg("euchre-rules-time-to-order")
        example = next(MAKINGS[call] for call in self.legal if call in MAKINGS)
        return msg("euchre-rules-time-to-name", call=example.name, passable=PASS in self.legal)

    def why_not(self, action: str) -> Message:
        assert self.turn is not None
        if self.phase == "playing":
            return super().why_not(action)
        if self.step.kind == "cards":
            missing = self._why_not_held(self.play.hands[self.turn], action)
            return missing or msg("euchre-rules-swap-only-low")
        if self.phase == "defending" or action in CARDS:
            return self._asking()
        if action == ALONE:
            return msg("euchre-rules-alone-needs-suit", asking=self._asking())
        return self._bidder(self.turn).objection(action) or self._asking()

    @property
    def _trumps(self) -> str | None:
        return None if self.maker is None else self.play.ranking.trumps

    def view(self, seat: int) -> EuchreView:
        return self._view(
            EuchreView,
            seat,
            bids=self.bids,
            trumps=self._trumps,
            sitting_out=tuple(other for other in range(self.rules.players) if other not in self.play.seats),
            turned=self.turned,
            maker=self.maker,
            alone=self.alone,
            lone_defender=self.lone_defender,
            buried=self.buried if seat == self.dealer else (),
            swapped=self.swapped,
        )

    def result(self) -> EuchreResult:
        maker, taken = self.maker, self.play.taken
        if maker is None:
            points, made = (0,) * self.rules.players, None
        else:
            points = scoring.points(maker, taken, self.alone, self.lone_defender is not None)
            made = points[maker] > 0
        return EuchreResult(
            **self._scored(points),
            trumps=self._trumps,
            turned=self.turned,
            maker=maker,
            alone=self.alone,
            lone_defender=self.lone_defender,
            made=made,
        )
