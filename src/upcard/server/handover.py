"""Moving a seat to another browser: by a code from the old one, or by the others' agreement."""

import secrets
import time

from upcard.server.messages import Goodbye
from upcard.server.room import Claim, Room
from upcard.server.seating import Person, key_of
from upcard.server.visitor import Visitor
from upcard.table.table import Refused
from upcard.words import msg


async def offer(room: Room, person: Person) -> str:
    """Makes a code that gives this seat away, once. It takes the place of any earlier one."""
    code, until = secrets.token_hex(16), time.time() + room.limits.handover_seconds
    await room.reseat(room.seating.with_people(person.but(handover=key_of(code), handover_until=until)))
    return code


async def take(room: Room, visitor: Visitor, code: str) -> None:
    owner = next((person for person in room.seating.people if person.handover == key_of(code)), None)
    # The message was sent again because its answer was lost, or the link was opened in the old browser.
    if room.seating.person(visitor.key) and (owner is None or owner.key == visitor.key):
        return
    if owner is None or owner.handover_until < time.time():
        raise Refused(msg("server-handover-link-spent"))
    await _move(room, owner, visitor)


async def claim(room: Room, visitor: Visitor, seat: int) -> None:
    """Asks the others for the seat of someone who is away."""
    owner = room.seating.at(seat)
    _must_have_no_seat(room, visitor)
    if owner is None or owner.key in room.present:
        raise Refused(msg("server-claim-not-away"))
    if visitor.was_turned_down:
        raise Refused(msg("server-claim-turned-down"))
    if room.claim and room.claim.visitor is not visitor:
        raise Refused(msg("server-claim-under-way"))
    if room.seats_present:
        room.claim = Claim(visitor, seat)
        room.tell_company()
    elif visitor.runs_the_server:
        # At a tunnel's new address every browser starts afresh, so somebody has to be first.
        await _move(room, owner, visitor)
    else:
        raise Refused(msg("server-claim-nobody-here"))


async def answer(room: Room, person: Person, seat: int, agree: bool) -> None:
    asked = room.claim
    if asked is None or asked.seat != seat:
        raise Refused(msg("server-claim-lapsed"), stale=True)
    if agree:
        asked.agreed.add(person.seat)
    else:
        asked.visitor.was_turned_down, room.claim = True, None
    room.tell_company()
    await settle(room)


async def settle(room: Room) -> None:
    """Gives the seat back if every player who is here has agreed, and at least one."""
    asked = room.claim
    if (
        asked
        and asked.agreed
        and room.seats_present <= asked.agreed
        and (owner := room.seating.at(asked.seat))
    ):
        await _move(room, owner, asked.visitor)


def _must_have_no_seat(room: Room, visitor: Visitor) -> None:
    if room.seating.person(visitor.key):
        raise Refused(msg("server-already-seated"))


async def _move(room: Room, owner: Person, visitor: Visitor) -> None:
    _must_have_no_seat(room, visitor)
    await room.reseat(room.seating.handed_over(owner, visitor.key, dealt=room.table is not None))
    for other in room.visitors:
        if other.key == owner.key:
            other.tell(Goodbye(cause="moved", why=msg("server-seat-moved")))
        elif other.key == visitor.key:
            room.show_game(other)
