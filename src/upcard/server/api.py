"""The public routes. docs/friends.md describes them."""

import json
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from functools import wraps

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, ConfigDict, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from upcard.core.errors import SetupError
from upcard.server import callers, relay
from upcard.server.limits import MAX_MESSAGE_BYTES, OverLimit
from upcard.server.page import SECURITY_HEADERS
from upcard.server.rooms import NoSuchTable, Rooms
from upcard.server.seating import Seating, key_of
from upcard.server.store import Elsewhere, StoreError

log = logging.getLogger(__name__)


class NewTable(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    game: str
    options: dict[str, object] = {}


def _json(content: object, status: int = 200) -> Response:
    return JSONResponse(content, status, {**SECURITY_HEADERS, "Cache-Control": "no-store"})


def _error(why: object, status: int) -> Response:
    return _json({"error": str(why)}, status)


def _route(
    answer: Callable[[Request, Rooms], Awaitable[Response]],
) -> Callable[[Request], Awaitable[Response]]:
    @wraps(answer)
    async def endpoint(request: Request) -> Response:
        rooms: Rooms = request.app.state.rooms
        try:
            rooms.count_request(callers.address(request))
            return await answer(request, rooms)
        except ValidationError as error:
            return _error(callers.why_unreadable(error), 400)
        except (SetupError, ClientDisconnect) as error:
            return _error(error, 400)
        except NoSuchTable as error:
            return _error(error, 404)
        except OverLimit as error:
            return _error(error, error.status)
        except StoreError as error:
            log.error("The store failed: %s", error)
            return _error("The server's storage is failing. Nothing has changed.", 503)

    return endpoint


@_route
async def health(request: Request, rooms: Rooms) -> Response:
    await rooms.check_store()
    return _json({"status": "ok"})


async def metrics(request: Request) -> Response:
    return Response(generate_latest(request.app.state.rooms.metrics.registry), media_type=CONTENT_TYPE_LATEST)


@_route
async def create_table(request: Request, rooms: Rooms) -> Response:
    if callers.from_another_site(request):
        return _error("Tables can't be made from another site's page.", 403)
    wanted = NewTable.model_validate_json(await _body(request))
    token = secrets.token_urlsafe(32)
    seating = Seating.new(key_of(token), wanted.game, wanted.options)
    await rooms.add(seating, callers.address(request))
    return _json({"id": seating.id, "url": callers.link(request, seating.id), "host_token": token}, 201)


@_route
async def show_table(request: Request, rooms: Rooms) -> Response:
    try:
        table, standing = await rooms.glance(request.path_params["id"])
    except Elsewhere as holder:
        return _json(json.loads(await relay.get(request, holder)))
    return _json(asdict(table) | standing._asdict())


async def _body(request: Request) -> bytes:
    too_large = OverLimit(f"The body is over {MAX_MESSAGE_BYTES // 1024} KB.", 413)
    if int(request.headers.get("content-length", 0)) > MAX_MESSAGE_BYTES:
        raise too_large
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_MESSAGE_BYTES:
            raise too_large
    return body
