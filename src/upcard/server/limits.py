"""What the server refuses, and how long it waits. docs/server.md states these."""

import ipaddress
import time
from dataclasses import dataclass

from upcard.core.errors import UpcardError
from upcard.words import Message

MAX_MESSAGE_BYTES = 64 * 1024


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: int


@dataclass(frozen=True, kw_only=True)
class Limits:
    tables: int = 10_000
    unfinished_tables_per_address: int = 50
    connections_per_address: int = 200
    connections_per_person: int = 4
    onlookers: int = 20
    """Connections to one table from people who have no seat at it."""
    requests: Rate = Rate(20, 200)
    """Calls to the API and new connections, from one address."""
    messages: Rate = Rate(20, 100)
    reactions: Rate = Rate(0.5, 4)
    unread_bytes: int = 1024 * 1024
    record_bytes: int = 200_000
    """A game may never end if everyone keeps passing. This is some 600 deals played out."""
    idle_days: int = 30
    """A table that lies unchanged for so long counts toward no limit, and is removed if it is finished."""
    unfinished_expire: bool = False
    """Whether an unfinished one is removed too."""
    tidy_seconds: float = 600
    hello_seconds: float = 10
    consent_seconds: float = 30
    handover_seconds: float = 600
    """How long a link that moves a seat is good for."""
    turn_seconds: range = range(10, 601)
    frame_seconds: float = 1
    summary_seconds: float = 20
    """The turn timer allows this long to read a deal's summary, and `frame_seconds` to watch each move."""
    retry_seconds: float = 2
    """How long a bot waits when its move could not be stored."""


class OverLimit(UpcardError):
    def __init__(self, why: Message, status: int = 429) -> None:
        super().__init__(why)
        self.status = status


class TokenBucket:
    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._at = time.monotonic()

    def _refill(self) -> None:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now

    @property
    def full(self) -> bool:
        self._refill()
        return self._left == self._rate.burst

    def spend(self) -> bool:
        self._refill()
        if self._left < 1:
            return False
        self._left -= 1
        return True


def address_of(host: str) -> str:
    """What counts as one address. With IPv6, a household has a whole /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return host
