"""What the games share: a batch of deals, dealing, following suit and winning tricks."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields, replace
from typing import Any, Self

import numpy as np

from upcard.bots.sim.arrays import Array, bit_count, column, floats, ints, pick
from upcard.bots.sim.bits import BEATEN_BY, CARDS_OF, NO_SUIT, NO_TRUMPS, SUIT_OF, UNIT

BID, BURY, CALL, PLAY, DONE = range(5)

# Actions below this number are cards; the others are a game's calls.
FIRST_CALL = 64

# What a seat has been seen to do in a suit: the bits of that suit's lane in `marks`.
VOID, LED, DISCARDED, DUCKED, TOOK_OVER = 1, 2, 4, 8, 16
PLAYED = 1 << 8  # A count of cards, in four bits.


@dataclass(frozen=True)
class Rules:
    """House rules as arrays: of one entry for a whole batch, or of one entry a deal."""

    players: Array
    pack: Array


@dataclass(frozen=True, kw_only=True)
class Batch(ABC):
    """Deals in any phases. The last axis of every array is the deal; a first axis is the seat.

    A batch is never changed in place. `step` leaves finished deals as they are.
    """

    rules: Rules
    phase: Array
    turn: Array
    dealer: Array
    scores: Array  # By seat, as they stood before this deal.
    deals_left: Array  # After this one.
    hands: Array  # By seat.
    gone: Array  # Cards that all have seen leave play.
    ranking: Array
    size: Array  # Tricks in the deal.
    tricks: Array  # Tricks finished.
    taken: Array  # By seat.
    marks: Array  # By seat.
    out: Array  # A bit for each seat that sits out.
    # The trick in progress.
    played: Array
    led: Array
    best: Array
    winner: Array

    @abstractmethod
    def legal(self) -> tuple[Array, Array]:
        """The legal cards, and the legal calls counted from `FIRST_CALL`, as bits."""

    @abstractmethod
    def step(self, actions: Array) -> Self:
        """The deals after one legal action each."""

    @abstractmethod
    def points(self) -> Array:
        """What each seat scores. Meaningful for finished deals only."""

    def __len__(self) -> int:
        return len(self.turn)

    @property
    def seats(self) -> Array:
        return column(len(self.hands))

    @property
    def done(self) -> Array:
        return self.phase >= DONE

    @property
    def hand(self) -> Array:
        """The cards of the seat to act."""
        return pick(self.hands, self.turn)

    @property
    def position(self) -> Array:
        """How many seats speak before the one to act: 0 at the dealer's left."""
        return (self.turn - self.dealer - 1) % self.rules.players

    def arrays(self) -> dict[str, Array]:
        return {f.name: getattr(self, f.name) for f in fields(self) if f.name != "rules"}

    def take(self, deals: Array) -> Self:
        """The deals at these indices, which may repeat. The rules must be the same for the whole batch."""
        taken: dict[str, Any] = {name: array.take(deals, axis=-1) for name, array in self.arrays().items()}
        return replace(self, **taken)

    def cards_of(self, suit: Array) -> Array:
        return CARDS_OF[self.ranking * 5 + suit]

    def winning_cards(self) -> Array:
        """Every card that would take over the trick in progress; none before its lead."""
        return BEATEN_BY[(self.ranking * 5 + self.led) * 64 + self.best] * (self.played > 0)

    def play(self, playing: Array, cards: Array, named: Array | None = None) -> Self:
        """Plays a card in the deals marked `playing`. `named` is the suit a led joker calls, if any."""
        players = self.rules.players
        cards = cards * playing
        bit = ints(playing) << cards
        suit = SUIT_OF[self.ranking * 64 + cards]
        leads, follows = playing & (self.played == 0), playing & (self.played > 0)
        led = np.where(leads, suit if named is None else np.minimum(suit, named), self.led)
        beats = (self.winning_cards() & bit) != 0
        wins, off_suit = leads | beats, follows & (suit != led)
        winner = np.where(wins, self.turn, self.winner)

        in_led = leads * LED + off_suit * VOID + (follows & ~beats) * DUCKED
        in_own = (off_suit & ~beats) * DISCARDED + beats * TOOK_OVER
        lane = UNIT[suit] * playing
        mover = self.seats == self.turn
        marks = (self.marks | mover * (UNIT[led] * in_led | lane * in_own)) + mover * (lane * PLAYED)

        played = self.played + playing
        full = played == players - bit_count(self.out)
        tricks = self.tricks + full
        following = (self.turn + 1) % players
        following = (following + (self.out >> following & 1)) % players
        return replace(
            self,
            phase=np.where(tricks == self.size, DONE, self.phase),
            turn=np.where(full, winner, np.where(playing, following, self.turn)),
            hands=self.hands & ~bit,
            gone=self.gone | bit,
            tricks=tricks,
            taken=self.taken + (full & (self.seats == winner)),
            marks=marks,
            played=played * ~full,
            led=np.where(full, NO_SUIT, led),
            best=np.where(wins, cards, self.best),
            winner=winner,
        )


def deal_cards(rules: Rules, noise: Array, size: Array, seats: int) -> tuple[Array, Array]:
    """Hands by seat, and running masks of the stock: row n holds its top n cards, up to five.

    `noise` is 63 rows of uniform numbers below 1.
    """
    in_pack = rules.pack >> column(63) & 1
    shuffled = ints(np.argsort(noise - 2 * floats(in_pack), axis=0))
    bits = (ints(shuffled >= 0) << shuffled) & rules.pack
    running = np.concatenate([bits[:1] * 0, bits.cumsum(0)])
    cuts = pick(running, np.minimum(column(seats + 1), rules.players) * size)
    stock = pick(running, np.minimum(rules.players * size + column(6), 63))
    return cuts[1:] - cuts[:-1], stock - cuts[-1]


def opening(rules: Rules, hands: Array, dealer: Array) -> dict[str, Any]:
    """The shared fields as they stand before the first bid."""
    nothing = dealer * 0
    return {
        "rules": rules,
        "phase": nothing + BID,
        "turn": (dealer + 1) % rules.players,
        "dealer": dealer,
        "hands": hands,
        "gone": nothing,
        "ranking": nothing + NO_TRUMPS,
        "tricks": nothing,
        "taken": hands * 0,
        "marks": hands * 0,
        "out": nothing,
        "played": nothing,
        "led": nothing + NO_SUIT,
        "best": nothing,
        "winner": nothing,
    }
