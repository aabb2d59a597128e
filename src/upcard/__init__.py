"""Trick-taking card games: their rules, computer players, and tools for writing your own.

    game = upcard.new_game(seed=1)
    bot = upcard.bot("strong")
    while game.turn is not None:
        game = game.apply(bot.choose(game.view(game.turn)))

A `Game` holds every card and never changes. A `View` is what one seat may know of it. A bot is any object
whose `choose(view)` returns one of `view.legal_actions()`, and `match` measures one bot against another.

What is exported here is the public interface. Submodules are private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from upcard.bots import bot
from upcard.bots.base import Bot, Evaluation
from upcard.catalog import new_game
from upcard.core.cards import Card
from upcard.core.errors import IllegalAction, RecordError, SetupError, UnreadableAction
from upcard.core.game import Game
from upcard.core.view import View
from upcard.record import dumps, loads

__version__ = "0.1.0"

__all__ = [
    "Bot",
    "Card",
    "Evaluation",
    "Game",
    "IllegalAction",
    "RecordError",
    "SetupError",
    "UnreadableAction",
    "View",
    "advise",
    "bot",
    "dumps",
    "env",
    "loads",
    "match",
    "new_game",
    "position",
    "review",
    "sample",
]

# Most programs need none of these, and some need more than the standard library.
_ON_FIRST_USE = {
    "advise": "upcard.coach.library",
    "env": "upcard.rl",
    "match": "upcard.arena.run",
    "position": "upcard.sampling.position",
    "review": "upcard.coach.library",
    "sample": "upcard.sampling",
}

if TYPE_CHECKING:
    from upcard.arena.run import match
    from upcard.coach.library import advise, review
    from upcard.rl import env
    from upcard.sampling import sample
    from upcard.sampling.position import position
else:

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_ON_FIRST_USE[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_ON_FIRST_USE})
