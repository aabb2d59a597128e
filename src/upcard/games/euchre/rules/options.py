"""Euchre's options and its ending."""

from collections.abc import Iterator
from dataclasses import dataclass

from upcard.core.cards import JOKER, Hand, pack_of
from upcard.core.errors import SetupError
from upcard.core.options import TABLE_GROUP, Conflict, Values, option
from upcard.core.step import Step
from upcard.core.target import TargetRules, deal_limit_option, target_option
from upcard.games.euchre.rules.calls import SWAPPED
from upcard.games.euchre.rules.deal import EuchreDeal
from upcard.games.euchre.rules.scoring import TRICKS
from upcard.words import msg, template

_PACK = pack_of("9TJQKA")
_WITH_JOKER = pack_of("9TJQKA", JOKER)
_MAKING = msg("euchre-rules-group-making")
_ALONE = msg("euchre-rules-group-alone")


@dataclass(frozen=True)
class EuchreRules(TargetRules):
    game = "euchre"
    stored_name = "EuchreRules"
    deal_type = EuchreDeal
    extra_kind = "turned"

    players: int = option(4, TABLE_GROUP, template("euchre-rules-players", "value"), Values((4,)))
    joker: bool = option(False, TABLE_GROUP, template("euchre-rules-joker"))
    farmers_hand: bool = option(
        False, TABLE_GROUP, template("euchre-rules-farmers-hand"),
        conflicts=msg("euchre-rules-farmers-hand-conflicts"),
    )  # fmt: skip
    stick_the_dealer: bool = option(True, _MAKING, template("euchre-rules-stick-the-dealer"))
    must_hold_suit: bool = option(False, _MAKING, template("euchre-rules-must-hold-suit"))
    no_trumps: bool = option(False, _MAKING, template("euchre-rules-no-trumps"))
    dealers_partner_alone: bool = option(False, _ALONE, template("euchre-rules-dealers-partner-alone"))
    loners_left_leads: bool = option(False, _ALONE, template("euchre-rules-loners-left-leads"))
    defend_alone: bool = option(False, _ALONE, template("euchre-rules-defend-alone"))
    target: int = target_option(10, range(1, 101))
    deal_limit: int | None = deal_limit_option(template("euchre-rules-deal-limit"))

    def conflicts(self) -> Iterator[Conflict]:
        if self.joker and self.farmers_hand:
            yield Conflict(msg("euchre-rules-joker-and-farmer"), "farmers_hand", False)

    @property
    def cards(self) -> Hand:
        return _WITH_JOKER if self.joker else _PACK

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        return (0, 2), (1, 3)

    def wins_with(self, score: int) -> bool:
        return self.deal_limit is None and score >= self.target

    def step(self, phase: str, held: int) -> Step:
        if phase == "swapping":
            return Step("cards", held - (TRICKS - SWAPPED), face_up=True)
        return Step("cards") if phase == "burying" else super().step(phase, held)

    def deal_size(self, number: int) -> tuple[int, int]:
        return TRICKS, 1

    def check_scores(self, scores: tuple[int, ...]) -> None:
        super().check_scores(scores)
        if min(scores) < 0:
            raise SetupError(msg("euchre-rules-negative-score"))
        if self.wins_with(max(scores)):
            raise SetupError(msg("core-already-won", score=max(scores), target=self.target))
