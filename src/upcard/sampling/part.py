"""What sampling asks of a game. One in which no card changes hands needs only `RETRACING = Retracing()`."""

from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from upcard import catalog
from upcard.core.cards import Card, Hand, in_order
from upcard.core.dealt import Dealt


class Guess(NamedTuple):
    """A place for every card that the seat can't see."""

    hands: tuple[Hand, ...]
    """By seat, the cards that it holds and those that it has played."""
    buried: Hand
    """It has as many cards as `Retracing.buried` asked for."""
    spare: Hand
    """The other unseen cards, which are in no hand, in random order."""


class Opening(NamedTuple):
    """A deal up to its first lead."""

    dealt: Dealt
    actions: Sequence[str | None]
    """None is a call that the seat hasn't seen, for which any legal one will do."""


class Retracing:
    def barred(self, view: Any, seat: int) -> Collection[Card]:
        """Cards that a seat can't hold, beyond its voids. This only saves guesses that would fail."""
        return ()

    def buried(self, view: Any) -> int:
        """How many unseen cards are set apart as a burial, where one of `held_or_buried` may lie."""
        return 0

    def opening(self, view: Any, guess: Guess, rng: Random) -> Opening:
        """How the cards came to lie as guessed.

        Each way must be as likely as any other, and every guess must have the same number of ways.
        """
        _, extra = view.rules.deal_size(view.deal_number)
        dealt = Dealt(guess.hands, view.turned_up or in_order(guess.spare[:extra]))
        return Opening(dealt, [bid.action for bid in view.bids])

    def first_leaders(self, view: Any) -> Sequence[int]:
        """The seats that might lead to the first trick, for a player who has only seen their own cards."""
        return [view.turn]

    def for_hand_of(self, rules: Any, cards: int) -> Any:
        """Where the size of a hand varies, the rules of the rest of the game from a deal of this size."""
        return rules

    def plays(self, view: Any) -> Sequence[str]:
        """The actions from the first lead on."""
        return [card for _, card in view.plays]


def exchanged(hand: Hand, lost: Collection[Card], gained: Iterable[Card]) -> Hand:
    return in_order(card for card in (*hand, *gained) if card not in lost)


class SamplingPart(Protocol):
    """A game's `sampling` module."""

    RETRACING: Retracing


def retracing(game: str) -> Retracing:
    part: SamplingPart = catalog.part(game, "sampling")
    return part.RETRACING
