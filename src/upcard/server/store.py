"""Where tables are kept. The rest of the server knows only this interface."""

from typing import NamedTuple, Protocol


class StoredTable(NamedTuple):
    id: str
    version: int
    """Counts the saves, from 0."""
    seating: str
    record: str | None
    """Null until the cards are dealt."""
    finished: bool


class Census(NamedTuple):
    tables: int
    unfinished_from_address: int


class StoreError(Exception):
    """The store could not be read or written."""


class Overtaken(StoreError):
    """The table has been changed or removed since it was loaded."""


class Store(Protocol):
    """A write returns only once it would survive a power cut. Every method may raise ``StoreError``."""

    async def add(self, table: StoredTable, address: str) -> None: ...

    async def load(self, table_id: str) -> StoredTable | None: ...

    async def save(self, table: StoredTable) -> None:
        """Replace the version before this one, or raise ``Overtaken``: processes may share a store."""

    async def remove(self, table_id: str) -> None: ...

    async def remove_idle(self, seconds: float) -> None:
        """Remove the tables that have not been saved for so long."""

    async def census(self, address: str) -> Census: ...

    async def close(self) -> None: ...
