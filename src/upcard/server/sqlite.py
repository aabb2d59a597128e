"""The store as one SQLite file."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from upcard.server.batching import Batches
from upcard.server.store import DAY, Census, Overtaken, Row, StoredTable, StoreError, last_midnight

FILE_NAME = "tables.sqlite3"

# The schema's version is how many of these have been run. Add to them, and never edit one.
MIGRATIONS = (
    (
        """CREATE TABLE tables (
            id TEXT PRIMARY KEY,
            version INTEGER NOT NULL,
            address TEXT NOT NULL,
            finished INTEGER NOT NULL,
            saved_at REAL NOT NULL,
            seating TEXT NOT NULL,
            record TEXT
        )""",
        "CREATE INDEX tables_by_address ON tables (address)",
    ),
    (
        "CREATE TABLE days (midnight REAL PRIMARY KEY, ran_at REAL NOT NULL)",
        "CREATE INDEX tables_by_time ON tables (saved_at)",
    ),
)

Rows = list[tuple[Any, ...]]


class _Write(NamedTuple):
    sql: str
    values: tuple[object, ...]


class SqliteStore:
    """Runs on a thread of its own. It is for one process, so every table is that process's to run."""

    password: str | None = None

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # It holds every hand. SQLite gives its other files the same mode.
            self.path.touch(mode=0o600)
            self._database = sqlite3.connect(self.path, check_same_thread=False, isolation_level=None)
            self._migrate()
            self._files = {path: path.stat() for path in (self.path, Path(f"{self.path.resolve()}-wal"))}
        except OSError as error:
            raise StoreError(f"Cannot keep tables in {folder}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise StoreError(f"Cannot open {self.path}: {error}.") from None
        self._thread = ThreadPoolExecutor(1, "store")
        self._writes = Batches(self._commit_on_thread)
        self.on_lost: Callable[[], None] = lambda: None

    def holding(self, table_id: str) -> AbstractAsyncContextManager[None]:
        return nullcontext()

    def _migrate(self) -> None:
        database = self._database
        with database:
            database.execute("BEGIN IMMEDIATE")
            [version] = database.execute("PRAGMA user_version").fetchone()
            if version > len(MIGRATIONS):
                raise StoreError(f"{self.path} was written by a newer Upcard. Upgrade to open it.")
            for reached, statements in enumerate(MIGRATIONS[version:], version + 1):
                for statement in statements:
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {reached}")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = FULL")
        # The log's file is made by the first read.
        database.execute("PRAGMA user_version").fetchall()

    async def add(self, table: StoredTable, address: str) -> None:
        columns = "id, version, seating, record, finished, address, saved_at"
        await self._write(
            f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)", *table, address, time.time()
        )

    async def load(self, table_id: str) -> StoredTable | None:
        rows = await self._read(
            "SELECT version, seating, record, finished FROM tables WHERE id = ?", table_id
        )
        if not rows:
            return None
        [(version, seating, record, finished)] = rows
        return StoredTable(table_id, version, seating, record, bool(finished))

    async def save(self, table: StoredTable) -> None:
        changes = "version = ?, seating = ?, record = ?, finished = ?, saved_at = ?"
        sql = f"UPDATE tables SET {changes} WHERE id = ? AND version = ?"
        if not await self._write(sql, *table[1:], time.time(), table.id, table.version - 1):
            raise Overtaken("The table was changed elsewhere.")

    async def remove(self, table_id: str) -> None:
        await self._write("DELETE FROM tables WHERE id = ?", table_id)

    async def note_running(self) -> None:
        await self._write("REPLACE INTO days VALUES (?, ?)", last_midnight(), time.time())

    async def remove_idle(self, days: int, unfinished_too: bool) -> None:
        since = "SELECT midnight FROM days ORDER BY midnight DESC LIMIT 1 OFFSET ?"
        sql = f"DELETE FROM tables WHERE saved_at < ({since}) AND (finished OR ?)"
        await self._write(sql, days, unfinished_too)

    async def census(self, address: str, days: int) -> Census:
        # Each count uses an index. Reading every row would hold up the moves that wait for this thread.
        recent = "SELECT count(*) FROM tables WHERE saved_at > ?"
        sql = f"SELECT ({recent}), ({recent} AND address = ? AND NOT finished)"
        since = time.time() - days * DAY
        [counts] = await self._read(sql, since, since, address)
        return Census(*counts)

    async def unfinished(self, most: int) -> list[str]:
        sql = "SELECT seating FROM tables WHERE NOT finished ORDER BY saved_at DESC LIMIT ?"
        return [seating for (seating,) in await self._read(sql, most)]

    async def rows(self) -> list[Row]:
        rows = await self._read(
            "SELECT id, version, seating, record, finished, address, saved_at FROM tables"
        )
        return [
            Row(StoredTable._make((*table, bool(over))), address, at) for *table, over, address, at in rows
        ]

    async def close(self) -> None:
        await self._writes.finish()
        self._thread.shutdown()
        self._database.close()

    async def _read(self, sql: str, *values: object) -> Rows:
        def read() -> Rows:
            return self._database.execute(sql, values).fetchall()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, read)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def _write(self, sql: str, *values: object) -> bool:
        return await self._writes.write(_Write(sql, values))

    async def _commit_on_thread(self, writes: list[_Write]) -> list[bool]:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, writes)

    def _commit(self, writes: list[_Write]) -> list[bool]:
        # SQLite would go on writing to a deleted file, and all of that would be lost when it closed.
        for path, opened in self._files.items():
            if not (path.exists() and os.path.samestat(opened, path.stat())):
                raise StoreError(f"{path} has been deleted, moved or replaced.")
        with self._database as database:
            database.execute("BEGIN IMMEDIATE")
            return [database.execute(*write).rowcount > 0 for write in writes]
