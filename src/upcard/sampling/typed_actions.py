"""Cutting an account of a deal into its actions, each of which may be several words."""

import re
from collections.abc import Sequence
from contextlib import suppress

from upcard.core.arguments import items_of, joined
from upcard.core.card_lists import ENCLOSING, MAX_TEXT, run_together, spaced_out
from upcard.core.cards import CARDS, JOKERS
from upcard.core.deal import Deal
from upcard.core.errors import UnreadableAction, quoted
from upcard.core.notation import plain
from upcard.sampling.tracker import UNSEEN
from upcard.words import msg

BAR = "|"
# No action runs on past one of these.
_STOPS = (",", BAR)
# These are passed over between actions, though "and" may also be part of one.
_LINKS = (*_STOPS, "and", "then")
_MOST_WORDS = 8
"""One action may have so many, as "I'll order it up and go alone" does."""
_MUST_BE = msg("sampling-actions-must-be")


def words_of(actions: object) -> list[str]:
    """The marks between the actions count as words too."""
    actions = plain(actions)
    if actions is None:
        return []
    items = [actions] if isinstance(actions, str | int) else items_of(actions, MAX_TEXT, _MUST_BE)
    texts = [_text_of(number, item) for number, item in enumerate(items, 1)]
    text = spaced_out(joined(msg("sampling-the-actions"), texts)).replace("/", BAR)
    text = re.sub(r"[;\n\[\](){}]|\.(?!\S)", ",", text)
    words = (word.strip(ENCLOSING) for word in re.findall(r"[,|?]|[^\s,|?]+", text))
    return [each for word in words if word for each in run_together(word) or [word]]


def _text_of(number: int, action: object) -> str:
    # A view has None for a bid that is hidden.
    if action is None:
        return UNSEEN
    if isinstance(action, str) or (type(action) is int and abs(action) < 1000):
        return str(action)
    raise UnreadableAction(msg("sampling-action-not-text", number=number, given=quoted(action)))


def first_actions(deal: Deal, words: list[str], most: int) -> tuple[list[str], list[str]]:
    """The first few actions, as they would be read now, and the words that are left."""
    found: list[str] = []
    at = 0
    while at < len(words) and len(found) < most:
        if words[at].lower() in _LINKS:
            at += 1
        else:
            size = _first_size(deal, words[at : at + 2 * _MOST_WORDS])
            found.append(" ".join(words[at : at + size]))
            at += size
    return found, words[at:]


def _first_size(deal: Deal, words: Sequence[str]) -> int:
    """How many of the words make the first action."""
    if words[0] in CARDS and words[0] not in JOKERS:
        return 1
    readings = _readings(deal, words)
    if deal.step.kind == "call":
        # So "spades ace of hearts" begins with a call, and not with the ace of spades.
        readings = {n: action for n, action in readings.items() if action not in CARDS} or readings
    if len(readings) < 2:
        return max(readings, default=1)
    # The longest reading wins, as in "hearts alone", unless it takes a word that the next action needs.
    return max(readings, key=lambda size: (size + max(_readings(deal, words[size:]), default=0), size))


def _readings(deal: Deal, words: Sequence[str]) -> dict[int, str]:
    """Each action that the words may begin with, by how many of them it takes."""
    readings = {}
    for size, word in enumerate(words[:_MOST_WORDS], 1):
        if word in _STOPS:
            break
        with suppress(UnreadableAction):
            readings[size] = deal.read(" ".join(words[:size]))
    return readings
