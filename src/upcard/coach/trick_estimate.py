"""A hand's sure tricks and its likely ones, for games in which each seat bids a number."""

from typing import NamedTuple

from upcard.coach.contrast import Contrast
from upcard.core.cards import Card
from upcard.words import Message, msg

_LIKELY = 0.55
_POSSIBLE = 0.15
_MOST_NAMED = 2


class TrickEstimate(NamedTuple):
    sure: int
    likely: list[Card]
    possible: int
    from_the_top: bool
    """No likely card has an unlikely one above it. A small trump that wins by a ruff is not worth naming."""

    @classmethod
    def of(cls, pair: Contrast) -> "TrickEstimate":
        """By how often each card won after the best bid."""
        wins, sure = pair.best.wins, pair.count.view.sure_tricks()
        trumps = sorted(filter(pair.count.is_trump, wins), key=lambda card: -pair.count.strength[card])
        rest = sorted((card for card in wins if card not in trumps[:sure]), key=lambda card: -wins[card])
        likely = [card for card in rest if wins[card] >= _LIKELY]
        skips = (pair.count.outranks(other, card) for card in likely for other in rest if other not in likely)
        return cls(sure, likely, sum(_POSSIBLE <= wins[card] < _LIKELY for card in rest), not any(skips))

    @property
    def most(self) -> int:
        return self.sure + len(self.likely) + self.possible

    def opening(self, against: int | None = None) -> Message:
        """As in "with two sure tricks". It is "even with" if they are enough for a bid to speak `against`."""
        is_enough = against is not None and self.sure + len(self.likely) >= against
        counts = self._counts() or [msg("coach-no-likely-trick")]
        return msg("coach-even-with" if is_enough else "coach-with", counts=counts)

    def _counts(self) -> list[Message]:
        sure, likely, possible, from_the_top = self
        counts = [msg("coach-sure-tricks", tricks=sure)] if sure else []
        if from_the_top and 0 < len(likely) <= _MOST_NAMED:
            counts.append(msg("coach-likely-tricks-named", tricks=len(likely), cards=likely, first=not sure))
        elif likely:
            counts.append(msg("coach-likely-tricks", tricks=len(likely), first=not sure))
        if possible:
            counts.append(msg("coach-outside-chances", chances=possible, first=not counts))
        return counts
