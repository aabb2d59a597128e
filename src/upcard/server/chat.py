"""Talk at a table. It is stored beside the table and deleted with it, and never logged."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from pydantic import AnyHttpUrl, TypeAdapter, ValidationError

from upcard.server.limits import MAX_CALL_URL, MAX_CHAT_LINES, MAX_SAID
from upcard.server.messages import Chat, ChatLine, Say
from upcard.server.people import Person, Stored
from upcard.server.store import Store
from upcard.server.visitor import Visitor
from upcard.table.names import MAX_TYPED, can_be_seen, on_one_line
from upcard.table.table import Refused
from upcard.words import msg

if TYPE_CHECKING:
    from upcard.server.room import Room


class Said(Stored):
    line: ChatLine
    key: str
    nonce: str


_LINES = TypeAdapter(list[Said])


class TableChat:
    def __init__(self, room: Room, store: Store, stored: str | None) -> None:
        self._room, self._store = room, store
        self._said = _LINES.validate_json(stored) if stored else []

    def show(self, visitor: Visitor, person: Person) -> None:
        lines = [said.line for said in self._said if said.line.time >= person.joined_at]
        visitor.tell(Chat(lines=lines, whole=True))

    async def say(self, person: Person, say: Say) -> None:
        room, now = self._room, time.time()
        if not room.seating.chat:
            raise Refused(msg("server-chat-off"))
        theirs = [said for said in self._said if said.key == person.key]
        if any(said.nonce == say.nonce for said in theirs):
            return
        if len(say.text) > MAX_TYPED or len(text := on_one_line(say.text)) > MAX_SAID:
            raise Refused(msg("server-said-too-much", most=MAX_SAID))
        if not can_be_seen(text):
            raise Refused(msg("server-said-nothing"))
        # The lines themselves are counted, so that another tab or a new connection brings no more.
        if sum(said.line.time > now - room.limits.chat_seconds for said in theirs) >= room.limits.chat_lines:
            raise Refused(msg("server-talking-too-fast"))
        # The time makes a number that still grows after the lines have been deleted.
        number = max([int(now * 1000), *(said.line.number + 1 for said in self._said[-1:])])
        line = ChatLine(number=number, name=person.name, text=text, time=now)
        await self._keep([*self._said, Said(line=line, key=person.key, nonce=say.nonce)][-MAX_CHAT_LINES:])
        room.tell_people(Chat(lines=[line], whole=False))

    async def clear(self) -> None:
        if self._said:
            await self._keep([])
            self._room.tell_people(Chat(lines=[], whole=True))

    async def _keep(self, said: list[Said]) -> None:
        if self._room.closed:
            raise Refused(msg("server-not-stored"))
        await self._store.save_chat(self._room.seating.id, _LINES.dump_json(said).decode())
        self._said = said


def call_url(typed: str) -> str | None:
    """The one link that a page makes live. Its host is given as a browser would look it up."""
    if not (typed := typed.strip()):
        return None
    not_a_link = Refused(msg("server-not-a-call", most=MAX_CALL_URL))
    if len(typed) > MAX_CALL_URL or len(typed.split()) > 1:
        raise not_a_link
    try:
        url = AnyHttpUrl(typed if "://" in typed else f"https://{typed}")
    except ValidationError:
        raise not_a_link from None
    if url.scheme != "https" or url.username or url.password or "." not in (url.host or ""):
        raise not_a_link
    return str(url)
