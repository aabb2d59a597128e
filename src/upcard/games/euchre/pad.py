"""Scoring Euchre with real cards: who made trumps, and the tricks that they took."""

from upcard.core.deal import Result
from upcard.games.euchre.rules import scoring
from upcard.games.euchre.rules.options import EuchreRules
from upcard.games.euchre.rules.scoring import TO_MAKE, TRICKS
from upcard.games.euchre.table.words import THROWN_IN
from upcard.pad.asking import Asker
from upcard.pad.part import Line, PadDeal, PadPart

_SEATS = range(4)


class EuchrePad(PadPart[EuchreRules]):
    def line(self, deal: PadDeal[EuchreRules], ask: Asker) -> Line:
        rules = deal.rules
        nobody = {} if rules.stick_the_dealer else {"thrown-in": THROWN_IN}
        maker = ask.who("maker", "Maker", "Who made trumps?", _SEATS, nobody)
        if isinstance(maker, str):
            return Line(Result(**deal.scored((0,) * 4, (0,) * 4)), note=THROWN_IN)
        makers, name = rules.team_of(maker), ask.names[maker]
        taken = ask.shares("tricks", TRICKS, [makers, rules.team_of(maker + 1)])
        won = taken[makers[0]]
        # Going alone is asked about only where it changes the score.
        alone = won == TRICKS and ask.whether("alone", "Alone", f"Did {name} go alone?")
        lone_defence = (
            won < TO_MAKE
            and rules.defend_alone
            and ask.whether("defended-alone", "Defended alone", "Did a defender play alone?")
        )
        outcome = (
            "alone" if alone else "march" if won == TRICKS else f"took {won}" if won >= TO_MAKE else "euchred"
        )
        return Line(
            Result(**deal.scored(scoring.points(maker, taken, alone, lone_defence), taken)),
            note=name,
            cells=[outcome if seat in makers else "" for seat in _SEATS],
            made=[won >= TO_MAKE if seat in makers else None for seat in _SEATS],
        )


PAD = EuchrePad()
