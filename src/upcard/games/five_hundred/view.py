"""What a seat knows of a Five Hundred deal, and what everyone knows once it is over."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from upcard.core.cards import JOKER, Card, Hand
from upcard.core.deal import Result
from upcard.core.view import Bid, View
from upcard.games.five_hundred.calls import MISERE, OPEN_MISERE, PASS

if TYPE_CHECKING:
    from upcard.games.five_hundred.rules import FiveHundredRules


@dataclass(frozen=True, kw_only=True)
class FiveHundredView(View):
    rules: FiveHundredRules
    contract: str | None
    bidder: int | None
    bidders: tuple[int, ...]
    """The bidder, and the partners that this seat knows of."""
    partner_unknown: bool
    """A card was called, and this seat can't yet tell who has it."""
    kitty: Hand
    buried: Hand
    called: Card | None
    joker_suit: str | None
    sitting_out: tuple[int, ...]

    @property
    def misere(self) -> bool:
        return self.contract in (MISERE, OPEN_MISERE)

    @property
    def standing(self) -> Bid | None:
        """The highest bid so far."""
        return next((bid for bid in reversed(self.bids) if bid.action != PASS), None)

    def _in_sight(self) -> list[tuple[str, str]]:
        facts = [(f"Seat {self.bidder} plays", self.contract), ("Called", self.called)]
        return [(label, value) for label, value in facts if value]

    def _seen(self) -> set[Card]:
        return super()._seen() | set(self.buried)

    def voids(self) -> tuple[set[str | None], ...]:
        voids = super().voids()
        if self.misere and self.rules.joker_forced and self.ranking.suit[JOKER] is None:
            # Whoever failed to follow would have had to play the joker.
            for lacks in filter(None, voids):
                lacks.add(None)
        return voids


@dataclass(frozen=True, kw_only=True)
class FiveHundredResult(Result):
    contract: str | None
    bidder: int | None
    bidders: tuple[int, ...]
    made: bool | None
    slam: bool
    """The bidders took all ten, and were raised to the floor."""
