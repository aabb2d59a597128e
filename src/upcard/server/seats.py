"""Seats that change hands in mid-game, and people who leave the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from upcard.server.change import Change
from upcard.server.messages import Goodbye
from upcard.server.people import Person
from upcard.server.seating import Seating
from upcard.table.messages import Player
from upcard.table.notes import bot_names
from upcard.table.table import Refused
from upcard.words import msg

if TYPE_CHECKING:
    from upcard.server.room import Room


def check_free(room: Room, person: Person, seat: int) -> None:
    if room.seating.check_seat(seat) in room.seating.players:
        raise Refused(msg("server-seat-just-taken"))
    _check_may_sit(room, person, seat)


def _check_may_sit(room: Room, person: Person, seat: int) -> None:
    game = room.game_in_play().game
    if person.seat is not None:
        raise Refused(msg("server-has-a-seat", name=person.name))
    if person.seen_hand_in == game.deal.number and person.left_seat != seat:
        raise Refused(msg("server-has-seen-a-hand", name=person.name))


async def give(room: Room, giver: Person, to: str | None) -> None:
    if giver.seat is None:
        raise Refused(msg("server-no-seat"), stale=giver.left_seat is not None)
    heir = None if to is None else room.seating.named(to)
    if heir:
        _check_may_sit(room, heir, giver.seat)
        if heir.key not in room.present:
            raise Refused(msg("server-watcher-away", name=heir.name))
    await change(room, room.seating, giver.seat, heir)


async def change(room: Room, seating: Seating, seat: int, heir: Person | None) -> None:
    """Gives a seat to one of the seating's watchers, or to a bot. Whoever had it may watch."""
    draft, moved = room.draft(room.game_in_play()), []
    if leaver := seating.players.get(seat):
        moved.append(
            leaver.but(seat=None, left_seat=seat, seen_hand_in=draft.game.deal.number, stand_in=False)
        )
    if heir:
        moved.append(heir.but(seat=seat))
        seating, player = seating.without_knock(heir.key), Player(name=heir.name)
    else:
        taken = [each.name for each in draft.notes.players] + [person.name for person in seating.people]
        player = Player(name=next(bot_names(taken)), bot=seating.levels[seat])
    updates = draft.hand_seat(seat, player)
    await room.play(Change.of(draft, updates), seating.but(dealt_cuts=room.seating.cuts).with_people(*moved))


async def remove(room: Room, key: str, name: str) -> None:
    person = room.seating.named(name)
    by_host = person.key != key
    if by_host and not room.seating.is_host(key):
        raise Refused(msg("server-only-host"))
    if by_host and room.table and room.seating.open:
        raise Refused(msg("server-strangers-stay"))
    if room.table and not room.in_play and person.seat is not None:
        raise Refused(msg("server-remove-between-games"))
    if person.seat is not None and room.in_play:
        await change(room, room.seating, person.seat, None)
    seating = room.seating.without(person)
    # A host who leaves is host no longer, and the first of the others takes over.
    host = "" if person.key == seating.host else seating.host
    why = msg("server-removed" if by_host else "server-you-left")
    await room.reseat(seating.but(host=host, guarded=seating.guarded or by_host))
    room.see_off(person.key, Goodbye(cause="removed", why=why))
