"""Where tables are kept. The rest of the server knows only this interface."""

import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol

from upcard.core.errors import Picklable

DAY = 24 * 60 * 60


def last_midnight() -> float:
    """A day is known by the time at which it began, in UTC."""
    return time.time() // DAY * DAY


class StoredTable(NamedTuple):
    id: str
    version: int
    """Counts the saves, from 0."""
    seating: str
    record: str | None
    """Null until the cards are dealt."""
    finished: bool


class Row(NamedTuple):
    """All that is kept of a table, for copying it to another store."""

    table: StoredTable
    address: str
    saved_at: float


class Census(NamedTuple):
    tables: int
    unfinished_from_address: int


class StoreError(Picklable):
    """The store could not be read or written."""


class Overtaken(StoreError):
    """The table has been changed or removed since it was loaded."""


class Elsewhere(StoreError):
    """Another process is running the table."""

    def __init__(self, address: str) -> None:
        super().__init__("Another process is running the table.")
        self.address = address


class Store(Protocol):
    """A write returns only once it would survive a power cut. Every method may raise ``StoreError``."""

    password: str | None
    """What the processes that share the store show each other, to pass a visitor on."""
    on_lost: Callable[[], None]
    """Called when every table that was being held has been let go."""

    def holding(self, table_id: str) -> AbstractAsyncContextManager[None]:
        """Keeps other processes from running the table meanwhile, or raises ``Elsewhere``. It nests."""

    async def add(self, table: StoredTable, address: str) -> None: ...

    async def load(self, table_id: str) -> StoredTable | None: ...

    async def save(self, table: StoredTable) -> None:
        """Replace the version before this one, or raise ``Overtaken``: processes may share a store."""

    async def remove(self, table_id: str) -> None: ...

    async def note_running(self) -> None:
        """Count today among the days on which the server ran. It always writes, so it tries the store too."""

    async def remove_idle(self, days: int, unfinished_too: bool) -> None:
        """Remove the tables that have not been saved for so many whole days on which the server ran."""

    async def census(self, address: str, days: int) -> Census:
        """Counts the tables that were saved within so many days."""

    async def unfinished(self, most: int) -> list[str]:
        """The seatings of the latest unfinished tables."""

    async def close(self) -> None: ...
