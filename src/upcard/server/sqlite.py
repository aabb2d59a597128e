"""The store as one SQLite file."""

import asyncio
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from upcard.server.store import Census, Overtaken, StoredTable, StoreError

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
)

Rows = list[tuple[Any, ...]]


class _Write(NamedTuple):
    sql: str
    values: tuple[object, ...]
    rows_changed: asyncio.Future[int]


class SqliteStore:
    """Runs on a thread of its own. Writes that arrive during a commit share the next, and so its fsync."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # It holds every hand. SQLite gives its other files the same mode.
            self.path.touch(mode=0o600)
            self._database = sqlite3.connect(self.path, check_same_thread=False, isolation_level=None)
            self._migrate()
        except OSError as error:
            raise StoreError(f"Cannot keep tables in {folder}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise StoreError(f"Cannot open {self.path}: {error}.") from None
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None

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

    async def remove_idle(self, seconds: float) -> None:
        await self._write("DELETE FROM tables WHERE saved_at < ?", time.time() - seconds)

    async def census(self, address: str) -> Census:
        sql = "SELECT (SELECT count(*) FROM tables), count(*) FROM tables WHERE address = ? AND NOT finished"
        [counts] = await self._read(sql, address)
        return Census(*counts)

    async def close(self) -> None:
        if self._committing:
            await self._committing
        self._thread.shutdown()
        self._database.close()

    async def _read(self, sql: str, *values: object) -> Rows:
        def read() -> Rows:
            return self._database.execute(sql, values).fetchall()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, read)
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def _write(self, sql: str, *values: object) -> int:
        write = _Write(sql, values, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return await asyncio.shield(write.rows_changed)

    async def _commit_waiting(self) -> None:
        while self._waiting:
            writes, self._waiting = self._waiting, []
            try:
                counts = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, writes)
            except Exception as error:  # Whatever it is, someone is waiting to hear of it.
                for write in writes:
                    write.rows_changed.set_exception(StoreError(str(error)))
            else:
                for write, count in zip(writes, counts, strict=True):
                    write.rows_changed.set_result(count)
        self._committing = None

    def _commit(self, writes: list[_Write]) -> list[int]:
        with self._database as database:
            database.execute("BEGIN IMMEDIATE")
            return [database.execute(write.sql, write.values).rowcount for write in writes]
