"""`expert`, held to the work that a browser gets through within the table's time cap."""

from functools import partial
from itertools import islice

from upcard.arena.entrants import Entrant
from upcard.bots.expert import ExpertBot
from upcard.core.view import View


class CappedExpert(ExpertBot):
    def __init__(self, pauses: int, seed: int) -> None:
        super().__init__(seed)
        self.pauses = pauses

    def _choose(self, view: View) -> str:
        *_, action = islice(self.ponder(view), self.pauses)
        return action


def capped(pauses: int) -> Entrant:
    """`expert`, stopped after so many pauses. `benchmarks.bots_in_browser` counts those."""
    return Entrant(f"expert-{pauses}", partial(CappedExpert, pauses))
