"""Names that people type, for themselves or their rules. web/src/names.ts agrees on what can be seen."""

import unicodedata

# Unicode counts these as letters or symbols, but they draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"
_JOINERS = "\u200c\u200d"
MAX_TYPED = 400
"""No more of a name is looked at, since the time to put a letter's accents in order grows as their square."""


def on_one_line(text: str) -> str:
    """Without control characters. Joiners stay, since emoji and some scripts need them."""
    kept = "".join(c for c in text[:MAX_TYPED] if c.isprintable() or c.isspace() or c in _JOINERS)
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def can_be_seen(text: str) -> bool:
    """Whether it has a letter, a number, a punctuation mark or a symbol."""
    return any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in text[:MAX_TYPED])


def look_alike(one: str, other: str) -> bool:
    """Whether two names differ only in case, or in characters that can't be seen."""
    return as_seen(one) == as_seen(other)


def as_seen(text: str) -> str:
    shown = (c for c in text.casefold() if c not in _BLANKS + _JOINERS and not _selects_a_form(c))
    return " ".join("".join(shown).split())


def _selects_a_form(character: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(character, "")
