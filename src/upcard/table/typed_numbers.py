"""A score or a count, as someone types it into a box."""

import re
import unicodedata

from upcard.core.errors import SetupError, quoted
from upcard.core.notation import MAX_TYPED
from upcard.words import msg

_NUMBER = re.compile(r"(?:(?P<minus>[-−–—])|\+)? ?(?P<digits>[0-9]{1,9}|[0-9]{1,3}(?:[, ][0-9]{3}){1,2})")


def read_number(text: str) -> int:
    """An empty box is 0."""
    found = len(text) <= MAX_TYPED and _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).strip() or "0")
    if not found:
        raise SetupError(msg("core-not-a-number", given=quoted(text)))
    size = int(re.sub("[, ]", "", found["digits"]))
    return -size if found["minus"] else size
