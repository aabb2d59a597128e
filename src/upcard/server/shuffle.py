"""A shuffle that the server can't choose. The page checks it with web/src/friends/fairness.ts."""

import secrets
from collections.abc import Sequence
from hashlib import sha256


def new_secret() -> str:
    return secrets.token_hex(32)


def commitment(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def seed(secret: str, cuts: Sequence[str]) -> int:
    """The game's seed, from the secret that the server was bound to before it saw any seat's cut."""
    return int.from_bytes(sha256(":".join([secret, *cuts]).encode()).digest())
