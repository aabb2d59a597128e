"""Spades as a good family player has it."""

from upcard.games.spades.casual import bidding, playing
from upcard.games.spades.rules.calls import BLIND_NIL
from upcard.games.spades.rules.view import SpadesView


def choose(view: SpadesView) -> str:
    if view.phase == "playing":
        return playing.choose(view)
    # Blind nil is offered only when the side is desperate.
    return BLIND_NIL if view.phase == "blind" else bidding.choose(view)
