"""Two moves side by side: what is certain of them, and how the deal went after each in the play-outs."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from upcard.bots.counting import Count
from upcard.coach.findings import Outlook
from upcard.core.cards import CARDS, Card
from upcard.words import NAMELESS, Message, Text, msg, shown_name

SLIGHT = 0.04
"""A difference in a chance that is worth a mention."""
MARKED = 0.1
"""A difference in a chance that stands out among a whole hand's."""
_HOPELESS = 0.03
TRICK_WEIGHT = 0.3
"""What a trick counts for, beside a chance, in weighing one purpose against another."""


@dataclass(frozen=True, kw_only=True)
class PlayoutStats:
    """How the deal goes after one move, on average."""

    outlook: Outlook
    next_trick: Sequence[float]
    """By seat, as are the next three: the chance of taking the trick that is under way, or the first."""
    taken: Sequence[float]
    points: Sequence[float]
    made: Sequence[float]
    """The chance that the seat's own bid is made, or the contract is, whoever holds it."""
    own_tricks: Sequence[float]
    """The chance of each number of tricks for the seat alone, from none."""
    leads: Sequence[float]
    """The seat's lead over its opponents, in each play-out."""
    wins: Mapping[Card, float]
    """For each card in the hand, the chance that it takes a trick."""
    declaring: float
    """The chance that the seat's side gets the contract."""
    beats_them: float
    """The chance of beating the contract, if another side gets it."""

    @property
    def action(self) -> str:
        return self.outlook.move[0]

    @property
    def success(self) -> float:
        return self.outlook.success or 0.0

    @property
    def has_hope(self) -> bool:
        """The seat's aim may yet be reached, and so is worth a mention."""
        return self.success > _HOPELESS


@dataclass(frozen=True)
class Contrast:
    """The advised move and another, from one seat's view."""

    count: Count
    names: Sequence[Text]
    best: PlayoutStats
    other: PlayoutStats

    def name(self, seat: int) -> Text:
        """Another seat's, so a person who gave no name can't be called "you"."""
        name = self.names[seat]
        if name == NAMELESS:
            return msg("coach-the-player")
        return shown_name(name) if isinstance(name, str) else name

    def gain(self, measure: Callable[[PlayoutStats], float]) -> float:
        return measure(self.best) - measure(self.other)

    def more_made(self, seat: int) -> float:
        return self.best.made[seat] - self.other.made[seat]

    def more_tricks(self, *seats: int) -> float:
        return self.gain(lambda stats: sum(stats.taken[seat] for seat in seats))

    def more_now(self, *seats: int) -> float:
        """In the chance that one of these seats takes this trick."""
        return self.gain(lambda stats: sum(stats.next_trick[seat] for seat in seats))

    def more_wins(self, card: Card) -> float:
        return self.best.wins[card] - self.other.wins[card]

    @property
    def of_cards(self) -> bool:
        """Each move is simply a card to the trick."""
        return self.count.view.step.kind == "card" and {self.best.action, self.other.action} <= CARDS.keys()

    @property
    def card(self) -> Card:
        return CARDS[self.best.action]

    @property
    def rival(self) -> Card:
        return CARDS[self.other.action]

    @property
    def rival_name(self) -> Message:
        """The rival card, without its suit where that is the best card's: "the queen"."""
        alike = self.rival.suit == self.card.suit and self.count.suit[self.rival] == self.rival.suit
        return msg("coach-rival", card=self.rival, short=alike)

    @property
    def same_suit(self) -> bool:
        return self.count.suit[self.card] == self.count.suit[self.rival]

    @property
    def higher(self) -> bool:
        return self.count.strength[self.card] > self.count.strength[self.rival]


class Fallback(NamedTuple):
    """A clause that is true but teaches little. It is said only if no other move gives a better one."""

    message: Message


Clause: TypeAlias = Message | Fallback


def fallbacks_if(condition: bool, clauses: Iterable[Message]) -> Iterable[Clause]:
    return map(Fallback, clauses) if condition else clauses


class Purpose(NamedTuple):
    """Something that a seat may want."""

    situation: Message | None
    """What makes the seat want it: "you need two more tricks"."""
    clauses: Iterable[Clause]
    """How the best move, called "this", serves it better than the other, the most telling first.

    Each says only what is certain from the view, or what the play-outs show.
    """
    gain: float = 0
    """How much better it was served in the play-outs, as a chance."""
    obvious: bool = True
    """Anyone in this seat would want it. Any other purpose is named only where the play-outs show a gain."""
