"""Moving someone's place at a table to another browser."""

from __future__ import annotations

import secrets
import time
from typing import TYPE_CHECKING

from upcard.server.messages import Goodbye
from upcard.server.people import Person, key_of
from upcard.table.table import Refused
from upcard.words import msg

if TYPE_CHECKING:
    from upcard.server.room import Room


async def offer(room: Room, person: Person) -> str:
    """Makes a code that gives this place away, once. It takes the place of any earlier one."""
    code, until = secrets.token_hex(16), time.time() + room.limits.handover_seconds
    await room.reseat(room.seating.with_people(person.but(handover=key_of(code), handover_until=until)))
    return code


async def take(room: Room, key: str, code: str) -> None:
    owner = next((person for person in room.seating.people if person.handover == key_of(code)), None)
    # The message was sent again because its answer was lost, or the link was opened in the old browser.
    if room.seating.person(key) and (owner is None or owner.key == key):
        return
    if owner is None or owner.handover_until < time.time():
        raise Refused(msg("server-handover-link-spent"))
    await move(room, owner, key)


def must_be_an_outsider(room: Room, key: str) -> None:
    if room.seating.person(key):
        raise Refused(msg("server-already-seated"))


async def move(room: Room, owner: Person, key: str) -> None:
    must_be_an_outsider(room, key)
    await room.reseat(room.seating.handed_over(owner, key, dealt=room.table is not None))
    room.see_off(owner.key, Goodbye(cause="moved", why=msg("server-seat-moved")))
