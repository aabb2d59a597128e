"""Text to and from a page's socket. However the socket ends, these raise `WebSocketDisconnect`."""

from starlette.websockets import WebSocket, WebSocketDisconnect


async def send(socket: WebSocket, text: str) -> None:
    try:
        await socket.send_text(text)
    except RuntimeError:
        # Uvicorn's answer when it has closed the socket itself, as it does after a missed ping.
        raise WebSocketDisconnect from None


async def receive(socket: WebSocket) -> str | bytes:
    event = await socket.receive()
    if event["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    content: str | bytes = event.get("text") or event.get("bytes") or ""
    return content
