"""What the API and the socket both need to know of a request."""

import ipaddress
from urllib.parse import urlsplit

from pydantic import ValidationError
from starlette.requests import HTTPConnection

from upcard.core.errors import quoted
from upcard.server.limits import address_of


def address(connection: HTTPConnection) -> str:
    return address_of(connection.client.host if connection.client else "")


def from_another_site(connection: HTTPConnection) -> bool:
    """Browsers always name the origin of a socket or a POST. Other programs need not."""
    origin = connection.headers.get("origin")
    return (
        origin is not None
        and origin.partition("://")[2].lower() != connection.headers.get("host", "").lower()
    )


def link(connection: HTTPConnection, table_id: str) -> str:
    """The address to give friends. `localhost` would be no use to them, if there is anything better."""
    base = connection.base_url
    site = str(base.replace(scheme="https" if base.is_secure else "http"))
    if _is_loopback(site):
        site = connection.app.state.network_url or site
    return f"{site}#/friends/{table_id}"


def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def why_unreadable(error: ValidationError) -> str:
    """The first thing wrong with a message. It never repeats a value, which might be a token."""
    first = error.errors(include_input=False)[0]
    if first["type"].startswith("union_tag"):
        return "The message has no known type."
    where = f"{quoted(first['loc'][-1])}: " if first["loc"] else ""
    return f"The message can't be read. {where}{first['msg']}."
