"""What a player missed: the moves since their last choice, to be shown again on their return."""

from dataclasses import replace
from itertools import pairwise

from upcard.core.game import Game
from upcard.table.frames import frames
from upcard.table.messages import Update
from upcard.table.table import Table

MOST_MOVES = 60
"""Someone who has sat out, or had a bot stand in, is shown only the latest."""


def recap(table: Table, seat: int) -> list[Update]:
    """The table as it was, with nothing to decide, and then all that followed. The first may be left out."""
    present, games = table.sync(seat), _since_last_choice(table.game, seat)
    missed = [frame for pair in pairwise(games) for frame in frames(*pair, seat, table.notes.players)]
    if not missed:
        return [present]
    # A revision of its own tells a screen that it is not the present.
    then = Table(games[0], replace(table.notes, sealed={}, revision=table.revision - 1)).sync(seat)
    earlier = then.frames[0].scene
    earlier.decision, earlier.can_undo, earlier.can_finish = None, False, False
    if missed[-1].event.kind != "score":
        missed[-1].scene = present.frames[0].scene
    return [then, replace(present, frames=missed, about=None)]


def _since_last_choice(game: Game, seat: int) -> list[Game]:
    """The game just after that choice, and after each later move."""
    moves = game.moves
    start = max(0, len(moves) - MOST_MOVES)
    games = [game.rewind(start)]
    for mover, action in moves[start:]:
        chose = mover == seat and len(games[-1].legal_actions()) > 1
        games = [*([] if chose else games), games[-1].apply(action)]
    return games
