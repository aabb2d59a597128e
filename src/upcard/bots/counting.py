"""Card counting: what is still out, and the odds that a card holds a trick."""

from collections import Counter
from collections.abc import Iterable

from upcard.core.cards import JOKER, SUITS, Card, Hand
from upcard.core.view import View


class Count:
    """One seat's count of the cards that are still out.

    With `with_known_cards`, those known to be in other hands are among them. A card that a seat picked up is
    taken to be in its hand, until its play shows otherwise.
    """

    def __init__(self, view: View, *, with_known_cards: bool = False) -> None:
        self.view = view
        self.suit, self.strength = view.ranking.suit, view.ranking.strength
        self.trumps = view.ranking.trumps
        self.voids = view.voids()
        unseen = view.unseen()
        self.unseen = len(unseen)
        self.out: dict[str | None, list[int]] = {suit: [] for suit in (*SUITS, None, self.trumps)}
        for card in unseen:
            self.out[self.suit[card]].append(self.strength[card])
        pairs = zip(view.known_hands(), view.possibly_kept(), strict=True) if with_known_cards else ()
        hands = (sure + likely for sure, likely in pairs)
        self.known = {seat: cards for seat, cards in enumerate(hands) if cards and seat != view.seat}
        self.length = Counter(self.suit[card] for card in view.hand)

    def above(self, card: Card) -> int:
        """How many cards of its suit that are still out beat it."""
        suit, strength = self.suit[card], self.strength[card]
        higher = sum(other > strength for other in self.out[suit])
        for seat in self.known:
            higher += self._known_above(seat, suit, strength)
        return higher

    def _known_above(self, seat: int, suit: str | None, strength: int) -> int:
        return sum(self.suit[card] == suit and self.strength[card] > strength for card in self.known[seat])

    def below(self, card: Card) -> int:
        strength = self.strength[card]
        return sum(other <= strength for other in self.out[self.suit[card]])

    def mine(self, suit: str | None) -> Hand:
        """This seat's cards of a suit, from the top."""
        cards = self.view.ranking.of_suit(self.view.hand, suit)
        return tuple(sorted(cards, key=self.strength.__getitem__, reverse=True))

    def lacks(self, seat: int, cards: int) -> float:
        """The chance that a seat holds none of so many unseen cards."""
        others = self.unseen - self.view.hand_sizes[seat] + len(self.known.get(seat, ()))
        chance = 1.0
        for drawn in range(cards):
            chance *= max(0, others - drawn) / (self.unseen - drawn)
        return chance

    def has(self, seat: int, suit: str | None, above: int = 0) -> float:
        """The chance that a seat holds a card of this suit, stronger than ``above``."""
        if seat in self.known and self._known_above(seat, suit, above):
            return 1.0
        if suit in self.voids[seat]:
            return 0.0
        return 1 - self.lacks(seat, sum(strength > above for strength in self.out[suit]))

    def yet_to_play(self) -> list[int]:
        view = self.view
        played = {seat for seat, _ in view.trick.plays} if view.trick else set()
        done = {view.seat, *played, *view.sitting_out}
        return [seat for seat in range(view.rules.players) if seat not in done]

    def beats_trick(self, card: Card) -> bool:
        trick, power = self.view.trick, self.view.ranking.power
        return trick is None or power(card, trick.led) > power(trick.winning_card, trick.led)

    def holds(self, card: Card, rivals: Iterable[tuple[int, float]]) -> float:
        """The chance that a winning card stays winning. A rival is a seat, and its chance of trying."""
        led = self.view.trick.led if self.view.trick else self.suit[card]
        power = self.view.ranking.power(card, led)
        chance = 1.0
        for seat, keenness in rivals:
            beats = self.has(seat, led, power)
            if led != self.trumps and card != JOKER:
                # Without trumps, only the joker wins from outside the suit.
                ruffs = self.has(seat, self.trumps if self.trumps in SUITS else None, power)
                beats += (1 - self.has(seat, led)) * ruffs
            chance *= 1 - keenness * beats
        return chance
