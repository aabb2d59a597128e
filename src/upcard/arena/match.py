"""A match is played in sets: the same deals, once for each place that the first bot can take."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, NamedTuple, TypeAlias

from upcard.arena.entrants import Bench, Entrant
from upcard.arena.failures import BotFailed, described, traceback_of
from upcard.arena.outside import position
from upcard.core.deal import Result
from upcard.core.errors import IllegalAction, UpcardError, quoted
from upcard.core.game import Game, start
from upcard.core.rules import Rules
from upcard.core.view import View

Role: TypeAlias = Literal["first", "second", "partner"]

# Bots that never bid would play a game to a target for ever.
MAX_DEALS = 300


@dataclass(frozen=True)
class Match:
    rules: Rules
    first: Entrant
    second: Entrant
    partner: Entrant | None = None
    """Plays with the first bot, in place of more copies of it."""
    seed: int = 0
    timeout: float = 30

    def __post_init__(self) -> None:
        if self.partner and len(self.rules.teams) == self.rules.players:
            raise UpcardError("This game has no fixed partners, so the first bot can't be given one.")

    @property
    def entrants(self) -> dict[Role, Entrant]:
        both: dict[Role, Entrant] = {"first": self.first, "second": self.second}
        return both | {"partner": self.partner} if self.partner else both

    @property
    def lineups(self) -> list[tuple[Role, ...]]:
        """Who sits where, in each game of a set."""
        seats, teams = range(self.rules.players), self.rules.teams
        if not self.partner:
            return [tuple("first" if seat in team else "second" for seat in seats) for team in teams]
        return [
            tuple("first" if seat == place else "partner" if seat in team else "second" for seat in seats)
            for team in teams
            for place in team
        ]

    def seed_for(self, number: int, use: str | int) -> int:
        return int.from_bytes(sha256(f"arena:{self.seed}:{number}:{use}".encode()).digest()[:16])


class Played(NamedTuple):
    lineup: tuple[Role, ...]
    results: tuple[Result, ...]
    winners: tuple[int, ...]
    """Empty if the game was abandoned."""
    thinking: tuple[list[float], ...]
    """For each seat, the seconds spent on each choice that wasn't forced."""


def play_set(match: Match, number: int, bench: Bench) -> list[Played]:
    return [play_game(match, number, lineup, bench)[0] for lineup in match.lineups]


def play_game(match: Match, number: int, lineup: tuple[Role, ...], bench: Bench) -> tuple[Played, Game]:
    game = start(match.rules, match.seed_for(number, "deals"))
    seated = [match.entrants[role] for role in lineup]
    bots = [bench.seat(who, match.seed_for(number, seat)) for seat, who in enumerate(seated)]
    thinking: tuple[list[float], ...] = tuple([] for _ in lineup)
    while (seat := game.turn) is not None and len(game.results) < (match.rules.length or MAX_DEALS):
        who, view = seated[seat], game.view(seat)
        began = who.clock()
        try:
            action = bots[seat].choose(view)
        except (Exception, SystemExit) as error:
            if who.command:
                raise _failure(str(error), view, number) from None
            raise _failure(f'The bot "{who.name}" failed.\n\n{traceback_of(error)}', view, number) from None
        if len(view.legal) > 1:
            thinking[seat].append(who.clock() - began)
        try:
            game = game.apply(action)
        except IllegalAction as why:
            what = f'The bot "{who.name}" played illegally: {quoted(action)}. {why}'
            raise _failure(what, view, number) from None
    return Played(lineup, game.results, game.winners, thinking), game


def _failure(what: str, view: View, number: int) -> BotFailed:
    where = f"The position, in deal {view.deal_number + 1} of set {number + 1}:"
    return BotFailed(f"{what}\n\n{where}\n{described(position(view))}", view)
