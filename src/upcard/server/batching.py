"""Group commit: writes that arrive during one commit share the next, and so its wait for the disk."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from upcard.server.store import StoreError

# A commit costs more processor time than a move does, so a busy server gathers moves for this long.
REST_SECONDS = 0.008

_Write = TypeVar("_Write")


class Batches(Generic[_Write]):
    def __init__(self, commit: Callable[[list[_Write]], Awaitable[list[bool]]]) -> None:
        """`commit` makes all of the writes or none, and says of each whether it changed a row."""
        self._commit = commit
        self._waiting: list[tuple[_Write, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def write(self, write: _Write) -> bool:
        changed: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, changed))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return await asyncio.shield(changed)

    async def finish(self) -> None:
        if self._committing:
            await self._committing

    async def _commit_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._commit([write for write, _ in batch])
            except Exception as error:  # Whatever it is, someone is waiting to hear of it.
                for _, changed in batch:
                    changed.set_exception(StoreError(str(error)))
            else:
                for (_, changed), outcome in zip(batch, outcomes, strict=True):
                    changed.set_result(outcome)
            await asyncio.sleep(REST_SECONDS)
        self._committing = None
