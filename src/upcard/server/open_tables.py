"""Tables for strangers, on a server whose owner allows them. They have a timer, and no chat."""

import asyncio
from weakref import WeakValueDictionary

from upcard.server.limits import Limits
from upcard.server.messages import OpenTable
from upcard.server.rooms import Rooms
from upcard.server.seating import Seating
from upcard.server.store import Store

MOST_LISTED = 100


def opened(seating: Seating, limits: Limits) -> Seating:
    seconds = seating.turn_seconds or limits.open_turn_seconds
    return seating.but(open=True, chat=False, call=None, slow=False, turn_seconds=seconds, knocks=())


class OpenTables:
    def __init__(self, rooms: Rooms, store: Store) -> None:
        self._rooms, self._store = rooms, store
        self._one_finder: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def listed(self) -> list[OpenTable]:
        """Those where somebody is waiting."""
        return [
            OpenTable(id=s.id, game=s.game, title=s.title.text, people=len(s.players), seats=len(s.levels))
            for s in await self._with_room()
            if s.players
        ]

    async def find(self, preset: str, address: str) -> str:
        """The id of the fullest table for this game that has a seat. If there is none, it opens one."""
        new = opened(Seating.new("", preset, {}), self._rooms.limits)
        # People who come at the same moment should meet.
        async with self._one_finder.setdefault(new.game, asyncio.Lock()):
            for seating in await self._with_room():
                # An empty table may have been left with odd rules, which nobody is there to want.
                if seating.game == new.game and (seating.players or _setup(seating) == _setup(new)):
                    return seating.id
            await self._rooms.add(new, address)
            return new.id

    async def _with_room(self) -> list[Seating]:
        seatings = map(Seating.model_validate_json, await self._store.listed(MOST_LISTED))
        return sorted(seatings, key=lambda seating: (not seating.players, len(seating.free_seats)))


def _setup(seating: Seating) -> object:
    return seating.rules, seating.levels, seating.turn_seconds, seating.host, seating.follows
