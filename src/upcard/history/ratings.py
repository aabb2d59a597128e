"""A player's rating in one game, against the computer players as fixed anchors.

The model is Plackett-Luce, on Elo's scale: a side whose ratings add up to 100 more wins 64% of its games.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import log, sqrt
from typing import Literal, TypeAlias

from openskill.models import PlackettLuce, PlackettLuceRating

from upcard.catalog import GAMES
from upcard.history.summaries import PastGame
from upcard.table.places import places

ELO = 400 / log(10)
SHORT_LUCK = sqrt(2)
"""Half as many deals leave so much more to luck."""
_FIRST_ERROR = 200
_SETTLED_ERROR = 70
_DRIFT = 4
"""Added to the error before each game, so that someone who improves is not held back by old games."""

Unrated: TypeAlias = Literal["friends", "hint", "undo", "stand-in"]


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


def why_unrated(game: PastGame) -> Unrated | None:
    alone = all((player.bot is None) == (seat == game.seat) for seat, player in enumerate(game.players))
    causes: dict[Unrated, object] = {
        "friends": not alone,
        "hint": game.hints,
        "undo": game.undos,
        "stand-in": game.casual_stood_in,
    }
    return next((cause for cause, holds in causes.items() if holds), None)


def rating(game: str, past: Iterable[PastGame]) -> Rating | None:
    """From past games of one kind, the oldest first. None until one of them is rated."""
    rated, anchors = [one for one in past if not why_unrated(one)], GAMES[game].anchors._asdict()
    if not rated:
        return None
    player = PlackettLuceRating(mu=anchors["casual"], sigma=_FIRST_ERROR)
    trail = [round(player.mu)]
    for one in rated:
        player = _after(one, player, anchors)
        trail.append(round(player.mu))
    return Rating(
        value=trail[-1],
        error=round(player.sigma),
        provisional=player.sigma > _SETTLED_ERROR,
        trail=trail,
        anchors=anchors,
        earned=_earned(rated[-1], player.mu - player.sigma, anchors),
    )


def _after(game: PastGame, player: PlackettLuceRating, anchors: dict[str, int]) -> PlackettLuceRating:
    luck = ELO * (SHORT_LUCK if game.short else 1)
    # The library's own gamma damps what a game teaches, since it doubts the opponents too. These are known.
    model = PlackettLuce(beta=luck / sqrt(len(game.teams)), tau=_DRIFT, gamma=lambda *_: 1.0)
    seated = [
        player if seat.bot is None else PlackettLuceRating(mu=anchors[seat.bot], sigma=0)
        for seat in game.players
    ]
    ranks = places(game.teams, game.scores, game.winners, game.game)
    teams = model.rate(
        [[seated[seat] for seat in team] for team in game.teams], ranks=list(map(float, ranks))
    )
    own = next(number for number, team in enumerate(game.teams) if game.seat in team)
    return teams[own][game.teams[own].index(game.seat)]


def _earned(last: PastGame, at_least: float, anchors: dict[str, int]) -> str | None:
    opponents = (last.players[seat].bot for team in last.teams if last.seat not in team for seat in team)
    faced = max(anchors[level] for level in opponents if level)
    return (
        next((level for level, anchor in anchors.items() if anchor > faced), None)
        if at_least > faced
        else None
    )
