"""A table with its visitors. Every change is stored first, and only then kept and told."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from upcard.server import company, showing
from upcard.server.change import Change
from upcard.server.chat import TableChat
from upcard.server.door import Door
from upcard.server.limits import Limits, OverLimit
from upcard.server.messages import Goodbye, PublicTable, Remark, ToPage
from upcard.server.notices import Notices
from upcard.server.pace import Pace
from upcard.server.push import Push
from upcard.server.replays import Standing
from upcard.server.rows import row_of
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


class Room:
    """Whatever changes a room runs inside ``in_turn``."""

    def __init__(
        self,
        stored: StoredTable,
        table: Table | None,
        chat: str | None,
        store: Store,
        thinkers: Thinkers,
        push: Push,
        limits: Limits,
    ) -> None:
        self.seating = Seating.model_validate_json(stored.seating)
        self.table = table
        self.limits = limits
        self.visitors: list[Visitor] = []
        self.asking: Asking | None = None
        self.last_asked: dict[int, int] = {}
        """For each seat, the revision on which it last asked the others for an undo."""
        self.closed = False
        self.pace = Pace(self, thinkers)
        self.notices = Notices(self, push)
        self.door = Door(self)
        self.chat = TableChat(self, store, chat)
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
                    if self.seating.knocks:
                        # The last who had yet to agree may have gone, or given up their seat.
                        with suppress(Refused):
                            await self.door.settle()
                    self.pace.review()
                    self.notices.review()

        return await asyncio.shield(alone())

    # How things stand.

    @property
    def present(self) -> set[str]:
        return {visitor.key for visitor in self.visitors}

    def public(self) -> PublicTable:
        return company.public(self.seating, Standing.of(self.table), self.present)

    def belongs(self, visitor: Visitor) -> bool:
        return visitor.key == self.seating.host or self.seating.person(visitor.key) is not None

    def is_run_by(self, key: str) -> bool:
        deputy = self.seating.deputy(self.present)
        return key == deputy.key if deputy else self.seating.is_host(key)

    def level_playing(self, seat: int) -> str | None:
        """The level of the bot that plays this seat now, or None if it waits for a person."""
        person = self.seating.players.get(seat)
        waits = person and (not person.stand_in or person.key in self.present)
        return None if waits else self.seating.levels[seat]

    @property
    def in_play(self) -> bool:
        return self.table is not None and not self.table.game.winners

    @property
    def overdue(self) -> bool:
        return self.seating.slow and time.time() > self.seating.moved_at + self.limits.overdue_seconds

    @property
    def may_be_listed(self) -> bool:
        """Listing gives away the link, so a table that has a past can't be listed."""
        seating = self.seating
        return self.limits.open_tables and not (self.table or seating.follows or seating.open)

    def dealt(self) -> Table:
        if self.table is None:
            raise Refused(msg("server-not-dealt"))
        return self.table

    def game_in_play(self) -> Table:
        if self.dealt().game.winners:
            raise Refused(msg("core-game-over"))
        return self.dealt()

    def draft(self, table: Table | None = None) -> Table:
        """A copy of the game to try a change on. Drawing it for watchers takes time, so it needs some."""
        draft = (table or self.dealt()).draft()
        people = map(self.seating.person, self.present)
        draft.watched = any(person and person.seat is None for person in people)
        return draft

    # Coming and going.

    async def admit(self, visitor: Visitor, seen: int | None) -> None:
        self._make_room_for(visitor)
        self.visitors.append(visitor)
        if person := self.seating.person(visitor.key):
            knocks = tuple(k for k in self.seating.knocks if not (k.back and k.name == person.name))
            if person.stand_in or knocks != self.seating.knocks:
                # No bot plays for someone who is here, even if this can't be stored.
                with suppress(Refused):
                    back = self.seating.with_people(person.but(stand_in=False))
                    await self._keep(back.but(knocks=knocks), self.table)
        self.tell_company(*([] if self._is_noticed(visitor) else [visitor]))
        showing.show_all(self, visitor, seen)

    def _make_room_for(self, visitor: Visitor) -> None:
        if self.closed:
            raise OverLimit(msg("server-reopening"))
        staying = [other for other in self.visitors if not other.leaving.is_set()]
        if not self.belongs(visitor):
            if sum(not self.belongs(other) for other in staying) >= self.limits.onlookers:
                raise OverLimit(msg("server-too-many-onlookers"))
        # The oldest goes, since a connection that died unnoticed must not keep its owner out.
        elif len(own := [v for v in staying if v.key == visitor.key]) >= self.limits.connections_per_person:
            own[0].tell(Goodbye(cause="refused", why=msg("server-too-many-tabs")))

    def _is_noticed(self, visitor: Visitor) -> bool:
        return self.belongs(visitor) or any(knock.key == visitor.key for knock in self.seating.knocks)

    async def see_out(self, visitor: Visitor) -> None:
        if visitor not in self.visitors:
            return
        self.visitors.remove(visitor)
        if self._is_noticed(visitor) and visitor.key not in self.present:
            person = self.seating.person(visitor.key)
            if person and self.asking and self.asking.seat == person.seat:
                self.asking = None
            self.tell_company()

    def see_off(self, key: str, goodbye: Goodbye) -> None:
        for visitor in self.visitors:
            if visitor.key == key:
                visitor.tell(goodbye)

    def close(self, goodbye: Goodbye) -> None:
        self.closed = True
        for visitor in self.visitors:
            visitor.tell(goodbye)

    # Telling.

    def tell_people(self, message: ToPage) -> None:
        """The players and the watchers."""
        for visitor in self.visitors:
            if self.seating.person(visitor.key):
                visitor.tell(message)

    def tell_company(self, *only: Visitor) -> None:
        company.tell(self, only or self.visitors)

    # Changing. Each of these raises ``Refused`` if it changed nothing.

    async def reseat(self, seating: Seating) -> None:
        if seating.text != self.seating.text:
            before = self.seating
            await self._keep(seating, self.table)
            self._tell_who_is_here(before)

    async def begin_again(self, seating: Seating) -> None:
        """Clear the game away."""
        await self._keep(seating, None)
        self.asking = None
        self.last_asked.clear()
        self.pace.forget()
        self.tell_company()

    async def play(self, change: Change, seating: Seating | None = None) -> None:
        """Take a draft of the table as the real one, along with any new seating."""
        table, before = change.table, self.seating
        news = seating or self.table is None or self.asking or table.game.winners or self.overdue
        seating = seating or before
        await self._keep(seating.but(moved_at=time.time()) if seating.slow else seating, table)
        self.asking = None
        shown = self._tell_who_is_here(before) if news else []
        for visitor in self.visitors:
            if (person := self.seating.person(visitor.key)) and visitor not in shown:
                visitor.tell_text(change.updates[person.seat])
                showing.reveal(self, visitor, person)
        self.pace.allow_for(change.events)

    def _tell_who_is_here(self, before: Seating) -> list[Visitor]:
        """Anyone who has just come in, or has another seat, is shown the game afresh. Returns them."""
        self.tell_company()
        shown = []
        for visitor in self.visitors:
            was, now = before.person(visitor.key), self.seating.person(visitor.key)
            if now and (was is None or (self.table and was.seat != now.seat)):
                showing.show_all(self, visitor)
                shown.append(visitor)
        return shown

    def yet_to_agree(self) -> list[int]:
        """Everyone must agree to an undo, except those whom a bot stands in for."""
        agreed = {self.asking.seat, *self.asking.agreed} if self.asking else set()
        return sorted(seat for seat in self.seating.players.keys() - agreed if not self.level_playing(seat))

    async def undo_if_agreed(self) -> None:
        if self.asking and not self.yet_to_agree():
            draft = self.draft()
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
            self.tell_people(Remark(seat=seat, what="no-undo"))

    async def _keep(self, seating: Seating, table: Table | None) -> None:
        record = self._stored.record
        if table is not self.table:
            record = table.record(compact=True) if table else None
        if record and len(record) > self.limits.record_bytes:
            raise Refused(msg("server-game-too-long"))
        if self.closed:
            raise Refused(msg("server-not-stored"))
        stored = row_of(seating, table, record, self._stored.version + 1)
        try:
            await self._store.save(stored)
        except Overtaken:
            self.close(Goodbye(cause="later", why=msg("server-changed-elsewhere")))
            raise Refused(msg("server-not-stored")) from None
        except StoreError as error:
            log.error("A table could not be saved: %s", error)
            raise Refused(msg("server-not-stored")) from None
        self._stored, self.seating, self.table = stored, seating, table
