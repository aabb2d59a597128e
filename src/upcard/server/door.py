"""Letting people in. The short code leads to the link, so once cards are dealt the link opens nothing."""

from __future__ import annotations

import secrets
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from upcard.server import games, handover, seats
from upcard.server.limits import MAX_KNOCKS
from upcard.server.messages import Join
from upcard.server.people import Knock, Person
from upcard.server.visitor import Visitor
from upcard.table.table import Refused
from upcard.words import msg

if TYPE_CHECKING:
    from upcard.server.room import Room


class Door:
    def __init__(self, room: Room) -> None:
        self._room = room

    def must_knock(self, visitor: Visitor) -> bool:
        seating = self._room.seating
        if self._room.belongs(visitor) or visitor.runs_the_server or not seating.people:
            return False
        return self._room.table is not None or (seating.guarded and not seating.open)

    @property
    def knocks(self) -> list[Knock]:
        """Those that stand. Only at a slow table is a place given to a browser that has gone."""
        seating, now, present = self._room.seating, time.time(), self._room.present
        return [
            k for k in seating.knocks if k.until > now and (not k.back or seating.slow or k.key in present)
        ]

    def _voters(self, knock: Knock) -> list[Person]:
        """The players who are here, and the person whose place it is for. With no players, the watchers."""
        room, seating, present = self._room, self._room.seating, self._room.present
        # A slow game's players are mostly away, so any one of them could otherwise take another's hand.
        asks_the_absent = knock.back and seating.slow and room.in_play and not room.overdue

        def votes(person: Person) -> bool:
            if knock.back and person.name == knock.name:
                return person.key in present
            if person.seat is not None:
                return person.key in present or (asks_the_absent and not person.stand_in)
            return person.key in present and (not seating.players or seating.is_host(person.key))

        return [person for person in seating.people if person.key != knock.key and votes(person)]

    def yet_to_agree(self, knock: Knock) -> list[Person]:
        return [person for person in self._voters(knock) if person.key not in knock.agreed]

    async def join(self, visitor: Visitor, request: Join) -> None:
        room, seating = self._room, self._room.seating
        known = seating.person(visitor.key)
        person, seat = known or seating.newcomer(visitor.key, request.name), request.seat
        if seat == person.seat and known:
            return
        if seat is not None:
            seats.check_free(room, person, seat)
        elif known:
            raise Refused(msg("server-already-seated"), stale=True)
        knock = self._new_knock(visitor, person.name, seat=seat)
        if not self.must_knock(visitor) and (seat is None or not seating.players):
            await self._let_in(knock)
        else:
            await self._knock(visitor, knock)

    async def come_back(self, visitor: Visitor, name: str) -> None:
        room = self._room
        owner = room.seating.named(name)
        if owner.key == visitor.key:
            return
        handover.must_be_an_outsider(room, visitor.key)
        knock = self._new_knock(visitor, name, back=True)
        if visitor.runs_the_server and not self._voters(knock):
            # At a tunnel's new address every browser starts afresh, so somebody has to be first.
            await self._let_in(knock)
        else:
            await self._knock(visitor, knock)

    def _new_knock(self, visitor: Visitor, name: str, seat: int | None = None, back: bool = False) -> Knock:
        until = time.time() + self._room.limits.knock_seconds
        return Knock(id=secrets.token_hex(8), key=visitor.key, name=name, seat=seat, back=back, until=until)

    async def _knock(self, visitor: Visitor, knock: Knock) -> None:
        room = self._room
        if any(k.but(id=knock.id, until=knock.until, agreed=()) == knock for k in self.knocks):
            return
        others = [other for other in self.knocks if other.key != visitor.key]
        if any(other.name == knock.name for other in others):
            raise Refused(msg("server-knock-under-way"))
        if len(others) >= MAX_KNOCKS or not visitor.knocks.spend():
            raise Refused(msg("server-too-many-knocks"))
        visitor.was_turned_down = False
        await room.reseat(room.seating.but(knocks=(*others, knock)))

    async def answer(self, person: Person, knock_id: str, agree: bool) -> None:
        room = self._room
        knock = next((k for k in self.knocks if k.id == knock_id and person in self._voters(k)), None)
        if knock is None:
            raise Refused(msg("server-knock-lapsed"), stale=True)
        if agree:
            agreed = knock.but(agreed=sorted({*knock.agreed, person.key}))
            await room.reseat(room.seating.but(knocks=[agreed if k == knock else k for k in self.knocks]))
            await self.settle()
        else:
            await self._turn_down(knock)

    async def withdraw(self, visitor: Visitor) -> None:
        await self._room.reseat(self._room.seating.without_knock(visitor.key))

    async def settle(self) -> None:
        """One player may let someone in to watch. A seat needs all the voters, and at least one."""
        for knock in self.knocks:
            only_comes_in = knock.seat is None and not knock.back
            if knock.agreed and (only_comes_in or not self.yet_to_agree(knock)):
                try:
                    await self._let_in(knock)
                except Refused:
                    # The seat has been taken meanwhile, or the store is failing.
                    with suppress(Refused):
                        await self._turn_down(knock)
                    raise

    async def _turn_down(self, knock: Knock) -> None:
        room = self._room
        for visitor in room.visitors:
            visitor.was_turned_down |= visitor.key == knock.key
        await room.reseat(room.seating.without_knock(knock.key))

    async def _let_in(self, knock: Knock) -> None:
        room, seating = self._room, self._room.seating.without_knock(knock.key)
        if knock.back:
            await handover.move(room, seating.named(knock.name), knock.key)
            return
        person = seating.person(knock.key) or seating.newcomer(knock.key, knock.name)
        if room.table is None:
            seating = seating.with_people(person.but(seat=next(iter(seating.free_seats), None)))
            await room.reseat(games.counting_down(room, seating))
        elif knock.seat is None or not room.in_play:
            await room.reseat(seating.with_people(person))
        else:
            seats.check_free(room, person, knock.seat)
            await seats.change(room, seating.with_people(person), knock.seat, person)
