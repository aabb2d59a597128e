"""A host for the page that a test can make fail, and that counts what it sends."""

import asyncio
import time

PACKET = 8192


def _matches(part, path):
    return part is not None and part in path


class Host:
    """Wraps an ASGI app. Set `cut` or `hold` to a part of a file's name, and back to None to mend it."""

    def __init__(self, app):
        self.app = app
        self.cut = None
        """Such files break off half-way."""
        self.hold = None
        """Such files stop half-way until this changes."""
        self.rate = None
        """Bytes a second, shared by all downloads."""
        self._free_at = 0
        self.sent = {}
        """The bytes sent for each path. Replaced and never changed, since another thread reads it."""

    async def __call__(self, scope, receive, send):
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        messages = []

        async def collect(message):
            messages.append(message)

        await self.app(scope, receive, collect)
        path, body = scope["path"], b"".join(message["body"] for message in messages[1:])
        self.sent = self.sent | {path: self.sent.get(path, 0) + len(body)}
        half = len(body) // 2
        await send(messages[0])
        await self._pass_on(body[:half], send)
        while _matches(self.hold, path):
            await asyncio.sleep(0.02)
        if _matches(self.cut, path):
            return None  # The server closes a connection whose response is left unfinished.
        await self._pass_on(body[half:], send)
        return await send({"type": "http.response.body"})

    async def _pass_on(self, body, send):
        size = PACKET if self.rate else len(body) + 1
        for start in range(0, len(body), size):
            piece = body[start : start + size]
            if self.rate:
                self._free_at = max(self._free_at, time.monotonic()) + len(piece) / self.rate
                await asyncio.sleep(self._free_at - time.monotonic())
            await send({"type": "http.response.body", "body": piece, "more_body": True})
