"""A player's rating in one game, against the computer players as fixed anchors.

The model is Plackett-Luce, on Elo's scale: a side whose ratings add up to 100 more wins 64% of its games.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp, log, sqrt
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from upcard.catalog import GAMES
from upcard.history.rated import RatedGame, counted
from upcard.history.suggestions import ChosenLevels, Suggestion, suggestion
from upcard.table.notes import GENERATION

ELO = 400 / log(10)
SHORT_LUCK = sqrt(2)
"""Half as many deals leave so much more to luck."""
_FIRST_RATING = 1000
_FIRST_ERROR = 200
_SETTLED_ERROR = 70
_DRIFT = 4
"""Added to the error before each game, so that someone who improves is not held back by old games."""


@dataclass(kw_only=True, slots=True)
class Rating:
    value: int
    error: int
    """One standard deviation."""
    provisional: bool
    trail: list[int]
    """Where it began, and where it stood after each rated game."""
    anchors: dict[str, int]
    """The ratings of today's levels."""
    met_former_levels: bool
    """It rests partly on games against a level that has since grown stronger."""
    suggestion: Suggestion | None


def rating(game: str, games: Iterable[RatedGame], chosen: ChosenLevels | None = None) -> Rating | None:
    """The rating from games of one kind, or None until one counts. A suggestion needs `chosen`."""
    today = GAMES[game].anchors._asdict()
    former = {**today, **GAMES[game].former_anchors}
    trail, met_former_levels = [PlackettLuceRating(mu=_FIRST_RATING, sigma=_FIRST_ERROR)], False
    for one in counted(games):
        anchors = today if one.generation == GENERATION else former
        after = _after(one, trail[-1], anchors)
        if one.abandoned and after.mu >= trail[-1].mu:
            continue
        trail.append(after)
        met_former_levels |= any(anchors[level] != today[level] for level in one.levels)
    if len(trail) == 1:
        return None
    player = trail[-1]
    return Rating(
        value=round(player.mu),
        error=round(player.sigma),
        provisional=player.sigma > _SETTLED_ERROR,
        trail=[round(stage.mu) for stage in trail],
        anchors=today,
        met_former_levels=met_former_levels,
        suggestion=suggestion(trail[1:], chosen, today) if chosen else None,
    )


def _after(game: RatedGame, player: PlackettLuceRating, anchors: dict[str, int]) -> PlackettLuceRating:
    """The library's own rule for ties can pay a shared win less than second place.

    So a place that n sides share counts as that place one time in n, and otherwise as the next.
    """
    outright = _after_place(game.place, game, player, anchors)
    if game.sharing == 1:
        return outright
    behind, weights = _after_place(game.place + 1, game, player, anchors), (1, game.sharing - 1)
    return PlackettLuceRating(
        mu=fmean((outright.mu, behind.mu), weights), sigma=fmean((outright.sigma, behind.sigma), weights)
    )


def _after_place(
    place: int, game: RatedGame, player: PlackettLuceRating, anchors: dict[str, int]
) -> PlackettLuceRating:
    luck = ELO * (SHORT_LUCK if game.short else 1)
    # The library's own gamma damps what a game teaches, since it doubts the opponents too. These are known.
    model = PlackettLuce(beta=luck / sqrt(1 + len(game.opponents)), tau=_DRIFT, gamma=lambda *_: 1.0)
    side = [player, *(PlackettLuceRating(mu=anchors[level], sigma=0) for level in game.partners)]
    others = [sum(anchors[level] for level in levels) for levels in game.opponents]
    typical = _typical(others, sum(member.mu for member in side), luck)
    in_order = [
        [PlackettLuceRating(mu=typical / len(seats), sigma=0) for _ in seats] for seats in game.opponents
    ]
    in_order.insert(place - 1, side)
    return model.rate(in_order)[place - 1][0]


def _typical(others: list[int], own: float, luck: float) -> float:
    """The one rating that would beat `own` as often as the other sides do.

    It stands for each of them, or else second place behind a strong one could earn less than third.
    """
    chance = fmean(1 / (1 + exp((own - other) / luck)) for other in others)
    return own + luck * log(chance / (1 - chance))
