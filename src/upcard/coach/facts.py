"""What a seat can be sure of about its cards and the trick."""

from collections.abc import Iterable
from itertools import chain

from upcard.core.cards import Card, Hand
from upcard.core.view import View


class Facts:
    def __init__(self, view: View) -> None:
        self.view = view
        self.suit, self.strength = view.ranking.suit, view.ranking.strength
        self.trumps = view.ranking.trumps
        self.voids = view.voids()
        self.unseen = view.unseen()
        self._known, self._picked_up = view.known_hands(), view.possibly_kept()
        placed = [card for seat, cards in enumerate(self._known) if seat != view.seat for card in cards]
        self._unplaced = [card for card in self.unseen if card not in placed]
        self.out: Hand = (*self._unplaced, *placed, *chain(*self._picked_up))
        """Every card that another seat may hold."""
        done = {view.seat, *(seat for seat, _ in view.trick.plays)} if view.trick else {view.seat}
        done.update(view.sitting_out)
        self.later = [seat for seat in range(view.rules.players) if seat not in done]
        """The seats still to play to the trick."""

    def mine(self, suit: str | None) -> Hand:
        return self.view.ranking.of_suit(self.view.hand, suit)

    def may_hold(self, seat: int) -> Iterable[Card]:
        known = self._known[seat]
        if len(known) == self.view.hand_sizes[seat]:
            return known
        unplaced = (card for card in self._unplaced if self.suit[card] not in self.voids[seat])
        return (*known, *self._picked_up[seat], *unplaced)

    def lacks(self, seat: int, suit: str | None) -> bool:
        return suit is not None and all(self.suit[card] != suit for card in self.may_hold(seat))

    def led(self, card: Card) -> str | None:
        return self.view.trick.led if self.view.trick else self.suit[card]

    def ahead(self, card: Card) -> bool:
        """It beats every card in the trick so far."""
        trick, power = self.view.trick, self.view.ranking.power
        return trick is None or power(card, trick.led) > power(trick.winning_card, trick.led)

    def stands(self, card: Card) -> bool:
        """No card that the players still to come might hold would beat it."""
        led, power = self.led(card), self.view.ranking.power
        return all(power(c, led) <= power(card, led) for seat in self.later for c in self.may_hold(seat))

    def wins(self, card: Card) -> bool:
        return self.ahead(card) and self.stands(card)

    def above(self, card: Card) -> int:
        """How many higher cards of its suit the others might hold."""
        return sum(self.outranks(other, card) for other in self.out)

    def outranks(self, card: Card, other: Card) -> bool:
        return self.suit[card] == self.suit[other] and self.strength[card] > self.strength[other]

    def no_better(self, card: Card, than: Card) -> bool:
        """They are of one suit, and it is the lower or they are equals."""
        return self.suit[card] == self.suit[than] and self.above(card) >= self.above(than)

    def left_in_suit(self, card: Card) -> int:
        return sum(self.suit[other] == self.suit[card] for other in self.out)

    def exposure(self, card: Card) -> float:
        """The share of its suit, among the cards still out, that is higher."""
        return self.above(card) / max(1, self.left_in_suit(card))

    def is_trump(self, card: Card) -> bool:
        return self.suit[card] is not None and self.suit[card] == self.trumps

    def may_ruff(self, seat: int, lead: Card) -> bool:
        """The seat has none of the suit, and is not known to be out of trumps."""
        can_trump = any(map(self.is_trump, self.may_hold(seat)))
        return seat in self.later and self.lacks(seat, self.suit[lead]) and can_trump

    def last_of_suit(self, card: Card) -> bool:
        return self.suit[card] is not None and self.mine(self.suit[card]) == (card,)

    def kind(self, card: Card) -> str:
        """Its suit, or else the key "trump" or "joker"."""
        return "trump" if self.is_trump(card) else self.suit[card] or "joker"
