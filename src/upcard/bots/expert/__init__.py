"""`expert`: the networks' choice, checked by playing out deals that fit the table. See docs/expert.md."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence

from upcard.bots.base import Bot, Evaluation
from upcard.bots.expert import forehead
from upcard.bots.expert.chance import dice_for
from upcard.bots.expert.search import ANALYSIS, HINT, PLAY, REVIEW, Effort, Search, paced
from upcard.bots.expert.study import Study
from upcard.core.view import View
from upcard.games.oh_hell.view import OhHellView

__all__ = ["ANALYSIS", "HINT", "PLAY", "REVIEW", "Effort", "ExpertBot", "Study"]


class ExpertBot(Bot):
    def __init__(self, seed: int = 0, effort: Effort = PLAY) -> None:
        super().__init__(seed)
        self.effort = effort

    def _choose(self, view: View) -> str:
        return deque(self.ponder(view), maxlen=1)[0]

    def ponder(self, view: View) -> Iterator[str]:
        if len(view.legal) < 2:
            yield self.choose(view)
        elif isinstance(view, OhHellView) and view.on_forehead:
            yield forehead.study(view, dice_for(self.seed, view)).best
        else:
            search = Search(view, dice_for(self.seed, view))
            for _ in paced(search.weigh(self.effort)):
                yield search.leader.move.split()[0]
            yield search.leader.move.split()[0]

    def analyse(self, view: View) -> dict[str, Evaluation]:
        study = deque(self.study(view, ANALYSIS), maxlen=1)[0]
        assert study
        return {action: study.evaluation(action) for action in view.legal}

    def study(self, view: View, effort: Effort = HINT, also: Iterable[str] = ()) -> Iterator[Study | None]:
        """The findings after each short spell of thought: None at first, and complete at the last.

        A move is an action, or a whole burial such as "5C 6C 7D". Those in `also` are never dropped.
        """
        return self._findings(view, effort.every_action, lambda search: search.weigh(effort, also))

    def compare(self, view: View, moves: Sequence[str], worlds: int) -> Iterator[Study | None]:
        """Like `study`, but of these moves alone, each in so many worlds. Another seed has other worlds."""
        return self._findings(view, False, lambda search: search.compare(moves, worlds))

    def _findings(
        self, view: View, every_action: bool, work: Callable[[Search], Iterator[int]]
    ) -> Iterator[Study | None]:
        if not view.legal:
            raise ValueError(f"Seat {view.seat} has nothing to decide: it isn't that seat's turn.")
        if isinstance(view, OhHellView) and view.on_forehead:
            yield forehead.study(view, dice_for(self.seed, view))
            return
        search = Search(view, dice_for(self.seed, view), every_action=every_action)
        yield from (search.study() for _ in paced(work(search)))
        yield search.study()
