"""`casual`: a family player's rules of thumb. Standard library only."""

from dataclasses import replace
from typing import Any, Protocol

from upcard import catalog
from upcard.bots.base import Bot
from upcard.bots.conventions import sound_actions
from upcard.core.view import View


class CasualPart(Protocol):
    """A game's `casual` module."""

    def choose(self, view: Any) -> str:
        """One of two or more legal actions. The calls whose promise it would break are not among them."""


class CasualBot(Bot):
    def _choose(self, view: View) -> str:
        part = catalog.part(view.game, "casual", CasualPart)
        sound = sound_actions(view)
        if len(sound) == 1:
            return sound[0]
        return part.choose(view if sound == view.legal else replace(view, legal=sound))
