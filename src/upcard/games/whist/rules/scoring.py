"""The points for one deal of Whist. Each function gives a number for each seat, the same for partners."""

from __future__ import annotations

from typing import TYPE_CHECKING

from upcard.core.cards import Hand

if TYPE_CHECKING:
    from upcard.games.whist.rules.options import WhistRules

TRICKS = 13
BOOK = 6
"""A side's first six tricks score nothing."""
HONOURS = "AKQJ"
HONOUR_POINTS = {3: 2, 4: 4}


def by_side(counts: tuple[int, ...]) -> tuple[int, ...]:
    return (counts[0] + counts[2], counts[1] + counts[3]) * 2


def odd_tricks(taken: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(max(tricks - BOOK, 0) for tricks in by_side(taken))


def honours_held(hands: tuple[Hand, ...], trumps: str) -> tuple[int, ...]:
    """The `hands` are those that were dealt."""
    return by_side(tuple(sum(rank + trumps in hand for rank in HONOURS) for hand in hands))


def honours(
    rules: WhistRules, held: tuple[int, ...], scores: tuple[int, ...], odd: tuple[int, ...]
) -> tuple[int, ...]:
    """The `scores` are from before the deal, and `odd` holds the points that its tricks made."""
    to_target = rules.deal_limit is None
    won_on_tricks = to_target and any(
        score + won >= rules.target for score, won in zip(scores, odd, strict=True)
    )
    if won_on_tricks or not rules.honours:
        return (0,) * rules.players
    return tuple(
        0 if to_target and score == rules.target - 1 else HONOUR_POINTS.get(count, 0)
        for score, count in zip(scores, held, strict=True)
    )
