"""A table with its visitors. Every change is stored first, and only then kept and told."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from upcard.server.change import Change
from upcard.server.limits import Limits, OverLimit
from upcard.server.messages import (
    Company,
    Goodbye,
    PublicTable,
    Remark,
    Reveal,
    SeatClaimed,
    ToPage,
    UndoAsked,
)
from upcard.server.pace import Pace
from upcard.server.replays import Standing
from upcard.server.seating import Seating
from upcard.server.store import Overtaken, Store, StoredTable, StoreError
from upcard.server.thinkers import Thinkers
from upcard.server.visitor import Visitor
from upcard.table.messages import Undo
from upcard.table.table import Refused, Table
from upcard.words import msg

log = logging.getLogger(__name__)
_Result = TypeVar("_Result")


@dataclass
class Asking:
    """A request to undo. It lapses with the next move, and is not stored."""

    seat: int
    until: float
    agreed: set[int] = field(default_factory=set)


@dataclass
class Claim:
    """A visitor's request for the seat of someone who is away. It is not stored."""

    visitor: Visitor
    seat: int
    agreed: set[int] = field(default_factory=set)


class Room:
    """Whatever changes a room runs inside ``in_turn``."""

    def __init__(
        self, stored: StoredTable, table: Table | None, store: Store, thinkers: Thinkers, limits: Limits
    ) -> None:
        self.seating = Seating.model_validate_json(stored.seating)
        self.table = table
        self.limits = limits
        self.visitors: list[Visitor] = []
        self.asking: Asking | None = None
        self.claim: Claim | None = None
        self.last_asked: dict[int, int] = {}
        """For each seat, the revision on which it last asked the others for an undo."""
        self.closed = False
        self.pace = Pace(self, thinkers)
        self._stored = stored
        self._store = store
        self._turn = asyncio.Lock()

    async def in_turn(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        """Do one thing at a time, and finish it even if whoever asked has gone."""

        async def alone() -> _Result:
            async with self._turn:
                try:
                    return await work()
                finally:
                    self.pace.review()

        return await asyncio.shield(alone())

    # Who is here.

    @property
    def present(self) -> set[str]:
        return {visitor.key for visitor in self.visitors}

    @property
    def seats_present(self) -> set[int]:
        present = self.present
        return {person.seat for person in self.seating.people if person.key in present}

    def public(self) -> PublicTable:
        return self.seating.public(Standing.of(self.table), self.present)

    def is_run_by(self, key: str) -> bool:
        deputy = self.seating.deputy(self.present)
        return key == deputy.key if deputy else self.seating.is_host(key)

    def level_playing(self, seat: int) -> str | None:
        """The level of the bot that plays this seat now, or None if it waits for a person."""
        person = self.seating.at(seat)
        waits = person and (not person.stand_in or person.key in self.present)
        return None if waits else self.seating.levels[seat]

    async def admit(self, visitor: Visitor) -> None:
        self._make_room_for(visitor)
        self.visitors.append(visitor)
        person = self.seating.person(visitor.key)
        if person and self.claim and self.claim.seat == person.seat:
            self.claim = None
        if person and person.stand_in:
            # No bot plays for someone who is here, even if this can't be stored.
            with suppress(Refused):
                await self._keep(self.seating.with_people(person.but(stand_in=False)), self.table)
        self.tell_company(*([] if self._belongs(visitor) else [visitor]))
        self.show_game(visitor)

    def show_game(self, visitor: Visitor) -> None:
        if self.table and (person := self.seating.person(visitor.key)):
            visitor.tell(self.table.sync(person.seat))
            self._reveal(visitor, person.seat)
            self.pace.tell_clock(visitor)

    def _make_room_for(self, visitor: Visitor) -> None:
        if self.closed:
            raise OverLimit(msg("server-reopening"))
        staying = [other for other in self.visitors if not other.leaving.is_set()]
        if not self._belongs(visitor):
            if sum(not self._belongs(other) for other in staying) >= self.limits.onlookers:
                raise OverLimit(msg("server-too-many-onlookers"))
        # The oldest goes, since a connection that died unnoticed must not keep its owner out.
        elif len(own := [v for v in staying if v.key == visitor.key]) >= self.limits.connections_per_person:
            own[0].tell(Goodbye(cause="refused", why=msg("server-too-many-tabs")))

    def _belongs(self, visitor: Visitor) -> bool:
        return visitor.key == self.seating.host or self.seating.person(visitor.key) is not None

    async def see_out(self, visitor: Visitor) -> None:
        if visitor not in self.visitors:
            return
        self.visitors.remove(visitor)
        if self.claim and self.claim.visitor is visitor:
            self.claim = None
            self.tell_company()
        if self._belongs(visitor) and visitor.key not in self.present:
            person = self.seating.person(visitor.key)
            if person and self.asking and self.asking.seat == person.seat:
                self.asking = None
            self.tell_company()

    def close(self, goodbye: Goodbye) -> None:
        self.closed = True
        self.tell_all(goodbye)

    # Telling.

    def tell_all(self, message: ToPage) -> None:
        for visitor in self.visitors:
            visitor.tell(message)

    def tell_company(self, *only: Visitor) -> None:
        table, deputy = self.public(), self.seating.deputy(self.present)
        undo = None
        if self.asking and self.table:
            undo = UndoAsked(
                seat=self.asking.seat, revision=self.table.revision, waiting_for=self.yet_to_agree()
            )
        for visitor in only or self.visitors:
            person = self.seating.person(visitor.key)
            company = Company(
                table=table,
                url=visitor.url,
                seat=person.seat if person else None,
                hosting=self.is_run_by(visitor.key),
                deputy=deputy.seat if deputy else None,
                undo=undo,
                claim=self._claim_for(visitor),
                turned_down=visitor.was_turned_down,
            )
            visitor.tell(company)

    def _claim_for(self, visitor: Visitor) -> SeatClaimed | None:
        if not (claim := self.claim):
            return None
        waiting_for = sorted(self.seats_present - claim.agreed)
        return SeatClaimed(seat=claim.seat, waiting_for=waiting_for, mine=claim.visitor is visitor)

    def _reveal(self, visitor: Visitor, seat: int) -> None:
        if self.table and self.table.game.winners:
            seating, theirs = self.seating, self.table.draft()
            theirs.notes.more = theirs.notes.more | {"seat": seat}
            reveal = Reveal(
                record=theirs.record(),
                secret=seating.secret,
                cuts=seating.cuts,
                pack=list(seating.rules.cards),
                turns_dealers_card=seating.rules.turns_dealers_card,
            )
            visitor.tell(reveal)

    # Changing. Each of these raises ``Refused`` if it changed nothing.

    async def reseat(self, seating: Seating) -> None:
        if seating.text == self.seating.text:
            return
        before = self.seating
        await self._keep(seating, self.table)
        # A claim is for one person's seat, and not for whoever's it is now.
        if self.claim and before.key_at(self.claim.seat) != seating.key_at(self.claim.seat):
            self.claim = None
        self.tell_company()

    async def play(self, change: Change) -> None:
        """Take a draft of the table as the real one."""
        table = change.table
        news = self.table is None or self.asking is not None or bool(table.game.winners)
        await self._keep(self.seating, table)
        self.asking = None
        if news:
            self.tell_company()
        for visitor in self.visitors:
            if person := self.seating.person(visitor.key):
                visitor.tell_text(change.updates[person.seat])
                self._reveal(visitor, person.seat)
        self.pace.allow_for(change.events)

    def yet_to_agree(self) -> list[int]:
        """Everyone must agree to an undo, except those whom a bot stands in for."""
        agreed = {self.asking.seat, *self.asking.agreed} if self.asking else set()
        return sorted(
            p.seat for p in self.seating.people if not self.level_playing(p.seat) and p.seat not in agreed
        )

    async def undo_if_agreed(self) -> None:
        if self.asking and self.table and not self.yet_to_agree():
            draft = self.table.draft()
            try:
                await self.play(
                    Change.of(draft, draft.handle(self.asking.seat, Undo(revision=draft.revision)))
                )
            except Refused:
                self.last_asked.clear()
                self.drop_undo(self.asking.seat)
                raise

    def drop_undo(self, seat: int) -> None:
        """The undo is off, because of this seat."""
        asker = self.asking and self.asking.seat
        self.asking = None
        self.tell_company()
        if seat != asker:
            self.tell_all(Remark(seat=seat, what="no-undo"))

    async def _keep(self, seating: Seating, table: Table | None) -> None:
        record = self._stored.record if table is None or table is self.table else table.record(compact=True)
        if record and len(record) > self.limits.record_bytes:
            raise Refused(msg("server-game-too-long"))
        if self.closed:
            raise Refused(msg("server-not-stored"))
        finished = bool(table and table.game.winners)
        stored = StoredTable(seating.id, self._stored.version + 1, seating.text, record, finished)
        try:
            await self._store.save(stored)
        except Overtaken:
            self.close(Goodbye(cause="later", why=msg("server-changed-elsewhere")))
            raise Refused(msg("server-not-stored")) from None
        except StoreError as error:
            log.error("A table could not be saved: %s", error)
            raise Refused(msg("server-not-stored")) from None
        self._stored, self.seating, self.table = stored, seating, table
