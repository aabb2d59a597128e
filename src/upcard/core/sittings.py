"""Who had a seat when, in a game where seats changed hands. It is a record's note `sittings`."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from upcard.core import shapes
from upcard.core.game import Game

NOTE = "sittings"


@dataclass(frozen=True, kw_only=True)
class Sitting:
    """It lasts until the same seat's next."""

    seat: int
    name: str
    bot: str | None
    since: int
    """How many moves had been made when it began."""


def noted(notes: Mapping[str, Any]) -> list[Sitting]:
    return shapes.read(list[Sitting], notes.get(NOTE, []))


def with_change(notes: Mapping[str, Any], first: Sitting, new: Sitting) -> dict[str, Any]:
    """The notes with a new sitting, after the seat's `first` if it has not changed hands before."""
    earlier = noted(notes)
    unchanged = all(sitting.seat != new.seat for sitting in earlier)
    return {**notes, NOTE: [asdict(each) for each in [*earlier, *[first] * unchanged, new]]}


def rewound(notes: Mapping[str, Any], moves: int) -> dict[str, Any]:
    """After an undo, the moves that were taken back are made again by whoever has the seat now."""
    sittings = [asdict(replace(each, since=min(each.since, moves))) for each in noted(notes)]
    return {**notes, NOTE: sittings} if sittings else dict(notes)


def made_by_others(game: Game, seat: int) -> set[tuple[int, int]]:
    """The seat's moves that the player named in the notes did not make, as their deals and places in them."""
    notes = game.notes
    sittings = {each.since: (each.name, each.bot) for each in noted(notes) if each.seat == seat}
    players = shapes.read(list[dict[str, Any]], notes.get("players", [])) if sittings else []
    if seat >= len(players):
        return set()
    named = (players[seat].get("name"), players[seat].get("bot"))
    deals = (*game.past_deals, game.deal)
    places = ((deal.number, at, mover) for deal in deals for at, (mover, _) in enumerate(deal.moves))
    sitter, others = named, set()
    for number, (deal, at, mover) in enumerate(places):
        sitter = sittings.get(number, sitter)
        if mover == seat and sitter != named:
            others.add((deal, at))
    return others
