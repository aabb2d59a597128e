"""The computer players, by level."""

from importlib import import_module

from upcard.bots.base import Bot
from upcard.core.errors import quoted
from upcard.core.rules import Rules

# Imported on first use, so that the rules and `casual` start without NumPy.
LEVELS = {
    "casual": ("upcard.bots.casual", "CasualBot"),
    "strong": ("upcard.bots.strong", "StrongBot"),
    "expert": ("upcard.bots.expert", "ExpertBot"),
}


def bot(level: str = "strong", seed: int = 0) -> Bot:
    """A computer player: "casual", "strong" or "expert"."""
    name = level.strip().lower()
    if name not in LEVELS:
        raise ValueError(f"There is no bot called {quoted(level)}. The levels are {', '.join(LEVELS)}.")
    module, kind = LEVELS[name]
    player: Bot = getattr(import_module(module), kind)(seed)
    return player


def usual_levels(rules: Rules) -> list[str]:
    """The computer players that someone in seat 0 gets unless they choose: the best there is as a partner."""
    return ["expert" if seat in rules.teams[0] else "strong" for seat in range(1, rules.players)]
