"""Which games count towards a rating, and the little that it needs to know of each."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from operator import attrgetter
from typing import Literal, TypeAlias

from upcard.bots import LEVELS, bot
from upcard.catalog import GAMES
from upcard.core import shapes
from upcard.core.errors import RecordError
from upcard.core.game import Game
from upcard.history.summaries import PastGame, own_seat, summarize
from upcard.table.notes import Notes
from upcard.table.places import places

Unrated: TypeAlias = Literal["someone-else", "friends", "hint", "undo", "stand-in", "repeat"]
MAX_DISCARDED = 2000
_MOST_SEATS = 10


@dataclass(kw_only=True, slots=True)
class RatedGame:
    """It is stored for a game that the player discards, so that the rating can't forget a loss."""

    game: str
    cards: str
    origin: str
    """These two are as in a `PastGame`."""
    time: int
    partners: list[str]
    """The level of each partner."""
    opponents: list[list[str]]
    """The levels on each other side."""
    place: int
    """The player's place, counted from 1."""
    sharing: int
    """How many sides had that place."""
    short: bool
    abandoned: bool = False
    """It was not played to the end, so it can only lower the rating."""
    generation: int = 1
    """The generation of its computer players."""

    @property
    def levels(self) -> list[str]:
        return [*self.partners, *chain(*self.opponents)]


def readable(stored: Iterable[object]) -> list[RatedGame]:
    """One that is damaged is left out, since it is no reason to refuse a backup or a rating."""
    found = []
    for data in stored:
        with suppress(RecordError):
            found.append(shapes.read(RatedGame, data))
    return list(filter(_is_possible, found))


def _is_possible(game: RatedGame) -> bool:
    return (
        game.game in GAMES
        and len(game.cards + game.origin) <= 64
        and shapes.is_time(game.time)
        and 0 < len(game.opponents) <= len(game.levels) < _MOST_SEATS
        and all(game.opponents)
        and set(game.levels) <= set(LEVELS)
        and 0 < game.place <= game.place + game.sharing - 1 <= 1 + len(game.opponents)
    )


def why_unrated(game: PastGame, earlier: Iterable[RatedGame] = ()) -> Unrated | None:
    alone = all((player.bot is None) == (seat == game.seat) for seat, player in enumerate(game.players))
    causes: dict[Unrated, object] = {
        "someone-else": game.someone_elses,
        "friends": not alone or game.own_deals is not None,
        "hint": game.hints,
        "undo": game.undos,
        "stand-in": game.casual_stood_in,
        "repeat": any(one.cards == game.cards for one in _unless_finished(earlier, {game.origin})),
    }
    return next((cause for cause, holds in causes.items() if holds), None)


def rated(game: PastGame, time: int) -> RatedGame | None:
    if why_unrated(game):
        return None
    own = next(number for number, team in enumerate(game.teams) if game.seat in team)
    levels = [[level for seat in team if (level := game.players[seat].bot)] for team in game.teams]
    order = places(game.teams, game.scores, game.winners, game.game)
    return RatedGame(
        game=game.game,
        cards=game.cards,
        origin=game.origin,
        time=time,
        partners=levels[own],
        opponents=levels[:own] + levels[own + 1 :],
        place=1 + order[own],
        sharing=order.count(order[own]),
        short=game.short,
        generation=game.generation,
    )


def discarded(game: Game, time: int) -> RatedGame | None:
    """What is left of a game that is deleted or replaced. An unfinished one counts once a deal is scored."""
    if not game.results:
        return None
    found = rated(summarize(_with_deal_ended(game)), time)
    return found and replace(found, abandoned=not game.winners)


def _with_deal_ended(game: Game) -> Game:
    """A deal that the player has begun is played out, since it may be the one that loses the game."""
    deals, seat, casual = len(game.results), own_seat(Notes.of(game)), bot("casual")
    if any(move.seat == seat for move in game.deal.moves):
        while game.turn is not None and len(game.results) == deals:
            game = game.apply(casual.choose(game.view(game.turn)))
    return game


def counted(games: Iterable[RatedGame]) -> list[RatedGame]:
    """The games that count, in order of time. The same cards count only the first time."""
    in_order = sorted(games, key=attrgetter("time"))
    first: dict[object, RatedGame] = {}
    for game in _unless_finished(in_order, {game.origin for game in in_order if not game.abandoned}):
        first.setdefault(game.cards or id(game), game)
    return list(first.values())


def _unless_finished(games: Iterable[RatedGame], finished: set[str]) -> list[RatedGame]:
    """A game that was left on one device and finished on another was not abandoned after all."""
    return [game for game in games if not (game.abandoned and game.origin in finished)]
