"""Who is notified at a slow table, and when: once for each turn, as soon as they are away."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from upcard.server.messages import Subscription
from upcard.server.people import Person
from upcard.server.push import Push
from upcard.table import sealed
from upcard.table.table import Refused
from upcard.words import msg

if TYPE_CHECKING:
    from upcard.server.room import Room


class Notices:
    def __init__(self, room: Room, push: Push) -> None:
        self.push = push
        self._room = room
        # A table leaves memory only once everyone is away, and so has been told.
        self._told = self._turns()
        self._sending: set[asyncio.Task[None]] = set()

    async def subscribe(self, person: Person, subscription: Subscription | None, link: str) -> None:
        if subscription and not self.push.accepts(subscription):
            raise Refused(msg("server-cannot-notify"))
        site = (urlsplit(link).hostname or "") if subscription else ""
        await self._room.reseat(
            self._room.seating.with_people(person.but(subscription=subscription, subscribed_on=site))
        )

    def review(self) -> None:
        """Called after every change. A locked phone seems to be here for a while, so leaving is one too."""
        turns = self._turns()
        self._told = {key: turn for key, turn in self._told.items() if turns.get(key) == turn}
        for key in turns.keys() - self._told.keys():
            if key not in self._room.present and not self._room.closed:
                self._told[key] = turns[key]
                task = asyncio.create_task(self._send(key))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)

    async def settled(self) -> None:
        """Returns once all has been sent, or the table has a visitor to keep it in memory."""
        while self._sending and not self._room.visitors:
            await asyncio.wait(self._sending)

    def _turns(self) -> dict[str, object]:
        """For each subscriber whom the game waits for, by key, what tells this turn from their others."""
        seating, table = self._room.seating, self._room.table
        if not seating.slow or table is None:
            return {}
        asking = {seat: p.key for seat, p in seating.players.items() if p.subscription and not p.stand_in}
        if not asking or table.is_forced:
            return {}
        deal = table.game.deal
        turn = (deal.number, deal.phase if sealed.is_open(table.game) else len(deal.moves))
        return {asking[seat]: turn for seat in table.waiting_for() if seat in asking}

    async def _send(self, key: str) -> None:
        room, person = self._room, self._room.seating.person(key)
        if person is None or (subscription := person.subscription) is None:
            return

        async def forget() -> None:
            # They may have come back with a new one meanwhile.
            if (now := room.seating.person(key)) and now.subscription == subscription:
                await self.subscribe(now, None, "")

        if not await self.push.send(subscription, room.seating.id, person.subscribed_on):
            with suppress(Refused):
                await room.in_turn(forget)
