"""The points for one deal of Hearts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from upcard.core.cards import CARDS, Card
from upcard.core.tricks import Trick

if TYPE_CHECKING:
    from upcard.games.hearts.rules.options import HeartsRules

QUEEN = CARDS["QS"]
JACK = CARDS["JD"]
ABOVE_QUEEN = (CARDS["AS"], CARDS["KS"])
HEARTS_IN_PACK = 13
QUEEN_POINTS = 13
MOON = HEARTS_IN_PACK + QUEEN_POINTS
JACK_POINTS = -10
NO_TRICKS_POINTS = -5
ADD = "add"
SUBTRACT = "subtract"
ADD_UNLESS_LOSING = "add-unless-losing"


def penalty(card: Card) -> int:
    return QUEEN_POINTS if card == QUEEN else int(card.suit == "H")


def penalty_in(trick: Trick) -> int:
    return sum(penalty(card) for _, card in trick.plays)


def penalties(tricks: Iterable[Trick], players: int) -> tuple[int, ...]:
    """What the hearts and the queen in each seat's tricks count."""
    taken = [0] * players
    for trick in tricks:
        taken[trick.winner] += penalty_in(trick)
    return tuple(taken)


def taker(tricks: Iterable[Trick], card: Card) -> int | None:
    """The seat that took this card, if it is in one of these tricks."""
    return next((trick.winner for trick in tricks if any(card == played for _, played in trick.plays)), None)


def shooter(taken: tuple[int, ...]) -> int | None:
    """The seat whose `penalties` are all that there are."""
    return taken.index(MOON) if MOON in taken else None


def lone_taker(taken: tuple[int, ...]) -> int | None:
    """The seat that has all the `penalties` so far, and so could still shoot the moon."""
    takers = [seat for seat, own in enumerate(taken) if own]
    return takers[0] if len(takers) == 1 else None


def bonuses(rules: HeartsRules, tricks: tuple[Trick, ...]) -> tuple[int, ...]:
    """By seat, what comes off its score in a finished deal, whether or not someone shot the moon."""
    trickless = set(range(rules.players)) - {trick.winner for trick in tricks}
    return bonuses_for(rules, taker(tricks, JACK), trickless)


def bonuses_for(rules: HeartsRules, has_jack: int | None, trickless: Iterable[int]) -> tuple[int, ...]:
    off = [0] * rules.players
    if rules.jack_of_diamonds and has_jack is not None:
        off[has_jack] += JACK_POINTS
    if rules.no_tricks_bonus:
        for seat in trickless:
            off[seat] += NO_TRICKS_POINTS
    return tuple(off)


def points(
    rules: HeartsRules, tricks: tuple[Trick, ...], scores: tuple[int, ...], number: int
) -> tuple[int, ...]:
    """Each seat's points. The `scores` are the totals before the deal."""
    return points_for(rules, penalties(tricks, rules.players), bonuses(rules, tricks), scores, number)


def points_for(
    rules: HeartsRules, taken: tuple[int, ...], off: tuple[int, ...], scores: tuple[int, ...], number: int
) -> tuple[int, ...]:
    """Each seat's points, where `taken` is its `penalties` and `off` its `bonuses`."""
    moon = shooter(taken)
    if moon is None:
        return _sum(taken, off)
    added = _sum(tuple(MOON - own for own in taken), off)
    winners = rules.winners_on(_sum(scores, added), number)
    loses = bool(winners) and moon not in winners
    if rules.moon == SUBTRACT or (rules.moon == ADD_UNLESS_LOSING and loses):
        return _sum(tuple(-own for own in taken), off)
    return added


def _sum(these: tuple[int, ...], those: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(this + that for this, that in zip(these, those, strict=True))
