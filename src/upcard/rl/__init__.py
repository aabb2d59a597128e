"""The environment for reinforcement learning: see docs/environment.md. It imports without its extra."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

from upcard import catalog
from upcard.core.errors import SetupError

if TYPE_CHECKING:
    from upcard.bots.chooser import AnyBot
    from upcard.rl.environment import Environment

_NEEDED = ("pettingzoo", "gymnasium")


def env(
    game: str = catalog.DEFAULT,
    *,
    episode: Literal["deal", "game"] = "deal",
    bots: AnyBot | Mapping[int, AnyBot] | None = None,
    max_deals: int = 200,
    render_mode: Literal["ansi", "human"] | None = None,
    **rules: object,
) -> Environment:
    """A PettingZoo AEC environment for a game or preset, with any house rules as keywords.

    The agents are "player_0", "player_1" and so on, by seat. An action is an integer. An observation is a
    dict of a float32 vector, "observation", and an int8 "action_mask", made from that seat's view alone.

    episode: "deal" rewards each seat with how much better its points were than its opponents' average.
        `reset()` then goes on to the next deal of the same game, and `reset(seed=n)` starts a new game.
        "game" rewards the winners with 1, and the losers share as much in penalty. More is always better.
    bots: a level such as "strong", or any object with `choose(view)`, to play every seat but 0; or a dict
        of them by seat. Their seats are not agents.
    max_deals: a game that lasts longer is cut off, which truncates its episode.
    render_mode: "ansi" has `render()` return the table as text, and "human" prints it after every step.

    Beyond PettingZoo's interface it has `game`, `encode(view)`, `layout`, `notation(number)` and
    `number(action)`. It needs the extra `rl`.
    """
    if not all(map(find_spec, _NEEDED)):
        raise ModuleNotFoundError(
            "upcard.env needs Upcard's extra `rl`. Install it with: python -m pip install pettingzoo",
            name=_NEEDED[0],
        )
    from upcard.rl.environment import Environment

    if "seed" in rules:
        raise SetupError("An environment takes its seed when it is reset: env.reset(seed=0).")
    return Environment(catalog.find_preset(game).edited(rules), episode, bots, max_deals, render_mode)
