"""`expert`: the networks' choice, checked by playing out deals that fit the table. See docs/expert.md."""

from collections import deque
from collections.abc import Iterator
from itertools import chain

from upcard.bots.base import Bot, Evaluation, must_decide
from upcard.bots.expert.part import expertise
from upcard.bots.expert.sampling import dice_for
from upcard.bots.expert.search import ANALYSIS, PLAY, Effort, Search, paced
from upcard.bots.net import weights
from upcard.core.view import View


class ExpertBot(Bot):
    def __init__(self, seed: int = 0, effort: Effort = PLAY) -> None:
        super().__init__(seed)
        self.effort = effort

    def prepare(self, game: str) -> None:
        weights.networks(game, "small")
        weights.networks(game, weights.largest_at_hand(game))
        expertise(game)

    def analyse(self, view: View) -> dict[str, Evaluation]:
        must_decide(view)
        dice = dice_for(self.seed, view)
        if method := expertise(view.game).method(view):
            study = method(view, dice)
        else:
            search = Search(view, dice, every_action=True)
            deque(chain(search.weigh(ANALYSIS), search.expose_luck()), maxlen=0)
            study = search.study()
        return {action: study.evaluation(action) for action in view.legal}

    def _choose(self, view: View) -> str:
        *_, action = self._thoughts(view)
        return action

    def _thoughts(self, view: View) -> Iterator[str]:
        if len(view.legal) < 2:
            yield self.choose(view)
        elif method := expertise(view.game).method(view):
            yield method(view, dice_for(self.seed, view)).best
        else:
            search = Search(view, dice_for(self.seed, view), weights.largest_at_hand(view.game))
            for _ in paced(search.weigh(self.effort)):
                yield search.leader.move.split()[0]
            yield search.leader.move.split()[0]
