"""All the tables. One is in memory only while somebody is visiting it, or it has moves to make."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from weakref import WeakValueDictionary

from pydantic import ValidationError

from upcard.core.errors import RecordError, UpcardError
from upcard.server import company
from upcard.server.codes import Codes
from upcard.server.limits import Limits, OverLimit, TokenBucket
from upcard.server.messages import Goodbye, PublicTable
from upcard.server.metrics import Metrics
from upcard.server.push import Push, Services
from upcard.server.replays import Replays, Standing
from upcard.server.room import Room
from upcard.server.rows import row_of
from upcard.server.seating import Seating
from upcard.server.store import Elsewhere, Store, StoredTable, StoreError
from upcard.server.thinkers import Thinkers
from upcard.table.table import Table
from upcard.words import Message, msg

MOST_WOKEN = 1000

log = logging.getLogger(__name__)


class NoSuchTable(UpcardError):
    pass


class Rooms:
    def __init__(self, store: Store, limits: Limits, push_services: Services | None = None) -> None:
        self.limits = limits
        self.codes = Codes(store, limits)
        self._store = store
        self._thinkers = Thinkers()
        self._push = Push(store, limits, push_services or Services())
        self._replays = Replays()
        self._open: dict[str, Room] = {}
        self._reading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._visits: Counter[Room] = Counter()
        self._connections: Counter[str] = Counter()
        self._requests: dict[str, TokenBucket] = {}
        self._adding = asyncio.Lock()
        self.metrics = Metrics(tables=lambda: len(self._open), sockets=self._connections.total)
        self._losses = 0
        store.on_lost = self._note_loss

    def _note_loss(self) -> None:
        """Another process may be running the tables by now."""
        self._losses += 1
        self.start_afresh(msg("server-database-lost"))

    def start_afresh(self, why: Message) -> None:
        """Have every page come in again, which it does by itself."""
        for room in self._open.values():
            room.close(Goodbye(cause="later", why=why))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with _logging_failure():
            await self._store.note_running()
        chores = [asyncio.create_task(self._keep_tidy()), asyncio.create_task(self._keep_moving())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            self._thinkers.close()
            self._push.close()
            self._replays.close()
            await self._store.close()

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(self.limits.tidy_seconds)
            await self._tidy()

    async def _tidy(self) -> None:
        limits = self.limits
        self._requests = {address: left for address, left in self._requests.items() if not left.full}
        self._replays.forget()
        with _logging_failure():
            await self._store.note_running()
            await self._store.remove_idle(limits.idle_days, limits.unfinished_expire, limits.lasting_days)
            await self.codes.tidy()

    async def _keep_moving(self) -> None:
        """A slow game may have been left in the middle of its bots' moves by a process that died."""
        while True:
            with _logging_failure():
                for table_id in await self._store.moving(MOST_WOKEN):
                    with _logging_failure(), suppress(Elsewhere, NoSuchTable):
                        async with self.visit(table_id) as room:
                            room.pace.review()
            await asyncio.sleep(self.limits.waking_seconds)

    async def check_store(self) -> None:
        """Raises ``StoreError`` unless it can be written to."""
        await self._store.note_running()

    def count_request(self, address: str) -> None:
        if not self._requests.setdefault(address, TokenBucket(self.limits.requests)).spend():
            raise OverLimit(msg("server-too-many-requests"))

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        self.count_request(address)
        if self._connections[address] >= self.limits.connections_per_address:
            raise OverLimit(msg("server-too-many-pages"))
        self._connections[address] += 1
        try:
            yield
        finally:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]

    async def add(self, seating: Seating, address: str) -> None:
        async with self._adding:
            census = await self._store.census(address, self.limits.idle_days)
            if census.tables >= self.limits.tables:
                raise OverLimit(msg("server-full"), 503)
            if census.unfinished_from_address >= (most := self.limits.unfinished_tables_per_address):
                raise OverLimit(msg("server-too-many-tables", tables=most))
            await self._store.add(row_of(seating, None, None, 0), address)

    async def put_away(self, seating: Seating, table: Table, address: str) -> None:
        """Keeps a finished game as a table of its own. It may be there from a try that was cut short."""
        if not await self.exists(seating.id):
            if (await self._store.census(address, self.limits.idle_days)).tables >= self.limits.tables:
                raise OverLimit(msg("server-full"), 503)
            await self._store.add(row_of(seating, table, table.record(compact=True), 0), address)

    async def remove(self, room: Room) -> None:
        await self._store.remove(room.seating.id)

    async def exists(self, table_id: str) -> bool:
        return await self._store.load(table_id) is not None

    async def glance(self, table_id: str) -> tuple[PublicTable, Standing]:
        """What anyone may know of a table, without bringing it into memory."""
        async with self._store.holding(table_id), self._one_reader(table_id):
            if room := self._live(table_id):
                return room.public(), Standing.of(room.table)
            stored = await self._stored(table_id)
            with _reporting_damage():
                standing = await self._replays.standing(stored)
                return company.public(Seating.model_validate_json(stored.seating), standing, ()), standing

    @asynccontextmanager
    async def visit(self, table_id: str) -> AsyncIterator[Room]:
        losses = self._losses
        async with self._store.holding(table_id):
            async with self._one_reader(table_id):
                room = self._live(table_id) or await self._load(table_id)
                if losses != self._losses:
                    raise StoreError("The database was lost while a table was being opened.")
                self._open[table_id] = room
                self._visits[room] += 1
            try:
                yield room
                await room.pace.settled()
                await room.notices.settled()
            finally:
                self._leave(table_id, room)

    def _leave(self, table_id: str, room: Room) -> None:
        self._visits[room] -= 1
        if not self._visits[room]:
            del self._visits[room]
            if self._open.get(table_id) is room:
                del self._open[table_id]

    def _live(self, table_id: str) -> Room | None:
        room = self._open.get(table_id)
        return room if room and not room.closed else None

    def _one_reader(self, table_id: str) -> asyncio.Lock:
        """People who arrive together share one replay, and one room."""
        return self._reading.setdefault(table_id, asyncio.Lock())

    async def _load(self, table_id: str) -> Room:
        stored, chat = await self._stored(table_id), await self._store.chat(table_id)
        await self._push.prepare()
        with _reporting_damage():
            table = await self._replays.table(stored)
            return Room(stored, table, chat, self._store, self._thinkers, self._push, self.limits)

    async def _stored(self, table_id: str) -> StoredTable:
        stored = await self._store.load(table_id)
        if stored is None:
            raise NoSuchTable(msg("server-no-such-table", days=self.limits.idle_days))
        return stored


@contextmanager
def _logging_failure() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        log.error("The store failed: %s", error)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (RecordError, ValidationError) as error:
        # Without its message, which could quote a hand or the secret.
        raise StoreError(f"a stored table is damaged ({type(error).__name__})") from None
