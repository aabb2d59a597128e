"""Tells the copies of a game apart.

An export puts one game, with one id, on two devices, and each may play on in its own way. A copy that has
parted from another gets an id of its own, and keeps the first as its ``origin``.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from upcard.core.errors import RecordError
from upcard.core.game import Game
from upcard.history.summaries import is_own, own_seat
from upcard.record import as_data, loads
from upcard.table.notes import Notes


class Copy(NamedTuple):
    id: str
    story: str
    slot: str | None
    """None for a past game."""
    own: bool


def story_of(game: Game) -> str:
    """Whose game it is, its set-up and its moves. A later stage's story begins with an earlier one's."""
    data = as_data(game, {})
    deals = [f"{deal['cards']}: {deal['actions']} " for deal in data.pop("deals") if deal["actions"]]
    return f"{own_seat(Notes.of(game))} {data} {''.join(deals)}"


def renamed(game: Game, name: str) -> Game:
    notes = game.notes
    return game if name == notes["id"] else game.with_notes(notes | {"id": name, "origin": _origin(notes)})


class Copies:
    """The games that a player has. Only those that are asked about are replayed."""

    def __init__(self, finished: Mapping[str, str], slots: Mapping[str, str]) -> None:
        self.slots = set(slots)
        self._ids = Counter(list(finished))
        self._read: dict[str, list[Copy]] = defaultdict(list)
        self._unread: dict[str, list[tuple[str, str, str | None]]] = defaultdict(list)
        for name, record in finished.items():
            self._unread[_origin(_notes(record))].append((name, record, None))
        for slot, record in slots.items():
            notes = _notes(record)
            name = str(notes.get("id"))
            self._ids[name] += 1
            self._unread[_origin(notes)].append((name, record, slot))

    def of(self, game: Game) -> list[Copy]:
        """All that have the same origin, those with the same id first."""
        notes = game.notes
        copies = self._read[_origin(notes)]
        for name, record, slot in self._unread.pop(_origin(notes), []):
            try:
                copy = loads(record)
                copies.append(Copy(name, story_of(copy), slot, is_own(copy)))
            except RecordError:
                continue  # It keeps its id and its slot, so nothing is put over it.
        return sorted(copies, key=lambda copy: copy.id != notes["id"])

    def unused_id(self, wanted: str, story: str) -> str:
        while self._ids[wanted]:
            wanted = sha256(f"{wanted} {story}".encode()).hexdigest()[:32]
        return wanted

    def add(self, game: Game, copy: Copy) -> None:
        self._read[_origin(game.notes)].append(copy)
        self._ids[copy.id] += 1
        if copy.slot:
            self.slots.add(copy.slot)

    def remove(self, game: Game, copy: Copy) -> None:
        self._read[_origin(game.notes)].remove(copy)
        self._ids[copy.id] -= 1
        self.slots -= {copy.slot}


def _origin(notes: Mapping[str, Any]) -> str:
    return str(notes.get("origin", notes.get("id")))


def _notes(record: str) -> dict[str, Any]:
    try:
        return dict(json.loads(record)["notes"])
    except (ValueError, TypeError, KeyError, RecursionError):
        return {}
