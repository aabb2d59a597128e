"""The forms that a game's words take at the table, and the words that every game shares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from upcard.core.cards import CARDS, NO_TRUMPS, SUIT_NAMES, SUIT_SYMBOLS
from upcard.table.messages import Label, Placing


class Names(NamedTuple):
    """The players' names by seat, and the seat that is being spoken to."""

    by_seat: Sequence[str]
    listener: int


class Said(NamedTuple):
    """A sentence about a player, as said to that player and to anyone else."""

    you: str
    other: str
    """Has the blank ``{name}``."""

    def of(self, seat: int, names: Names, **blanks: object) -> str:
        sentence = self.you if seat == names.listener else self.other
        return sentence.format(name=names.by_seat[seat], **blanks)


@dataclass(frozen=True, kw_only=True)
class Call:
    """The words for one action that is not simply a card."""

    text: str
    """As it is written, marked (see `upcard.table.messages`): "7♥"."""
    spoken: str
    """As it is read out: "7 hearts"."""
    deed: str
    """With its verb, marked: "Bid 7♥"."""
    said: Said
    """Once it is made. It may have the blank ``{call}``, for `spoken`."""
    short: str | None = None
    """For a narrow place, if `text` has more than six characters or so."""
    place: Placing = "main"
    value: int | None = None
    """The points to show on its button in a grid."""

    @property
    def brief(self) -> str:
        return self.short or self.text

    @property
    def label(self) -> Label:
        return Label(text=self.brief, spoken=self.spoken)


@dataclass(frozen=True, kw_only=True)
class Calling:
    """A phase in which players make calls."""

    control: Literal["row", "words", "grid", "pack"]
    """See `upcard.table.messages.Decision`."""
    calls: Mapping[str, Call]
    """By action, in the order of their buttons."""
    prompt: str
    """To the player who must call."""
    waiting: str
    """To the others, with the blank ``{name}``."""
    waiting_for_several: str = "Waiting for the other bids"
    title: str = "Your bid"
    confirm: str = "Bid"


@dataclass(frozen=True, kw_only=True)
class Choosing:
    """A phase in which players choose cards to give up."""

    verb: str
    """As in "Bury"."""
    prompt: str
    """To the player who must choose, with the blank ``{cards}``: "3 cards"."""
    confirm: str
    """On the button, with the blank ``{count}``."""
    title: str
    waiting: str
    """To the others, with the blank ``{name}``."""
    done: Said
    waiting_for_several: str = "Waiting for the others"


@dataclass(frozen=True, kw_only=True)
class Playing:
    """The play of the cards."""

    calls: Mapping[str, Call] = field(default_factory=dict)
    """Any actions that are not simply a card. ``JK:H`` is a way to play the card before the colon."""
    verb: str = "Play"
    waiting: str = "{name} to play"


US, THEM = "Us", "Them"
BIDS_TOTAL = "Bids total {total}"
TRICKS_SO_FAR = "Tricks {us}–{them}"
YOUR_PARTNER = "Your partner"
READY, SITS_OUT = "Ready", "Sits out"
SITTING_OUT = "You sit this one out"
YOUR_LEAD, YOUR_TURN = "Your lead", "Your turn"
YOUR_FOLLOW = "Your turn: {suit} led"
YOUR_VOID = "No {suit}: play any card"
YOUR_ANY = "Joker led: play any card"
YOUR_BLIND = "Your turn: play your card unseen"
WE_SANK = "Your side has fallen to {floor} or below, which ends the game."
THEY_SANK = "They have fallen to {floor} or below, which ends the game."
SANK = Said(
    "You have fallen to {floor} or below, which ends the game.",
    "{name} has fallen to {floor} or below, which ends the game.",
)
DEALS = Said("You deal", "{name} deals")
HAS_BID = Said("You have bid", "{name} has bid")
BIDS = Said("You bid {call}", "{name} bids {call}")
PASS = Call(text="Pass", spoken="Pass", deed="Pass", said=Said("You pass", "{name} passes"), place="decline")


def count(number: int, thing: str) -> str:
    """As in "1 trick" and "2 tricks"."""
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def signed(points: int) -> str:
    """With a true minus sign."""
    return str(points).replace("-", "−")


def gain(points: int) -> str:
    """With a plus or a true minus sign."""
    return f"+{points}" if points > 0 else signed(points)


def card_name(card: str) -> str:
    """With figures for its number, as the page names cards: "10 of hearts"."""
    face = CARDS[card]
    if face.rank is None or face.suit is None or face.rank in ("J", "Q", "K", "A"):
        return face.name
    return f"{face.rank.replace('T', '10')} of {SUIT_NAMES[face.suit]}"


def in_signs(card: str) -> str:
    """As marked text: "10♥"."""
    face = CARDS[card]
    if face.rank is None or face.suit is None:
        return face.name
    return face.rank.replace("T", "10") + SUIT_SYMBOLS[face.suit]


def trumps_are(trumps: str) -> str:
    return "No trumps" if trumps == NO_TRUMPS else f"{SUIT_NAMES[trumps].capitalize()} are trumps"
