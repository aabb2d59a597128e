"""What the seat to act can see, as a network's inputs, and its choices as the network's outputs."""

from abc import ABC, abstractmethod
from typing import ClassVar

import numpy as np

from upcard.bots.net.lanes import Lanes
from upcard.bots.net.sheet import Sheet
from upcard.bots.sim.arrays import Array, across, bit_count, clip, column, ints, pick
from upcard.bots.sim.batch import FIRST_CALL, PLAYED, Batch
from upcard.bots.sim.bits import NO_SUIT, TRUMP


class Sight(ABC):
    """`sheet` is built from the cards the seat may know; only `hidden` reads the others.

    The outputs are slots: `RANKS` for each lane, then `EXTRAS` for everything else. Touching
    cards are one choice, and share the slot of the lowest.
    """

    RANKS: ClassVar[int]
    EXTRAS: ClassVar[int]
    PLACES: ClassVar[int]  # The inputs for one hidden hand.
    MOST_SEATS: ClassVar[int]

    lanes: Lanes
    open_ranks: Array  # The legal cards, by lane.
    open_extras: Array

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.sheet = Sheet(len(batch.hands), len(batch))
        # Seats in the order they sit from the one to act, and which of those places are filled.
        self.around = (batch.turn + batch.seats) % batch.rules.players
        self.seated = batch.seats < batch.rules.players
        self._around = across(self.around)

    @classmethod
    def slots(cls) -> int:
        return 4 * cls.RANKS + cls.EXTRAS

    def by_place(self, by_seat: Array) -> Array:
        """Values by seat, turned so that the seat to act comes first."""
        return by_seat.reshape(-1)[self._around] * self.seated

    def by_seat(self, by_place: Array) -> Array:
        batch = self.batch
        return pick(by_place, (batch.seats - batch.turn) % batch.rules.players) * self.seated

    def one_hot(self, values: Array, low: int, high: int) -> None:
        self.sheet.table.bits(1 << clip(values, low, high) - low, high - low + 1)

    def steps(self, values: Array, count: int) -> Array:
        """Bit n is set where the value is over n."""
        return (1 << clip(values, 0, count)) - 1

    def note_cards(self, mine: Array, unseen: Array, winning: Array, marks: tuple[int, ...]) -> None:
        """The inputs that any trick-taking game needs. Cards come as lanes."""
        batch, lanes = self.batch, self.lanes
        table, seat = self.sheet.table, self.sheet.seat
        self.mine, self.unseen, self.winning = mine, unseen, winning
        length, out = bit_count(mine), bit_count(unseen)
        table.bits(mine, self.RANKS)
        table.bits(lanes.from_bottom(mine, 6), 6)
        table.bits((1 << length) - 1, 5)
        table.bits((1 << out) - 1, 4)
        table.number(length, 4)
        table.number(out, 6)
        # Only trumps and the suit led can win, and they are the first two lanes.
        table.bits(mine[:2] & winning[:2], 13)
        table.bits((1 << bit_count(mine[:2] & winning[:2])) - 1, 2)
        table.bits((1 << bit_count(mine[:2] & ~winning[:2])) - 1, 2)
        threats = bit_count(unseen[:2] & winning[:2])
        table.bits((1 << threats) - 1, 3)
        table.number(threats, 6)

        trump, following = TRUMP[batch.ranking], batch.played > 0
        trumped = following & ((batch.cards_of(trump) >> batch.best & 1) > 0)
        table.flags(trump == NO_SUIT, following & (batch.led == trump), trumped)
        table.bits(1 << batch.rules.players - 2, self.MOST_SEATS - 1)
        table.bits(1 << batch.played, self.MOST_SEATS)
        table.bits(self.steps(batch.size - batch.tricks - 1, 10), 10)
        waiting = batch.rules.players - bit_count(batch.out) - batch.played - 1
        table.bits(self.steps(waiting, 3), 3)

        seen = lanes.by_suit(self.by_place(batch.marks))
        seat.bits(seen, marks)
        seat.number(seen // PLAYED, 3)
        seat.flags(self.seated, self.seated & following & (self.around == batch.winner))

    def choices(self) -> Array:
        """Words for the slots that are worth considering: one for each lane, and one for the extras."""
        return np.concatenate([self.open_ranks & ~(self.open_ranks >> 1), self.open_extras[None]])

    def open(self) -> Array:
        """Slots by deals: which are choices."""
        choices = self.choices()
        cards = (choices[:4, None] >> column(self.RANKS) & 1).reshape(4 * self.RANKS, -1)
        return np.concatenate([cards, choices[4] >> column(self.EXTRAS) & 1]) > 0

    def winners(self) -> Array:
        """The slots of the first two lanes, by deals: which would take over the trick."""
        return (self.winning[:2, None] >> column(self.RANKS) & 1).reshape(2 * self.RANKS, -1) > 0

    def action(self, slot: Array) -> Array:
        """The action in each deal's slot."""
        extra = slot - 4 * self.RANKS
        card = self.lanes.card(np.minimum(slot // self.RANKS, 3), slot % self.RANKS)
        return np.where(extra < 0, card, self.extra_action(extra))

    def slot(self, action: Array) -> Array:
        """The slot of a legal action."""
        place = self.lanes.ranks(ints(action < FIRST_CALL) << (action & 63))
        # Adding carries the bit to just past the end of its run of touching cards.
        lowest = ((self.open_ranks + place) & ~self.open_ranks) >> 1 | place & ~self.open_ranks
        lowest = lowest * (place > 0)
        slot = ((bit_count(np.maximum(lowest - 1, 0)) + self.RANKS * column(4)) * (lowest > 0)).sum(0)
        return np.where((place > 0).any(0), slot, 4 * self.RANKS + self.action_extra(action))

    def extra_action(self, extra: Array) -> Array:
        return extra + FIRST_CALL

    def action_extra(self, action: Array) -> Array:
        return action - FIRST_CALL

    @abstractmethod
    def hidden(self) -> Sheet:
        """The cards the seat cannot see: for judging a position, never for choosing in it."""
