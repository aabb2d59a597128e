"""Whist's options and its ending."""

from dataclasses import dataclass

from upcard.core.cards import NO_TRUMPS, ORDINARY_RANKS, Hand, pack_of
from upcard.core.errors import SetupError
from upcard.core.options import SCORE_GROUP, STRAINS, TABLE_GROUP, TRUMPS_GROUP, Values, option
from upcard.core.target import TargetRules, deal_limit_option, target_option
from upcard.games.whist.rules.deal import WhistDeal
from upcard.games.whist.rules.scoring import TRICKS
from upcard.words import msg, template

TURNED = "turned"
_PACK = pack_of(ORDINARY_RANKS)


@dataclass(frozen=True)
class WhistRules(TargetRules):
    game = "whist"
    stored_name = "WhistRules"
    deal_type = WhistDeal
    extra_kind = "turned"

    players: int = option(4, TABLE_GROUP, template("whist-rules-players", "value"), Values((4,)))
    trumps: str | tuple[str, ...] = option(
        TURNED, TRUMPS_GROUP, template("whist-rules-trumps", "value"), Values((TURNED, "none"), items=STRAINS)
    )
    honours: bool = option(False, SCORE_GROUP, template("whist-rules-honours"))
    target: int = target_option(7, range(1, 101))
    deal_limit: int | None = deal_limit_option(template("whist-rules-deal-limit"))

    @property
    def cards(self) -> Hand:
        return _PACK

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        return (0, 2), (1, 3)

    @property
    def turns_dealers_card(self) -> bool:
        return self.trumps == TURNED

    def set_trumps(self, number: int) -> str:
        """This deal's trumps, where no card is turned."""
        return self.trumps[number % len(self.trumps)] if isinstance(self.trumps, tuple) else NO_TRUMPS

    def deal_size(self, number: int) -> tuple[int, int]:
        return TRICKS, int(self.turns_dealers_card)

    def check_scores(self, scores: tuple[int, ...]) -> None:
        super().check_scores(scores)
        if min(scores) < 0:
            raise SetupError(msg("whist-rules-negative-score"))
        if self.deal_limit is None and self.decided(scores):
            raise SetupError(msg("core-already-won", score=max(scores), target=self.target))
