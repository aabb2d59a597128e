"""Card counting: what is still out, what is certain of the trick, and the odds that a card holds it."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import chain

from upcard.core.cards import JOKER, SUITS, Card, Hand
from upcard.core.view import View


class Count:
    """One seat's count of the cards that are still out.

    With `unseen_only` it leaves out the cards that were seen to go into other hands, or lie face up in them.
    """

    def __init__(self, view: View, *, unseen_only: bool = False) -> None:
        self.view, self.voids, self.unseen = view, view.voids(), view.unseen()
        self.suit, self.strength, self.trumps = view.ranking.suit, view.ranking.strength, view.ranking.trumps
        self.length = Counter(self.suit[card] for card in view.hand)
        self.known = {} if unseen_only else self._known()
        """By other seat. A card that it picked up is taken to be there, until its play shows otherwise."""
        self.out: Hand = tuple(dict.fromkeys(chain(self.unseen, *self.known.values())))
        self.unseen_in, self._out_in = self._strengths(self.unseen), self._strengths(self.out)
        done = {view.seat, *view.sitting_out, *dict(view.trick.plays if view.trick else ())}
        self.later = [seat for seat in range(view.rules.players) if seat not in done]
        """The seats still to play to the trick."""

    def _known(self) -> dict[int, Hand]:
        view = self.view
        hands = (
            (*sure, *(card for card in picked_up if card in self.possible[seat]))
            for seat, (sure, picked_up) in enumerate(
                zip(view.known_hands(), view.held_or_buried(), strict=True)
            )
        )
        return {seat: cards for seat, cards in enumerate(hands) if cards and seat != view.seat}

    def _strengths(self, cards: Hand) -> defaultdict[str | None, list[int]]:
        by_suit = defaultdict(list)
        for card in cards:
            by_suit[self.suit[card]].append(self.strength[card])
        return by_suit

    # What is certain.

    @cached_property
    def possible(self) -> tuple[Hand, ...]:
        return self.view.possible_hands()

    def mine(self, suit: str | None) -> Hand:
        """This seat's cards of a suit, from the top."""
        cards = self.view.ranking.of_suit(self.view.hand, suit)
        return tuple(sorted(cards, key=self.strength.__getitem__, reverse=True))

    def above(self, card: Card) -> int:
        """How many cards of its suit that are still out beat it."""
        strength = self.strength[card]
        return sum(other > strength for other in self._out_in[self.suit[card]])

    def below(self, card: Card) -> int:
        """How many unseen cards of its suit don't beat it."""
        strength = self.strength[card]
        return sum(other <= strength for other in self.unseen_in[self.suit[card]])

    def left_in_suit(self, card: Card) -> int:
        return len(self._out_in[self.suit[card]])

    def exposure(self, card: Card) -> float:
        """The share of its suit, among the cards still out, that is higher."""
        return self.above(card) / max(1, self.left_in_suit(card))

    def outranks(self, card: Card, other: Card) -> bool:
        return self.suit[card] == self.suit[other] and self.strength[card] > self.strength[other]

    def no_better(self, card: Card, than: Card) -> bool:
        """They are of one suit, and it is the lower or they are equals."""
        return self.suit[card] == self.suit[than] and self.above(card) >= self.above(than)

    def is_trump(self, card: Card) -> bool:
        return self.suit[card] == self.trumps

    def last_of_suit(self, card: Card) -> bool:
        return self.suit[card] is not None and self.mine(self.suit[card]) == (card,)

    def kind(self, card: Card) -> str:
        """Its suit, or else the key "trump" or "joker"."""
        return "trump" if self.is_trump(card) else self.suit[card] or "joker"

    def lacks(self, seat: int, suit: str | None) -> bool:
        return suit is not None and not self.view.ranking.of_suit(self.possible[seat], suit)

    def may_ruff(self, seat: int, lead: Card) -> bool:
        """The seat has none of the suit, and is not known to be out of trumps."""
        return seat in self.later and self.lacks(seat, self.suit[lead]) and not self.lacks(seat, self.trumps)

    def led(self, card: Card) -> str | None:
        return self.view.trick.led if self.view.trick else self.suit[card]

    def ahead(self, card: Card) -> bool:
        """It beats every card in the trick so far."""
        trick, power = self.view.trick, self.view.ranking.power
        return trick is None or power(card, trick.led) > power(trick.winning_card, trick.led)

    def stands(self, card: Card) -> bool:
        """No card that the players still to come might hold would beat it."""
        led, power = self.led(card), self.view.ranking.power
        return all(power(c, led) <= power(card, led) for seat in self.later for c in self.possible[seat])

    def wins(self, card: Card) -> bool:
        return self.ahead(card) and self.stands(card)

    # The odds.

    def has_none_of(self, seat: int, cards: int) -> float:
        """The chance that a seat holds none of so many unseen cards."""
        unseen, chance = len(self.unseen), 1.0
        others = unseen - self.view.hand_sizes[seat] + len(self.known.get(seat, ()))
        for drawn in range(cards):
            chance *= max(0, others - drawn) / (unseen - drawn)
        return chance

    def has(self, seat: int, suit: str | None, above: int = 0) -> float:
        """The chance that a seat holds a card of this suit, stronger than ``above``."""
        if any(self.suit[card] == suit and self.strength[card] > above for card in self.known.get(seat, ())):
            return 1.0
        if suit in self.voids[seat]:
            return 0.0
        return 1 - self.has_none_of(seat, sum(strength > above for strength in self.unseen_in[suit]))

    def holds(self, card: Card, rivals: Iterable[tuple[int, float]]) -> float:
        """The chance that a winning card stays winning. A rival is a seat, and its chance of trying."""
        led, chance = self.led(card), 1.0
        power = self.view.ranking.power(card, led)
        for seat, keenness in rivals:
            beats = self.has(seat, led, power)
            if led != self.trumps and card != JOKER:
                # Without trumps, only the joker wins from outside the suit.
                ruffs = self.has(seat, self.trumps if self.trumps in SUITS else None, power)
                beats += (1 - self.has(seat, led)) * ruffs
            chance *= 1 - keenness * beats
        return chance
