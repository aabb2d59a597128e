"""Which level a player should try: the one whose rating is nearest their own."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuceRating

_FEWEST_GAMES = 4
_GAMES_BETWEEN_OFFERS = 10


class ChosenLevels(NamedTuple):
    """The levels at the table that the player has set up."""

    partners: Sequence[str]
    opponents: Sequence[str]


@dataclass(kw_only=True, slots=True)
class Suggestion:
    level: str
    """It is meant for every computer player at the table."""
    harder: bool
    """It is above all of the present opponents."""
    timely: bool
    """It is to be offered with the last game's result. Otherwise it waits beside the rating's chart."""


def suggestion(
    after_each_game: Sequence[PlackettLuceRating], chosen: ChosenLevels, anchors: Mapping[str, int]
) -> Suggestion | None:
    if not chosen.opponents or not {*chosen.partners, *chosen.opponents} <= set(anchors):
        return None
    partners, opponents = ([anchors[level] for level in levels] for levels in chosen)
    even = fmean(opponents) * (1 + len(partners)) - sum(partners)
    level, offered = None, None
    for games, player in enumerate(after_each_game[_FEWEST_GAMES - 1 :], _FEWEST_GAMES):
        level = _better_match(player, even, anchors)
        if level and (offered is None or games - offered >= _GAMES_BETWEEN_OFFERS):
            offered = games
    if level is None:
        return None
    return Suggestion(
        level=level, harder=anchors[level] > max(opponents), timely=offered == len(after_each_game)
    )


def _better_match(player: PlackettLuceRating, even: float, anchors: Mapping[str, int]) -> str | None:
    """`even` is the rating of someone who would hold their own at the present table.

    That table gets the benefit of the doubt, so a suggestion that is taken is seldom reversed by luck.
    """
    cautious = min(max(even, player.mu - player.sigma), player.mu + player.sigma)
    nearest = min(anchors, key=lambda level: abs(anchors[level] - cautious))
    return nearest if abs(anchors[nearest] - cautious) < abs(even - cautious) else None
