"""Where friends' tables are kept, and `upcard copy-tables`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import platformdirs
import typer

from upcard.cli.errors import fail
from upcard.words import msg

if TYPE_CHECKING:
    from upcard.server.postgres import PostgresStore
    from upcard.server.sqlite import SqliteStore
    from upcard.server.store import Store

_Store = TypeVar("_Store", bound="Store")
_Result = TypeVar("_Result")

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="UPCARD_DATA",
        help="Where friends' tables are kept.",
        show_default="your data folder",
    ),
]
DATABASE = typer.Option(
    metavar="URL", envvar="UPCARD_DATABASE", help="Keep them in PostgreSQL: postgresql://…"
)


def folder_of(data: Path | None) -> Path:
    return data or platformdirs.user_data_path("upcard", appauthor=False)


def sqlite_store(data: Path | None) -> SqliteStore:
    from upcard.server.sqlite import SqliteStore
    from upcard.server.store import StoreError

    try:
        return SqliteStore(folder_of(data))
    except StoreError as error:
        fail(f"{error} --data chooses another folder.")


def postgres_store(url: str, listening: tuple[str, int] = ("127.0.0.1", 0)) -> PostgresStore:
    if not url.startswith(("postgresql://", "postgres://")):
        fail("--database takes an address such as postgresql://user:password@host/database.")
    try:
        from upcard.server.postgres import PostgresStore
    except ModuleNotFoundError:
        fail("PostgreSQL needs the extra `postgres`. In a clone of Upcard, run: pip install '.[postgres]'")
    return PostgresStore(url, listening)


def use_once(store: _Store, work: Callable[[_Store], Awaitable[_Result]]) -> _Result:
    import asyncio

    from upcard.server.store import StoreError

    async def run() -> _Result:
        try:
            return await work(store)
        finally:
            await store.close()

    try:
        return asyncio.run(run())
    except StoreError as error:
        fail(f"Cannot use the database: {error}")


def copy_tables(database: Annotated[str, DATABASE], data: Data = None) -> None:
    """Copy friends' tables from SQLite to PostgreSQL. Those already there are left as they are."""
    from upcard.server.sqlite import FILE_NAME

    if not (folder_of(data) / FILE_NAME).is_file():
        fail(f"There is no {FILE_NAME} in {folder_of(data)}. --data chooses another folder.")
    target = postgres_store(database)
    rows = use_once(sqlite_store(data), lambda source: source.rows())
    keys = use_once(sqlite_store(data), lambda source: source.keys())
    added = use_once(target, lambda store: store.take_in(rows, keys))
    left = f" {len(rows) - added} were there already." if added < len(rows) else ""
    typer.echo(f"{msg('terminal-copied', tables=added)}{left}")
