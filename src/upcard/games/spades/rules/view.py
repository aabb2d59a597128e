"""What a seat knows of a deal of Spades, and what everyone knows once it is over."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from upcard.core.cards import SUITS
from upcard.core.deal import Result, Undertaking
from upcard.core.view import View
from upcard.games.spades.rules.calls import BLIND_NIL, NIL
from upcard.games.spades.rules.scoring import Account, account

if TYPE_CHECKING:
    from upcard.games.spades.rules.options import SpadesRules


@dataclass(frozen=True, kw_only=True)
class SpadesView(View):
    """A view of Spades. It has all that `help(upcard.View)` lists, and this.

    broken   whether a spade has been played

    A side's bags are its score modulo 10. In the phase "blind", `hand` is empty until the seat has looked.
    """

    rules: SpadesRules
    trumps: str
    broken: bool

    @property
    def partner(self) -> int | None:
        return self.rules.partner_of(self.seat)

    @property
    def opponents(self) -> tuple[int, ...]:
        return tuple(seat for seat in range(self.rules.players) if seat not in (self.seat, self.partner))

    @property
    def tricks_left(self) -> int:
        return self.rules.tricks - len(self.tricks)

    def bid_of(self, seat: int | None) -> str | None:
        return next((bid for bidder, bid in self.bids if bidder == seat), None)

    def on_nil(self, seat: int | None) -> bool:
        """The seat bid nil, and has yet to take a trick."""
        return seat is not None and self.bid_of(seat) in (NIL, BLIND_NIL) and not self.taken[seat]

    def account(self, seat: int) -> Account:
        bids = {bidder: bid for bidder, bid in self.bids if bid}
        return account(self.rules, seat, bids, self.taken, self.scores_before[seat])

    def voids(self) -> tuple[set[str | None], ...]:
        """Whoever leads spades before they are broken has nothing else."""
        voids, suit = super().voids(), self.ranking.suit
        with_spades = (t for t in self.all_tricks if any(suit[card] == self.trumps for _, card in t.plays))
        first = next(with_spades, None)
        if self.rules.break_spades and first and first.led == self.trumps:
            voids[first.plays[0].seat].update(set(SUITS) - {self.trumps})
        return voids

    def _in_sight(self) -> list[tuple[str, str]]:
        facts = []
        for side in self.rules.teams:
            own = self.account(side[0])
            seats = f"Seats {side[0]} and {side[1]}:" if len(side) > 1 else f"Seat {side[0]}:"
            bags = f", bags {own.old_bags}" if self.rules.bag_limit else ""
            facts.append((seats, f"{own.counted} of {own.contract}{bags}"))
        return [*facts, ("Spades are", "broken")] if self.broken else facts


@dataclass(frozen=True, kw_only=True)
class SpadesResult(Result):
    bids: tuple[str, ...]
    """Each seat's bid."""
    _accounts: tuple[Account, ...] = field(repr=False)

    def account(self, seat: int) -> Account:
        return self._accounts[seat]

    def kept(self, seat: int) -> bool:
        """Whether a seat made its nil or, with any other bid, its side made the contract."""
        return not self.taken[seat] if self.bids[seat] in (NIL, BLIND_NIL) else self.account(seat).made

    def undertakings(self) -> list[Undertaking]:
        return [Undertaking(seat, bid, self.kept(seat)) for seat, bid in enumerate(self.bids)]
