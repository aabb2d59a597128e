"""`expert`, held to the work that a browser gets through within the table's time cap."""

from functools import partial
from itertools import islice

from upcard.arena.entrants import Entrant
from upcard.bots.expert import ExpertBot
from upcard.core.view import View


class CappedExpert(ExpertBot):
    def __init__(self, spells: int, seed: int) -> None:
        super().__init__(seed)
        self.spells = spells

    def _choose(self, view: View) -> str:
        *_, action = islice(self.ponder(view), self.spells)
        return action


def capped(spells: int) -> Entrant:
    """`benchmarks.bots_in_browser` counts the spells."""
    return Entrant(f"expert-{spells}", partial(CappedExpert, spells))
