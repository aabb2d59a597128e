"""Asking the other players for an undo, and their answers."""

import time

from upcard.server.messages import Consent
from upcard.server.room import Asking, Room
from upcard.table.messages import Undo
from upcard.table.table import Refused
from upcard.words import msg


async def ask(room: Room, seat: int, undo: Undo) -> None:
    table = room.dealt()
    # It may have crossed the others' moves, which it takes back too.
    if undo.revision != table.revision and not table.is_same_undo(seat, undo.revision):
        raise Refused(msg("server-undo-too-late"))
    if room.asking:
        raise Refused(msg("server-undo-already-asked"), stale=room.asking.seat == seat)
    if not table.can_undo(seat):
        raise Refused(msg("table-nothing-to-undo"))
    # Or asking would be a way to stop the clock for ever.
    if room.last_asked.get(seat) == table.revision:
        raise Refused(msg("server-undo-asked-twice"))
    room.asking = Asking(seat, until=time.monotonic() + room.limits.consent_seconds)
    if room.yet_to_agree():
        room.last_asked[seat] = table.revision
        room.tell_company()
    await room.undo_if_agreed()


async def answer(room: Room, seat: int, consent: Consent) -> None:
    if room.asking is None or consent.revision != room.dealt().revision:
        raise Refused(msg("table-moved-on"), stale=True)
    if not consent.agree:
        room.drop_undo(seat)
        return
    room.asking.agreed.add(seat)
    if room.yet_to_agree():
        room.tell_company()
    await room.undo_if_agreed()
