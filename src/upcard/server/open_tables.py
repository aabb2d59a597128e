"""Tables for strangers, on a server whose owner allows them. They have a timer, and no chat."""

import asyncio
from weakref import WeakValueDictionary

from upcard.catalog import find_preset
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
        return [table for table in await self._with_room() if table.people]

    async def find(self, preset: str, address: str) -> str:
        """The id of the fullest table for this game that has a seat. If there is none, it opens one."""
        game = find_preset(preset).rules.game
        # People who come at the same moment should meet.
        async with self._one_finder.setdefault(game, asyncio.Lock()):
            if table := next((table for table in await self._with_room() if table.game == game), None):
                return table.id
            seating = opened(Seating.new("", preset, {}), self._rooms.limits)
            await self._rooms.add(seating, address)
            return seating.id

    async def _with_room(self) -> list[OpenTable]:
        seatings = map(Seating.model_validate_json, await self._store.listed(MOST_LISTED))
        tables = [
            OpenTable(id=s.id, game=s.game, title=s.title.text, people=len(s.players), seats=len(s.levels))
            for s in seatings
        ]
        return sorted(tables, key=lambda table: table.seats - table.people)
