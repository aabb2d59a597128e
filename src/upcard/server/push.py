"""Web Push: the server's key, the check of a subscription, and the sending.

A subscription is an address that a stranger chose, so nothing is posted to it unless it is a browser's own
push service. It is also a secret, and reaches no log.
"""

from __future__ import annotations

import asyncio
import json
import logging
import re
import ssl
import time
from base64 import b64decode, urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from http import HTTPStatus
from http.client import HTTPException, HTTPSConnection
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple

from upcard.server.limits import Limits
from upcard.server.messages import Subscription
from upcard.server.store import DAY, Store, StoreError

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

HOUR = 60 * 60
KEPT_SECONDS = 7 * DAY
"""How long a push service keeps a message for a device that is switched off."""
THREADS = 8

log = logging.getLogger(__name__)
# It leaves no room for a port or a user's name. The client is given the two parts, and parses nothing again.
_ENDPOINT = re.compile(r"https://((?:[a-z0-9-]{1,63}\.)*[a-z0-9-]{1,63})(/[\w.~%:/?&=+!$*,;-]*)", re.ASCII)


class Target(NamedTuple):
    host: str
    path: str


@dataclass(frozen=True)
class Services:
    """Where the server may post. Only tests have any but these."""

    hosts: tuple[str, ...] = (
        "fcm.googleapis.com",
        "jmt17.google.com",  # Chromium's, and that of Chrome's test releases.
        "updates.push.services.mozilla.com",
        ".push.apple.com",
        ".notify.windows.com",
    )
    """One that begins with a dot stands for any name that ends with it."""
    port: int = 443
    authorities: str | None = None
    """Certificates to trust in place of the system's."""

    def target(self, endpoint: str) -> Target | None:
        if parts := _ENDPOINT.fullmatch(endpoint):
            host = parts[1]
            if any(host.endswith(known) if known[0] == "." else host == known for known in self.hosts):
                return Target(host, parts[2])
        return None


class Push:
    def __init__(self, store: Store, limits: Limits, services: Services) -> None:
        self.public_key: str | None = None
        """None until `prepare` has succeeded."""
        self._store, self._limits, self._services = store, limits, services
        self._private_key = ""
        # The libraries have no builds for Intel Macs.
        self._installed = all(map(find_spec, ("http_ece", "py_vapid")))
        self._threads = ThreadPoolExecutor(THREADS, "push")
        self._in_flight = 0

    async def prepare(self) -> None:
        """Fetches the key, or makes it. A failure only puts notifications off until the next call."""
        if self.public_key or not self._installed:
            return
        try:
            self._private_key = await self._store.key("vapid", await asyncio.to_thread(_new_key))
        except StoreError as error:
            log.error("The key for notifications could not be kept: %s", error)
        else:
            self.public_key = _public_half(self._private_key)

    def accepts(self, subscription: Subscription) -> bool:
        return bool(
            self.public_key and self._services.target(subscription.endpoint) and _has_sound_keys(subscription)
        )

    async def send(self, subscription: Subscription, table_id: str, site: str) -> bool:
        """Returns whether the subscription is worth keeping. `site` is this server's own host."""
        target = self._services.target(subscription.endpoint)
        if target is None:
            return False
        if not self.public_key or self._in_flight >= self._limits.pushes:
            log.warning("A notification was dropped.")
            return True
        self._in_flight += 1
        try:
            status = await asyncio.get_running_loop().run_in_executor(
                self._threads, self._deliver, target, subscription, table_id, site
            )
        except (OSError, HTTPException, ValueError) as error:
            # Without its message, which could quote the address.
            log.warning("A notification could not be sent (%s).", type(error).__name__)
            return True
        finally:
            self._in_flight -= 1
        dead = status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
        if status >= HTTPStatus.MULTIPLE_CHOICES and not dead:
            log.warning("A push service refused a notification (%s).", status)
        return not dead

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _deliver(self, target: Target, subscription: Subscription, table_id: str, site: str) -> int:
        said = {"table": table_id, "title": subscription.title, "body": subscription.body}
        body = _encrypted(json.dumps(said, ensure_ascii=False).encode(), subscription)
        headers = {
            "Authorization": _signed(self._private_key, target.host, site, int(time.time() // HOUR)),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(KEPT_SECONDS),
            "Urgency": "high",
        }
        # The service can read the topic, and a table's id would let it in.
        status = self._post(target, body, headers | {"Topic": sha256(table_id.encode()).hexdigest()[:32]})
        # Apple's service is reported to refuse some topics that the standard allows.
        return self._post(target, body, headers) if status == HTTPStatus.BAD_REQUEST else status

    def _post(self, target: Target, body: bytes, headers: dict[str, str]) -> int:
        """This client follows no redirect and uses no proxy. The answer's body is never read."""
        port, tls = self._services.port, _tls(self._services.authorities)
        with closing(
            HTTPSConnection(target.host, port, timeout=self._limits.push_seconds, context=tls)
        ) as to:
            to.request("POST", target.path, body, headers)
            with to.getresponse() as answer:
                return answer.status


@cache
def _tls(authorities: str | None) -> ssl.SSLContext:
    return ssl.create_default_context(cadata=authorities)


def _as_text(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _as_bytes(text: str) -> bytes:
    return b64decode(text + "=" * (-len(text) % 4), "-_", validate=True)


def _key_pair() -> EllipticCurvePrivateKey:
    from cryptography.hazmat.primitives.asymmetric import ec

    return ec.generate_private_key(ec.SECP256R1())


def _new_key() -> str:
    return _as_text(_key_pair().private_numbers().private_value.to_bytes(32))


def _public_half(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    public = Vapid.from_raw(private_key.encode()).public_key
    return _as_text(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def _has_sound_keys(subscription: Subscription) -> bool:
    try:
        return len(_as_bytes(subscription.auth)) == 16 and bool(_encrypted(b"?", subscription))
    except ValueError:
        return False


def _encrypted(message: bytes, subscription: Subscription) -> bytes:
    from http_ece import encrypt

    theirs, secret = _as_bytes(subscription.p256dh), _as_bytes(subscription.auth)
    return bytes(encrypt(message, private_key=_key_pair(), dh=theirs, auth_secret=secret))


@lru_cache(256)
def _signed(private_key: str, service: str, site: str, hour: int) -> str:
    """Apple asks for no more than one new signature an hour."""
    from py_vapid import Vapid

    vapid = Vapid.from_raw(private_key.encode())
    # Or it would refuse a site whose name has no dot, which is for the service to judge.
    vapid.conf = {"no-strict": True}
    claims = {"aud": f"https://{service}", "sub": f"https://{site}", "exp": (hour + 12) * HOUR}
    return str(vapid.sign(claims)["Authorization"])
