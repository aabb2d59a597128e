"""A change to a game, on its way to the store."""

from __future__ import annotations

from typing import NamedTuple

from upcard.server.visitor import encode
from upcard.table.messages import Event
from upcard.table.table import Table, Updates
from upcard.table.watching import seen_by_all


class Change(NamedTuple):
    """A draft of the table, and what each seat will be told once it is stored."""

    table: Table
    updates: dict[int | None, str]
    """The watchers' is under None, if the draft was drawn for every seat."""
    events: list[Event]

    @classmethod
    def of(cls, draft: Table, updates: Updates) -> Change:
        events = [frame.event for update in list(updates.values())[:1] for frame in update.frames]
        texts: dict[int | None, str] = {seat: encode(updates[seat]) for seat in draft.people}
        if draft.watched:
            texts[None] = encode(seen_by_all(list(updates.values())))
        return cls(draft, texts, events)
