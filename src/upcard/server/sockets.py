"""A page's WebSocket, from its hello to its goodbye."""

import asyncio
import logging
from contextlib import suppress
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from upcard.server import callers, relay
from upcard.server.limits import OverLimit, TokenBucket
from upcard.server.messages import PROTOCOL, Goodbye, Hello, ToServer
from upcard.server.people import key_of
from upcard.server.requests import Requests
from upcard.server.rooms import NoSuchTable, Rooms
from upcard.server.store import Elsewhere, StoreError
from upcard.server.visitor import Visitor, encode
from upcard.server.wire import receive, send
from upcard.table.messages import Refusal
from upcard.words import msg

LAST_WORDS_SECONDS = 1

log = logging.getLogger(__name__)
_HELLO = TypeAdapter(Hello)
_MESSAGE: TypeAdapter[ToServer] = TypeAdapter(Annotated[ToServer, Field(discriminator="type")])


async def table_socket(socket: WebSocket) -> None:
    if callers.from_another_site(socket):
        await socket.close()
        return
    with suppress(WebSocketDisconnect, TimeoutError):
        await socket.accept()
        goodbye = await _attend(socket, socket.app.state.rooms)
        async with asyncio.timeout(LAST_WORDS_SECONDS):
            if goodbye:
                await send(socket, encode(goodbye))
                await socket.close()


async def _attend(socket: WebSocket, rooms: Rooms) -> Goodbye | None:
    """Serve a page until it leaves, or return why it may not come in."""
    address = callers.address(socket)
    try:
        with rooms.connection(address):
            # The token comes in a message, because addresses end up in logs.
            async with asyncio.timeout(rooms.limits.hello_seconds):
                text = await receive(socket)
            hello = _HELLO.validate_json(text, strict=True)
            if hello.protocol != PROTOCOL:
                return Goodbye(cause="outdated", why=msg("server-page-outdated"))
            try:
                await _visit(socket, rooms, hello, address)
            except Elsewhere as holder:
                await relay.converse(socket, text, holder)
    except TimeoutError:
        return Goodbye(cause="later", why=msg("server-no-hello"))
    except ValidationError as error:
        return Goodbye(cause="refused", why=callers.why_unreadable(error))
    except NoSuchTable as error:
        return Goodbye(cause="gone", why=error.text)
    except OverLimit as error:
        return Goodbye(cause="later", why=error.text)
    except StoreError as error:
        log.error("The store failed: %s", error)
        return Goodbye(cause="later", why=msg("server-table-unreadable"))
    return None


async def _visit(socket: WebSocket, rooms: Rooms, hello: Hello, address: str) -> None:
    table_id = socket.path_params["id"]
    visitor = Visitor(key_of(hello.token), callers.link(socket, table_id), rooms.limits)
    visitor.runs_the_server = callers.runs_the_server(socket)
    async with rooms.visit(table_id) as room:
        requests = Requests(rooms, room, visitor, address)
        try:
            await room.in_turn(lambda: room.admit(visitor, hello.seen))
            await _converse(socket, requests)
        finally:
            await room.in_turn(requests.leave)


async def _converse(socket: WebSocket, requests: Requests) -> None:
    visitor = requests.visitor
    listening = asyncio.create_task(_listen(socket, requests))
    speaking = asyncio.create_task(_speak(socket, visitor))
    leaving = asyncio.create_task(visitor.leaving.wait())
    tasks = (listening, speaking, leaving)
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
        if visitor.leaving.is_set():
            await asyncio.wait([speaking], timeout=LAST_WORDS_SECONDS)
    finally:
        for task in tasks:
            task.cancel()


async def _listen(socket: WebSocket, requests: Requests) -> None:
    visitor = requests.visitor
    allowance = TokenBucket(requests.room.limits.messages)
    with suppress(WebSocketDisconnect):
        while not visitor.leaving.is_set():
            text = await receive(socket)
            if not allowance.spend():
                visitor.tell(Goodbye(cause="later", why=msg("server-too-many-messages")))
                return
            try:
                message = _MESSAGE.validate_json(text, strict=True)
            except ValidationError as error:
                visitor.tell(Refusal(why=callers.why_unreadable(error)))
            else:
                await requests.answer(message)


async def _speak(socket: WebSocket, visitor: Visitor) -> None:
    with suppress(WebSocketDisconnect):
        while (text := await visitor.next_text()) is not None:
            await send(socket, text)
        await socket.close()
