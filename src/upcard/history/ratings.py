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

ELO = 400 / log(10)
SHORT_LUCK = sqrt(2)
"""Half as many deals leave so much more to luck."""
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
    earned: str | None
    """The level to try next, once the player is clearly better than the last game's opponents."""


def rating(game: str, games: Iterable[RatedGame]) -> Rating | None:
    """From games of one kind. None until one of them counts."""
    anchors = GAMES[game].anchors._asdict()
    player = PlackettLuceRating(mu=anchors["casual"], sigma=_FIRST_ERROR)
    trail, faced = [round(player.mu)], 0
    for one in counted(games):
        after = _after(one, player, anchors)
        if one.abandoned and after.mu >= player.mu:
            continue
        player, faced = after, max(anchors[level] for side in one.opponents for level in side)
        trail.append(round(player.mu))
    if len(trail) == 1:
        return None
    harder = (level for level, anchor in anchors.items() if anchor > faced)
    return Rating(
        value=trail[-1],
        error=round(player.sigma),
        provisional=player.sigma > _SETTLED_ERROR,
        trail=trail,
        anchors=anchors,
        earned=next(harder, None) if player.mu - player.sigma > faced else None,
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
    in_order = [[PlackettLuceRating(mu=typical, sigma=0)] for _ in others]
    in_order.insert(place - 1, side)
    return model.rate(in_order)[place - 1][0]


def _typical(others: list[int], own: float, luck: float) -> float:
    """The one rating that would beat `own` as often as the other sides do.

    It stands for each of them, or else second place behind a strong one could earn less than third.
    """
    chance = fmean(1 / (1 + exp((own - other) / luck)) for other in others)
    return own + luck * log(chance / (1 - chance))
