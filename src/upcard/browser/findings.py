"""A game's reviews and comparisons, packed for a backup. As plain JSON they are ten times the record."""

import json
import zlib
from base64 import b64decode, b64encode
from dataclasses import dataclass
from itertools import islice
from typing import Any

from upcard.browser.calls import call
from upcard.browser.duplicate import Comparison
from upcard.coach.findings import Review
from upcard.core import shapes
from upcard.core.errors import RecordError
from upcard.history.large_json import Damaged, Reader, TooLarge

_MAX_BYTES = 50_000_000
_MAX_FINDING = 8_000_000
_MAX_FINDINGS = 50
_BYTES_ALWAYS_ALLOWED = 200_000
_MAX_GROWTH = 50
"""Real findings unpack to about five times their size, and a run of one letter to a thousand times."""


@dataclass(kw_only=True, slots=True)
class Finding:
    """A review or a comparison."""

    seat: int | None
    """Null for the player's own."""
    record: str | None
    """The stage of the game that it is about. Null for the game as it stands."""
    review: Review | None = None
    comparison: Comparison | None = None


@call
def pack(findings: list[Any]) -> str:
    return b64encode(zlib.compress(json.dumps(findings, separators=(",", ":")).encode())).decode()


@call
def unpack(packed: str) -> list[Finding | None]:
    """Null stands for what can't be read. It can be made again, so it is no reason to refuse a file."""
    try:
        unpacker = zlib.decompressobj()
        most = min(_BYTES_ALWAYS_ALLOWED + _MAX_GROWTH * len(packed), _MAX_BYTES)
        reader = Reader(unpacker.decompress(b64decode(packed), most).decode())
        if not unpacker.eof:
            return [None]
        found = [_finding(reader.value(_MAX_FINDING)) for _ in islice(reader.items(), _MAX_FINDINGS)]
        reader.end()
    except (ValueError, zlib.error, Damaged, TooLarge):
        return [None]
    return found


def _finding(data: object) -> Finding | None:
    try:
        return shapes.read(Finding, data)
    except RecordError:
        return None
