"""What the coach reports. The page's types and `upcard review --json` are these classes, field for field."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from upcard.core.view import Phase
from upcard.words import Text

Verdict: TypeAlias = Literal["best", "close", "mistake", "blunder"]


@dataclass(kw_only=True, slots=True)
class Outlook:
    """What a move should bring, on what the seat could see."""

    move: list[str]
    """One action, or all the cards of a choice of several."""
    points: float
    """The seat's own, for this deal."""
    lead: float
    """How much better its points are than the mean of its opponents'."""
    win_chance: float
    success: float | None
    """The chance of the seat's aim, if it has one that can be reached or missed."""
    tricks: list[float]
    """The chance of each number of tricks for the seat's side, from none, in deals played to the end."""
    close: bool
    """It is the best move, or has been shown to be about as good."""


@dataclass(kw_only=True, slots=True)
class Advice:
    phase: Phase
    aim: str
    """The name of one of the game's aims."""
    best: list[str]
    reason: Text | None
    """Why the best move beats another: the one played, or else the nearest rival. None if no fact tells."""
    odds: Text | None = None
    """How the two compare in figures, to say where there is no reason."""
    outlooks: list[Outlook]
    """The best move's first."""


@dataclass(kw_only=True, slots=True)
class Cost:
    """What a move gave away beside the best, each with its standard error. Noise can take it below zero."""

    win_chance: float = 0
    win_chance_error: float = 0
    points: float = 0
    """Of the seat's lead."""
    points_error: float = 0


@dataclass(kw_only=True, slots=True)
class Moment:
    """One decision, judged."""

    deal: int
    at: int
    """How many of the deal's actions came before it."""
    played: list[str]
    verdict: Verdict
    doubtful: bool = False
    """It is `close` only for want of proof: it has not been shown to be as good as the best, either."""
    puzzle: bool = False
    """It is a mistake, in a position where no move is doubtful."""
    cost: Cost
    drawback: Text | None
    """What speaks against a mistake or a doubtful move."""
    advice: Advice

    @property
    def is_mistake(self) -> bool:
        return self.verdict in ("mistake", "blunder")

    @property
    def points_lost(self) -> float:
        """Only a mistake counts. Summing the close calls that looked like losses would sum their noise."""
        return max(0.0, self.cost.points) if self.is_mistake else 0.0


@dataclass(kw_only=True, slots=True)
class Split:
    """Where a seat's lead over its opponents came from, in points. The first four add up to the last."""

    cards: float
    """What the hand should bring with the best play, as it looked at the seat's first decision."""
    fall: float
    """How the hidden cards lay, and what the others did with them."""
    bidding: float
    """0 in a game with no bids."""
    play: float
    lead: float


@dataclass(kw_only=True, slots=True)
class DealReview:
    deal: int
    key: str
    """Names the deal, the seat, the method and the weights. A stored review is used only if all match."""
    moments: list[Moment]
    split: Split
    win_chance: float | None
    """At the seat's first decision."""


@dataclass(kw_only=True, slots=True)
class Review:
    game: str
    seat: int
    own_seat: int | None = None
    """That of the person whose game it is, if the record says."""
    names: list[str]
    deals: list[DealReview]
    """Those reviewed so far, in order."""
    finished_deals: int
    winners: list[int]
    costliest: list[Moment]
    """At most three mistakes, by what they cost in the chance of winning."""
    split: Split
    """The sum over `deals`."""


@dataclass(kw_only=True, slots=True)
class Line:
    """One deal, for one seat, in a comparison. A challenge link holds these fields in this order."""

    bid: str | None
    """The seat's own or the contract, if there was one."""
    ours: bool
    """The bid was the seat's, or its side's."""
    taken: int
    """By whoever held the bid, or in a game with no bids by the seat's side."""
    made: bool
    points: int
    """The seat's own, or its lead in a game that shows net points."""
