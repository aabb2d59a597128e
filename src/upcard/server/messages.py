"""What a friends' table adds to the protocol of ``upcard.table.messages``.

A page opens with ``Hello``. Each later message gets one ``Done`` or ``Refusal``, in order, after whatever
it caused, unless a ``Goodbye`` comes first. The page's TypeScript types are generated from these classes.
"""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from upcard.guide.parts import Guide
from upcard.table.house_rules import RulesForm
from upcard.table.messages import Act, Finish, Refusal, Undo, Update
from upcard.words import Text

PROTOCOL = 3

Reaction: TypeAlias = Literal["well-played", "thanks", "oops", "ouch", "laugh", "good-game"]

# From a page.


@dataclass(kw_only=True, slots=True)
class Hello:
    type: Literal["hello"] = "hello"
    protocol: int
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,128}$")]
    """Who this is: the host's token, or random text that the page made for this table and keeps."""


@dataclass(kw_only=True, slots=True)
class Sit:
    """Take a seat, move to another, or change one's name."""

    type: Literal["sit"] = "sit"
    name: str
    cut: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
    """This page's own randomness, made after it saw the commitment."""
    seat: int | None = None
    """Null to stay put, or to take the first free seat."""
    swap_with: str | None = None
    """The name of the person in that seat, if there is one."""


@dataclass(kw_only=True, slots=True)
class Unseat:
    """Before the deal, anyone may get up, and the host may free another's seat."""

    type: Literal["unseat"] = "unseat"
    name: str


@dataclass(kw_only=True, slots=True)
class SetBot:
    type: Literal["set-bot"] = "set-bot"
    seat: int | None
    """Null for every seat."""
    level: str


@dataclass(kw_only=True, slots=True)
class SetRules:
    type: Literal["set-rules"] = "set-rules"
    preset: str
    options: dict[str, object]
    name: str = ""
    """What the host has saved these rules as."""


@dataclass(kw_only=True, slots=True)
class DescribeRules:
    """Asks for the rules picker's form, which a page without the engine can't work out."""

    type: Literal["describe-rules"] = "describe-rules"
    preset: str
    options: dict[str, object]


@dataclass(kw_only=True, slots=True)
class SetTimer:
    type: Literal["set-timer"] = "set-timer"
    seconds: int | None


@dataclass(kw_only=True, slots=True)
class StandIn:
    """Have a bot play for someone who is away, until they return, or stop it."""

    type: Literal["stand-in"] = "stand-in"
    seat: int
    on: bool


@dataclass(kw_only=True, slots=True)
class Consent:
    """Answer the request to undo that was made on this revision."""

    type: Literal["consent"] = "consent"
    revision: int
    agree: bool


@dataclass(kw_only=True, slots=True)
class TakeSeat:
    """With the code that the signal ``offer-seat`` gave the old browser."""

    type: Literal["take-seat"] = "take-seat"
    code: Annotated[str, Field(pattern=r"^[0-9a-f]{1,64}$")]


@dataclass(kw_only=True, slots=True)
class ClaimSeat:
    """Ask the players for the seat of someone who is away, having lost its browser."""

    type: Literal["claim-seat"] = "claim-seat"
    seat: int


@dataclass(kw_only=True, slots=True)
class AnswerClaim:
    type: Literal["answer-claim"] = "answer-claim"
    seat: int
    agree: bool


@dataclass(kw_only=True, slots=True)
class React:
    type: Literal["react"] = "react"
    reaction: Reaction


@dataclass(kw_only=True, slots=True)
class Signal:
    """``deal`` starts the game, and ``close`` gives up an unfinished one. ``guide`` asks for the help."""

    type: Literal["deal", "close", "rematch", "guide", "offer-seat", "ping"]


ToServer: TypeAlias = (
    Act
    | Undo
    | Finish
    | Sit
    | Unseat
    | SetBot
    | SetRules
    | DescribeRules
    | SetTimer
    | StandIn
    | Consent
    | TakeSeat
    | ClaimSeat
    | AnswerClaim
    | React
    | Signal
)

# To a page.


@dataclass(kw_only=True, slots=True)
class Place:
    """A seat, as anyone with the link may see it."""

    name: str | None
    """Null where no person sits."""
    level: str
    """The bot that plays here if no person does, or stands in."""
    team: int | None
    host: bool
    away: bool
    stand_in: bool
    has_cut: bool


@dataclass(kw_only=True, slots=True)
class PublicTable:
    """What anyone with the link may know."""

    id: str
    status: Literal["lobby", "playing", "over"]
    game: str
    title: Text
    preset: str
    options: dict[str, bool | int | str | list[int] | list[str] | None]
    """What differs from that preset."""
    seats: list[Place]
    turn_seconds: int | None
    commitment: str
    """The SHA-256 of the server's secret, fixed before anyone cuts."""
    rematch: str | None
    """The id of the table that follows this one."""
    follows: str | None
    """The id of the table before this one, whose tokens hold here too."""


@dataclass(kw_only=True, slots=True)
class UndoAsked:
    seat: int
    revision: int
    waiting_for: list[int]


@dataclass(kw_only=True, slots=True)
class SeatClaimed:
    seat: int
    waiting_for: list[int]
    mine: bool
    """This page is the one that asks."""


@dataclass(kw_only=True, slots=True)
class Company:
    """Who is at the table. Sent first, and whenever any of it changes."""

    type: Literal["company"] = "company"
    table: PublicTable
    url: str
    seat: int | None
    """This page's seat."""
    hosting: bool
    """This page runs the table, as its host or the deputy."""
    deputy: int | None
    """The seat that runs the table while the host is away. It can do all but close it."""
    undo: UndoAsked | None
    claim: SeatClaimed | None
    turned_down: bool
    """This page asked for a seat, and was refused."""


@dataclass(kw_only=True, slots=True)
class Clock:
    """The turn timer. It includes the time that a page takes to show what has just happened."""

    type: Literal["clock"] = "clock"
    seats: list[int]
    """Who is on the clock; nobody when it has stopped."""
    seconds: float


@dataclass(kw_only=True, slots=True)
class Remark:
    """Something to show for a moment.

    ``seat`` reacted, ran out of time, turned down an undo, or has a bot whose move could not be stored.
    """

    type: Literal["remark"] = "remark"
    seat: int
    what: Reaction | Literal["out-of-time", "no-undo", "not-saved"]


@dataclass(kw_only=True, slots=True)
class Reveal:
    """For the players once the game is over: its record, which notes their seat, and its shuffle."""

    type: Literal["reveal"] = "reveal"
    record: str
    secret: str
    cuts: list[str]
    """One for each seat; empty text where nobody cut."""
    pack: list[str]
    turns_dealers_card: bool
    """The turned card is the last one dealt to the dealer, and not the next in the pack."""


@dataclass(kw_only=True, slots=True)
class Done:
    """The message was carried out, and what it changed is on disk."""

    type: Literal["done"] = "done"
    form: RulesForm | None = None
    guide: Guide | None = None
    code: str | None = None


@dataclass(kw_only=True, slots=True)
class Goodbye:
    """The server is about to close this connection. After ``later``, the page should try again."""

    type: Literal["goodbye"] = "goodbye"
    cause: Literal["gone", "outdated", "refused", "moved", "later"]
    why: Text


ToPage: TypeAlias = Update | Refusal | Company | Clock | Remark | Reveal | Done | Goodbye
