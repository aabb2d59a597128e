"""Stored records are replayed on a thread, since a long game would hold up every other table."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from upcard.server.store import StoredTable
from upcard.table.table import Table


class Standing(NamedTuple):
    """How a game stands. The defaults are a lobby's."""

    scores: tuple[int, ...] | None = None
    winners: tuple[int, ...] = ()
    turn: tuple[int, ...] = ()

    @classmethod
    def of(cls, table: Table | None) -> "Standing":
        return cls(table.game.scores, table.game.winners, tuple(table.waiting_for())) if table else cls()


class Replays:
    def __init__(self) -> None:
        # Only one, because each thread takes the interpreter from the event loop.
        self._thread = ThreadPoolExecutor(1, "replay")
        self._standings: dict[str, tuple[int, Standing]] = {}

    async def table(self, stored: StoredTable) -> Table | None:
        if stored.record is None:
            return None
        return await asyncio.get_running_loop().run_in_executor(self._thread, _resume, stored.record)

    async def standing(self, stored: StoredTable) -> Standing:
        """The answer is cached, so a table that hasn't changed is not replayed."""
        version, standing = self._standings.get(stored.id, (None, Standing()))
        if version != stored.version:
            standing = Standing.of(await self.table(stored))
            self._standings[stored.id] = (stored.version, standing)
        return standing

    def forget(self) -> None:
        self._standings.clear()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _resume(record: str) -> Table:
    return Table.resume(record).among_friends()
