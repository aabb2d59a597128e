"""Reading what a program passes for a list, a seat or the scores, so that none is taken for what it isn't."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from upcard.core.card_lists import MAX_TEXT
from upcard.core.errors import SetupError, quoted
from upcard.core.notation import plain
from upcard.core.rules import Rules
from upcard.words import Text, msg, sentences


def items_of(given: Any, most: int, must_be: Text, ordered: bool = True) -> list[object]:
    """The iterable may have no end, so it is read no further than it takes to refuse it."""
    if ordered and isinstance(given, set | frozenset) and len(given) > 1:
        raise SetupError(sentences(must_be, msg("core-set-has-no-order")))
    try:
        # These would give their letters, their bytes or their keys.
        source = None if isinstance(given, str | bytes | bytearray | Mapping) else iter(given)
    except TypeError:
        source = None
    if source is None:
        raise SetupError(sentences(must_be, msg("core-not-a-list", given=quoted(given))))
    items = [plain(item) for item in islice(source, most + 1)]
    if len(items) > most:
        raise SetupError(sentences(must_be, msg("core-too-many-items", most=most)))
    return items


def joined(what: Text, texts: list[str]) -> str:
    """The texts are measured before they are copied, with commas between them."""
    if sum(map(len, texts)) + len(texts) - 1 > MAX_TEXT:
        raise SetupError(msg("core-list-too-long", what=what, most=MAX_TEXT))
    return ",".join(texts)


def read_seat(rules: Rules, what: Text, given: object) -> int:
    seat = plain(given)
    if type(seat) is not int or not 0 <= seat < rules.players:
        raise SetupError(msg("core-not-a-seat", what=what, last=rules.players - 1, given=quoted(seat)))
    return seat


def read_scores(rules: Rules, given: object, own_seat: int = 0) -> tuple[int, ...]:
    """Each seat's total, from a list by seat or by side, or a mapping from seats. Partners need only one."""
    seats, sides = range(rules.players), len(rules.teams)
    if given is None:
        return (0,) * rules.players
    example = str([1 + side for side in range(sides)])
    must_be = msg(
        "core-scores-must-be",
        seats=rules.players,
        sides=sides if sides < rules.players else None,
        example=example,
    )
    totals: dict[Any, Any]
    if isinstance(given, Mapping):
        pairs = islice(given.items(), rules.players + 1)
        totals = {read_seat(rules, msg("core-score-keys"), seat): plain(total) for seat, total in pairs}
    else:
        totals = dict(enumerate(items_of(given, rules.players, must_be)))
        if len(totals) not in (rules.players, sides):
            raise SetupError(must_be)
    for total in totals.values():
        if type(total) is not int:
            raise SetupError(sentences(must_be, msg("core-bad-score", given=quoted(total))))
    shared = {partner: total for seat, total in totals.items() for partner in rules.team_of(seat)} | totals
    if missing := [seat for seat in seats if seat not in shared]:
        raise SetupError(msg("core-score-missing", seat=missing[0]))
    scores = tuple(shared[seat] for seat in seats)
    if len(totals) < rules.players and not isinstance(given, Mapping) and scores[own_seat] != scores[0]:
        raise SetupError(msg("core-scores-unclear", example=quoted(list(scores))))
    return scores
