"""The query of a link that carries all it needs: a version, a check, a game and any other fields."""

import hashlib
from collections.abc import Iterable, Sequence
from urllib.parse import parse_qsl, quote, urlencode

from upcard.core.errors import UpcardError
from upcard.words import Text, msg

MAX_LENGTH = 4000


def write(version: int, pairs: Sequence[tuple[str, str]]) -> str:
    # The check comes first, so that a link cut short still has it.
    return urlencode([("v", version), ("check", _check(pairs)), *pairs], safe=",", quote_via=quote)


def read(query: str, newest: int, leads_to: Text) -> tuple[dict[str, str], bool]:
    """A link's fields, and whether they pass its check. A link written by hand may have no check."""
    if len(query) > MAX_LENGTH:
        raise UpcardError(msg("links-too-long", most=MAX_LENGTH, what=leads_to))
    # A link at the end of a sentence often takes the punctuation along.
    pairs = parse_qsl(query, keep_blank_values=True)
    fields = {key: value if key == "name" else value.rstrip(" .,;!?)>") for key, value in pairs}
    version, check = fields.pop("v", ""), fields.pop("check", None)
    if version.isdecimal() and int(version) > newest:
        raise UpcardError(msg("links-newer"))
    if version != str(newest) or "game" not in fields:
        raise UpcardError(msg("links-cut-short", what=leads_to))
    return fields, check is None or check == _check(fields.items())


def _check(pairs: Iterable[tuple[str, str]]) -> str:
    text = "\n".join(f"{key}={value}" for key, value in pairs)
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
