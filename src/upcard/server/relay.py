"""A request that reaches the wrong process is passed on to the one that runs its table."""

import asyncio
import urllib.request
from contextlib import suppress
from http.client import HTTPException

from starlette.requests import HTTPConnection
from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from upcard.server import callers
from upcard.server.store import Elsewhere, StoreError
from upcard.server.wire import receive, send

PATIENCE_SECONDS = 3
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def _headers(connection: HTTPConnection) -> dict[str, str]:
    if callers.is_relayed(connection):
        raise StoreError("The table has moved on again.")
    return callers.on_behalf_of(connection)


async def get(request: HTTPConnection, holder: Elsewhere) -> bytes:
    asked = urllib.request.Request(f"http://{holder.address}{request.url.path}", None, _headers(request))

    def fetch() -> bytes:
        with _DIRECT.open(asked, timeout=PATIENCE_SECONDS) as answer:
            return bytes(answer.read())

    try:
        return await asyncio.to_thread(fetch)
    except (OSError, HTTPException) as error:
        raise StoreError(f"The process at {holder.address} did not answer: {error}") from None


async def converse(page: WebSocket, hello: str | bytes, holder: Elsewhere) -> None:
    """Passes messages both ways until either end hangs up."""
    url, headers = f"ws://{holder.address}{page.url.path}", _headers(page)
    try:
        other = await connect(
            url, additional_headers=headers, proxy=None, compression=None, open_timeout=PATIENCE_SECONDS,
            close_timeout=0,
        )  # fmt: skip
    except (OSError, WebSocketException) as error:
        raise StoreError(f"The process at {holder.address} did not answer: {error}") from None
    async with other:
        ways = [asyncio.create_task(_up(page, other, hello)), asyncio.create_task(_down(other, page))]
        try:
            await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for way in ways:
                way.cancel()


async def _up(page: WebSocket, other: ClientConnection, hello: str | bytes) -> None:
    with suppress(WebSocketDisconnect, WebSocketException):
        await other.send(hello)
        while True:
            await other.send(await receive(page))


async def _down(other: ClientConnection, page: WebSocket) -> None:
    with suppress(WebSocketDisconnect, WebSocketException):
        async for text in other:
            await send(page, str(text))
