"""Who had a seat when, in a game where seats changed hands. It is a record's note `sittings`."""

from dataclasses import asdict, dataclass, replace

from upcard.core import shapes
from upcard.table.messages import Player
from upcard.table.notes import Notes

SITTINGS = "sittings"


@dataclass(frozen=True, kw_only=True)
class Sitting:
    """It lasts until the same seat's next."""

    seat: int
    name: str
    bot: str | None
    since: int
    """How many moves had been made when it began."""


def sittings(notes: Notes) -> list[Sitting]:
    return shapes.read(list[Sitting], notes.more.get(SITTINGS, []))


def note_sitting(notes: Notes, seat: int, player: Player, moves: int) -> None:
    noted, first = sittings(notes), notes.players[seat]
    if all(sitting.seat != seat for sitting in noted):
        noted.append(Sitting(seat=seat, name=first.name, bot=first.bot, since=0))
    _write(notes, [*noted, Sitting(seat=seat, name=player.name, bot=player.bot, since=moves)])
    notes.players = [*notes.players[:seat], player, *notes.players[seat + 1 :]]


def rewind_sittings(notes: Notes, moves: int) -> None:
    """After an undo, the moves that were taken back are made again by whoever has the seat now."""
    if SITTINGS in notes.more:
        _write(notes, [replace(sitting, since=min(sitting.since, moves)) for sitting in sittings(notes)])


def _write(notes: Notes, noted: list[Sitting]) -> None:
    notes.more = notes.more | {SITTINGS: [asdict(sitting) for sitting in noted]}
