"""Reading what a program passes for a list, a seat or the scores, so that none is taken for what it isn't."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from upcard.core.card_lists import MAX_TEXT
from upcard.core.errors import SetupError, quoted
from upcard.core.notation import plain
from upcard.core.rules import Rules


def items_of(given: Any, most: int, must_be: str, ordered: bool = True) -> list[object]:
    """Any iterable's items. It may have no end, so it is read no further than it takes to refuse it."""
    if ordered and isinstance(given, set | frozenset) and len(given) > 1:
        raise SetupError(f"{must_be} A set has no order.")
    try:
        # These would give their letters, their bytes or their keys.
        source = None if isinstance(given, str | bytes | bytearray | Mapping) else iter(given)
    except TypeError:
        source = None
    if source is None:
        raise SetupError(f"{must_be} It can't be {quoted(given)}.")
    items = [plain(item) for item in islice(source, most + 1)]
    if len(items) > most:
        raise SetupError(f"{must_be} This has more than {most:,}.")
    return items


def joined(what: str, texts: list[str]) -> str:
    """With commas between them. They are measured before they are copied."""
    if sum(map(len, texts)) + len(texts) - 1 > MAX_TEXT:
        raise SetupError(f"{what} can't be over {MAX_TEXT:,} characters long.")
    return ",".join(texts)


def read_seat(rules: Rules, what: str, given: object) -> int:
    seat = plain(given)
    if type(seat) is not int or not 0 <= seat < rules.players:
        raise SetupError(f"{what} must be a seat from 0 to {rules.players - 1}, not {quoted(seat)}.")
    return seat


def read_scores(rules: Rules, given: object, own_seat: int = 0) -> tuple[int, ...]:
    """Each seat's total, from a list by seat or by side, or a mapping from seats. Partners need only one."""
    seats, sides = range(rules.players), len(rules.teams)
    if given is None:
        return (0,) * rules.players
    by_side = f", or {sides}, one a side" if sides < rules.players else ""
    must_be = (
        f"The scores must be {rules.players} whole numbers, one a seat{by_side}, "
        f"such as {[1 + side for side in range(sides)]}."
    )
    totals: dict[Any, Any]
    if isinstance(given, Mapping):
        pairs = islice(given.items(), rules.players + 1)
        totals = {read_seat(rules, "Each key of the scores", seat): plain(total) for seat, total in pairs}
    else:
        totals = dict(enumerate(items_of(given, rules.players, must_be)))
        if len(totals) not in (rules.players, sides):
            raise SetupError(must_be)
    for total in totals.values():
        if type(total) is not int:
            raise SetupError(f"{must_be} One is {quoted(total)}.")
    shared = {partner: total for seat, total in totals.items() for partner in rules.team_of(seat)} | totals
    if missing := [seat for seat in seats if seat not in shared]:
        raise SetupError(f"The scores have no total for seat {missing[0]}.")
    scores = tuple(shared[seat] for seat in seats)
    if len(totals) < rules.players and not isinstance(given, Mapping) and scores[own_seat] != scores[0]:
        raise SetupError(
            "The first score could be your side's or seat 0's. "
            f"Give one a seat from 0, as in {quoted(list(scores))}."
        )
    return scores
