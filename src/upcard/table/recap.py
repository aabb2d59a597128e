"""What a player missed: the moves since their last choice, to be shown again on their return."""

from dataclasses import replace
from itertools import pairwise

from upcard.core.game import Game
from upcard.table.frames import frames
from upcard.table.messages import Update
from upcard.table.table import Table

MOST_MOVES = 60
"""Someone who has sat out, or had a bot stand in, is shown only the latest."""


def recap(table: Table, seat: int) -> Update:
    """Like a sync, but its frames are the table as it was, all that followed, and the table as it is."""
    present, players = table.sync(seat), table.notes.players
    # A choice made early, in a step that all take at once, is not yet among the moves.
    games = [] if str(seat) in table.notes.sealed else _since_last_choice(table.game, seat)
    missed = [frame for pair in pairwise(games) for frame in frames(*pair, seat, players)]
    if not missed:
        return present
    then = Table(games[0], replace(table.notes, sealed={})).sync(seat).frames[0]
    then.scene.decision, then.scene.can_undo, then.scene.can_finish = None, False, False
    return replace(present, frames=[then, *missed, *([] if table.game.winners else present.frames)])


def _since_last_choice(game: Game, seat: int) -> list[Game]:
    """The game just after that choice, and after each later move."""
    moves = game.moves
    start = max(0, len(moves) - MOST_MOVES)
    games = [game.rewind(start)]
    for mover, action in moves[start:]:
        chose = mover == seat and len(games[-1].legal_actions()) > 1
        games = [*([] if chose else games), games[-1].apply(action)]
    return games
