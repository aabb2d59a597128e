"""What the games share that are played to a target, or else for a fixed number of deals."""

from typing import Any

from upcard.core.deal import Result
from upcard.core.options import MAX_ITEMS, SCORE_GROUP, Values, option
from upcard.core.rules import Rules
from upcard.words import Message, Template, msg, template

_TARGET = template("core-target")
_DEAL_LIMITS = Values((None,), numbers=range(1, MAX_ITEMS + 1), words=template("core-deal-limit"))
_TARGET_IS_IDLE = msg("core-deal-limit-conflicts")


def target_option(default: int, allowed: range, words: Template = _TARGET) -> Any:
    return option(default, SCORE_GROUP, words, Values(numbers=allowed))


def deal_limit_option(words: Template, conflicts: Message = _TARGET_IS_IDLE) -> Any:
    return option(None, SCORE_GROUP, words, _DEAL_LIMITS, conflicts=conflicts)


class TargetRules(Rules):
    """A subclass declares both fields itself, since their places among its options are stored."""

    target: int
    deal_limit: int | None

    @property
    def length(self) -> int | None:
        return self.deal_limit

    def decided(self, scores: tuple[int, ...]) -> bool:
        """Whether these totals end a game that is played to the target."""
        return max(scores) >= self.target

    def winners(self, result: Result) -> tuple[int, ...]:
        return self.winners_on(result.scores, result.deal_number)

    def winners_on(self, scores: tuple[int, ...], number: int) -> tuple[int, ...]:
        """Who would have won, if these were the totals after this deal."""
        over = self.decided(scores) if self.deal_limit is None else number + 1 == self.deal_limit
        return self.leaders(scores) if over else ()
