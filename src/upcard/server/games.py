"""A table's games, one after another: the deal, and going on to the next."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from upcard.server.change import Change
from upcard.server.seating import Seating
from upcard.table.table import Refused
from upcard.words import msg

if TYPE_CHECKING:
    from upcard.server.room import Room
    from upcard.server.rooms import Rooms


async def deal(room: Room) -> None:
    seating = room.seating.but(deals_at=None)
    if seating.open:
        seating = _without_the_absent(room, seating)
    table = room.draft(seating.deal())
    await room.play(Change.of(table, {seat: table.opening(seat) for seat in table.audience}), seating)


def counting_down(room: Room, seating: Seating) -> Seating:
    """An open table deals a little after someone sits down, and sooner if that fills it."""
    if not seating.open or len(seating.players) <= len(room.seating.players):
        return seating
    wait = room.limits.open_wait_seconds * (1 if seating.free_seats else 0.25)
    return seating.but(deals_at=time.time() + wait)


async def next_game(rooms: Rooms, room: Room, address: str) -> None:
    seating, table = room.seating, room.table
    # Someone else has asked already, or the players went on at another table.
    if table is None or seating.is_put_away or (seating.rematch and await rooms.exists(seating.rematch)):
        return
    if not table.game.winners:
        raise Refused(msg("server-not-over"), stale=seating.follows is not None)
    await rooms.put_away(seating.put_away(), table, address)
    await begin_again(room, seating.after(table.game))


async def begin_again(room: Room, seating: Seating) -> None:
    if seating.open:
        seating = _without_the_absent(room, seating).but(deals_at=time.time() + room.limits.open_wait_seconds)
    await room.begin_again(seating)


def _without_the_absent(room: Room, seating: Seating) -> Seating:
    """Nobody waits for a stranger who has wandered off."""
    present = room.present
    return seating.but(people=tuple(person for person in seating.people if person.key in present))
