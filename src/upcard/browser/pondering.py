"""Pondering: while the person decides, the computer players work out their answers.

It changes only when the work is done. Each still thinks from its own view, and from nothing else.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache

from upcard.bots import bot
from upcard.bots.base import until_deadline
from upcard.core.game import Game
from upcard.core.view import View
from upcard.table.table import Table

_MOVES_FOLLOWED = 3
"""Following more of the person's likely moves would cost a phone's battery for little."""


class ResumableSearch:
    """One computer player's work on one choice. It can be paused and resumed."""

    def __init__(self, level: str, seed: int, view: View) -> None:
        self._steps = bot(level, seed=seed).ponder(view)
        self._best = ""

    def resume(self, seconds: float | None = None) -> Generator[None, None, str]:
        """Pauses after each short step. Returns the best action so far, once it is done or late."""
        try:
            for action in until_deadline(self._steps, seconds):
                self._best = action
                yield
        except Exception:
            cached_search.cache_clear()  # It can't go on, and the page may yet fetch what was missing.
            raise
        return self._best


cached_search = lru_cache(maxsize=32)(ResumableSearch)


def think_ahead(table: Table) -> Iterator[None]:
    """Follows each of the person's likeliest moves to their next turn."""
    game, seat = table.game, table.game.turn
    if seat is None or all(player.bot != "expert" for player in table.notes.players):
        return
    from upcard.bots.expert.candidates import likeliest_moves  # Only now is NumPy worth fetching.

    for move in likeliest_moves(game.view(seat))[:_MOVES_FOLLOWED]:
        ahead = game
        for action in move.split():
            ahead = ahead.apply(action)
        yield from _answers(table, ahead)


def _answers(table: Table, game: Game) -> Iterator[None]:
    while game.turn is not None and len(game.results) == len(table.game.results):
        if (level := table.notes.players[game.turn].bot) is None:
            return
        search = cached_search(level, table.seed_of(game.turn), game.view(game.turn))
        game = game.apply((yield from search.resume()))
