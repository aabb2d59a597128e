"""The computer players, by level."""

from importlib import import_module

from upcard.bots.base import Bot
from upcard.core.errors import quoted

# Each level is imported on first use, so that the rules and `casual` start without NumPy.
LEVELS = {
    "casual": ("upcard.bots.casual", "CasualBot"),
    "club": ("upcard.bots.club", "ClubBot"),
    "strong": ("upcard.bots.strong", "StrongBot"),
    "expert": ("upcard.bots.expert", "ExpertBot"),
}
"""The levels that a person can sit down with."""
USUAL_LEVEL = "club"
"""The level in every seat, a partner's too, until a person chooses another."""
LEVELS_FOR_PROGRAMS = {"random": ("upcard.bots.random", "RandomBot"), **LEVELS}


def bot(level: str = "strong", seed: int = 0) -> Bot:
    """A computer player for any game. Its `choose(view)` gives the action for the seat to act.

    The levels:
        "random"  any legal action, each as likely as another
        "casual"  a family player's rules of thumb
        "club"    a sound player who loses count of low cards, and settles close decisions by those rules
        "strong"  a network trained by self-play, at about a millisecond a choice
        "expert"  a larger network with a search; it can also `analyse(view)`

    No level sees a hidden card. The same `seed` and view give the same action, within a release.
    Raises `ValueError` for an unknown level.
    """
    name = level.strip().lower()
    if name not in LEVELS_FOR_PROGRAMS:
        levels = ", ".join(LEVELS_FOR_PROGRAMS)
        raise ValueError(f"There is no bot called {quoted(level)}. The levels are {levels}.")
    module, kind = LEVELS_FOR_PROGRAMS[name]
    player: Bot = getattr(import_module(module), kind)(seed)
    return player
