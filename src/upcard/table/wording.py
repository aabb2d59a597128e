"""The forms that a game's words take at the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from upcard.table.messages import Label, Placing
from upcard.words import Template, Text, Value, msg, template, who

_WAITING_FOR_BIDS = msg("table-waiting-for-bids")
_WAITING_FOR_OTHERS = msg("table-waiting-for-others")
_YOUR_BID = msg("table-your-bid")
_CONFIRM_BID = msg("table-confirm-bid")
_PLAY = msg("table-play")
_TO_PLAY = template("table-to-play", "name")


class Names(NamedTuple):
    """The players' names by seat, and the seat that is being spoken to."""

    by_seat: Sequence[Text]
    listener: int

    def who(self, seat: int) -> Value:
        """The value for a sentence that has a `[you]` variant."""
        return who(self.by_seat, seat, self.listener)

    def of(self, seats: Sequence[int]) -> list[Text]:
        """What a watcher calls a side, in the `[none]` variant of a sentence's `ours`."""
        return [self.by_seat[seat] for seat in sorted(seats)]


@dataclass(frozen=True, kw_only=True)
class Call:
    """The words for one action that is not simply a card."""

    text: Text
    """As it is written, marked (see `upcard.table.messages`): "7♥"."""
    spoken: Text
    """As it is read out: "7 hearts"."""
    deed: Text
    """With its verb, marked: "Bid 7♥"."""
    said: Template
    """The sentence once it is made. Its blanks may be `who`, `call` for `spoken`, and `named`."""
    named: str | None = None
    """The card or suit that it names, if `said` needs that."""
    short: Text | None = None
    """For a narrow place, if `text` has more than six characters or so."""
    place: Placing = "main"
    value: int | None = None
    """The points to show on its button in a grid."""

    @property
    def brief(self) -> Text:
        return self.short or self.text

    @property
    def label(self) -> Label:
        return Label(text=self.brief, spoken=self.spoken)

    def made_by(self, seat: int, names: Names) -> Text:
        return self.said(who=names.who(seat), call=self.spoken, named=self.named)


@dataclass(frozen=True, kw_only=True)
class Calling:
    """A phase in which players make calls."""

    control: Literal["row", "words", "grid", "pack"]
    """See `upcard.table.messages.Decision`."""
    calls: Mapping[str, Call]
    """By action, in the order of their buttons."""
    prompt: Text
    """To the player who must call."""
    waiting: Template
    """To the others, with the blank `name`."""
    waiting_for_several: Text = _WAITING_FOR_BIDS
    title: Text = _YOUR_BID
    confirm: Text = _CONFIRM_BID


@dataclass(frozen=True, kw_only=True)
class Choosing:
    """A phase in which players choose cards to give up."""

    verb: Text
    """As in "Bury"."""
    prompt: Template
    """To the player who must choose, with the blank `count`."""
    confirm: Template
    """On the button, with the blank `count`."""
    title: Text
    waiting: Template
    """To the others, with the blank `name`."""
    done: Template
    """The sentence once the cards are chosen, with the blank `who`."""
    question: Template
    """To someone who tells of a hand from real life, with the blank `who`."""
    waiting_for_several: Text = _WAITING_FOR_OTHERS


@dataclass(frozen=True, kw_only=True)
class Playing:
    """The play of the cards."""

    calls: Mapping[str, Call] = field(default_factory=dict)
    """Any actions that are not simply a card. ``JK:H`` is a way to play the card before the colon."""
    verb: Text = _PLAY
    waiting: Template = _TO_PLAY


def plain_call(text: Text, said: Template, place: Placing = "main") -> Call:
    """A call that is written, read out and put on its button in the same words."""
    return Call(text=text, spoken=text, deed=text, said=said, place=place)


BIDS = template("table-bids", "who", "call")
IS_BIDDING = template("table-is-bidding", "name")
PASS = plain_call(msg("table-pass"), template("table-passes", "who"), "decline")


def number_bid(bid: str) -> Call:
    return Call(text=bid, spoken=bid, deed=msg("table-make-bid", bid=bid), said=BIDS)


def with_stops(items: Sequence[Text]) -> Text:
    """Sentences that have no full stop of their own, with one between each and the next."""
    return msg("table-with-stops", items=items) if len(items) > 1 else items[0]
