"""A hand's sure tricks and its likely ones, for games in which each seat bids a number."""

from typing import NamedTuple

from upcard.coach.contrast import Contrast
from upcard.coach.words import count, listed, number, the
from upcard.core.cards import Card

_LIKELY, _POSSIBLE = 0.55, 0.15
_MOST_NAMED = 2


class Tricks(NamedTuple):
    sure: int
    likely: list[Card]
    possible: int
    from_the_top: bool
    """No likely card has an unlikely one above it. A small trump that wins by a ruff is not worth naming."""

    @classmethod
    def of(cls, pair: Contrast) -> "Tricks":
        """By how often each card won after the best bid."""
        wins, sure = pair.best.wins, pair.facts.view.sure_tricks()
        trumps = sorted(filter(pair.facts.is_trump, wins), key=lambda card: -pair.facts.strength[card])
        rest = sorted((card for card in wins if card not in trumps[:sure]), key=lambda card: -wins[card])
        likely = [card for card in rest if wins[card] >= _LIKELY]
        skips = (pair.facts.outranks(other, card) for card in likely for other in rest if other not in likely)
        return cls(sure, likely, sum(_POSSIBLE <= wins[card] < _LIKELY for card in rest), not any(skips))

    @property
    def most(self) -> int:
        return self.sure + len(self.likely) + self.possible

    def against(self, bid: int) -> str:
        """The opening of a reason not to bid so many. It grants as much, if the count is for the bid."""
        return f"even with {self}" if self.sure + len(self.likely) >= bid else f"with {self}"

    def __str__(self) -> str:
        """As in "one sure trick, one likely (the king of hearts) and two outside chances"."""
        sure, likely, possible, from_the_top = self
        parts = [count(sure, "sure trick")] if sure else []
        if likely:
            named = (
                f" ({listed([the(card) for card in likely])})"
                if from_the_top and len(likely) <= _MOST_NAMED
                else ""
            )
            parts.append(
                (f"{number(len(likely))} likely" if sure else count(len(likely), "likely trick")) + named
            )
        if possible:
            parts.append(count(possible, "outside chance") + ("" if parts else " of a trick"))
        return listed(parts) if parts else "no likely trick"
