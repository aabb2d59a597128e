"""The public routes. docs/friends.md describes them."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from functools import wraps

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import to_json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from upcard.core.errors import SetupError
from upcard.server import callers, codes, relay
from upcard.server.limits import MAX_MESSAGE_BYTES, OverLimit
from upcard.server.open_tables import OpenTables
from upcard.server.page import SECURITY_HEADERS
from upcard.server.people import key_of
from upcard.server.rooms import NoSuchTable, Rooms
from upcard.server.seating import Seating
from upcard.server.store import Elsewhere, StoreError
from upcard.words import Text, msg

log = logging.getLogger(__name__)


class WantedGame(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    game: str


class NewTable(WantedGame):
    options: dict[str, object] = {}


def _json(content: object, status: int = 200) -> Response:
    headers = SECURITY_HEADERS | {"Cache-Control": "no-store"}
    return Response(to_json(content), status, headers, "application/json")


def _error(why: Text, status: int) -> Response:
    """A program reads the English, and the page puts the message in its own language."""
    return _json({"error": str(why), "error_message": why}, status)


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
        except ClientDisconnect:
            return _error("", 400)
        except SetupError as error:
            return _error(error.text, 400)
        except NoSuchTable as error:
            return _error(error.text, 404)
        except OverLimit as error:
            return _error(error.text, error.status)
        except StoreError as error:
            log.error("The store failed: %s", error)
            return _error(msg("server-storage-failing"), 503)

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
        return _error(msg("server-from-another-site"), 403)
    wanted = NewTable.model_validate_json(await _body(request))
    token = secrets.token_urlsafe(32)
    seating = Seating.new(key_of(token), wanted.game, wanted.options)
    await rooms.add(seating, callers.address(request))
    link, code = callers.link(request, seating.id), await rooms.codes.of(seating.id)
    return _json({"id": seating.id, "url": link, "code": code, "host_token": token}, 201)


@_route
async def find_code(request: Request, rooms: Rooms) -> Response:
    # Or another site's page could spend its visitors' guesses, and everyone's.
    if request.headers.get("sec-fetch-site") == "cross-site":
        return _error(msg("server-from-another-site"), 403)
    table_id = await rooms.codes.find(request.path_params["code"], callers.address(request))
    if table_id is None:
        return _error(msg("server-no-such-code", length=codes.LENGTH), 404)
    return _json({"id": table_id})


@_route
async def open_tables(request: Request, rooms: Rooms) -> Response:
    finder: OpenTables = request.app.state.open_tables
    if not rooms.limits.open_tables:
        return _error(msg("server-no-open-tables"), 404)
    if request.method != "POST":
        return _json({"tables": [asdict(table) | _titles(table.title) for table in await finder.listed()]})
    if callers.from_another_site(request):
        return _error(msg("server-from-another-site"), 403)
    wanted = WantedGame.model_validate_json(await _body(request))
    table_id = await finder.find(wanted.game, callers.address(request))
    return _json({"id": table_id, "url": callers.link(request, table_id)})


@_route
async def show_table(request: Request, rooms: Rooms) -> Response:
    try:
        table, standing = await rooms.glance(request.path_params["id"])
    except Elsewhere as holder:
        return _json(*await relay.get(request, holder))
    return _json(asdict(table) | standing._asdict() | _titles(table.title))


def _titles(title: Text) -> dict[str, Text]:
    return {"title": str(title), "title_message": title}


async def _body(request: Request) -> bytes:
    too_large = OverLimit(msg("server-body-too-large", kilobytes=MAX_MESSAGE_BYTES // 1024), 413)
    if int(request.headers.get("content-length", 0)) > MAX_MESSAGE_BYTES:
        raise too_large
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_MESSAGE_BYTES:
            raise too_large
    return body
