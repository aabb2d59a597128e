"""Messages as JSON."""

import json
from collections.abc import Mapping
from typing import Any

from upcard.table.messages import Act, Finish, Request, Undo

_REQUESTS: dict[str, type[Request]] = {"act": Act, "undo": Undo, "finish": Finish}


def _fields(message: Any) -> dict[str, object]:
    return getattr(message, "__dict__", None) or {
        name: getattr(message, name) for name in message.__dataclass_fields__
    }


def to_json(message: object) -> str:
    """Any message, or plain data that holds messages."""
    return json.dumps(message, default=_fields, separators=(",", ":"))


def read_request(data: Mapping[str, Any]) -> Request:
    """A request from our own page's worker. A server validates what it is sent instead."""
    return _REQUESTS[data["type"]](**data)
