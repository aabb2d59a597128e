"""Scoring Whist with real cards: one side's tricks, and any honours."""

from collections.abc import Mapping

from upcard.core.cards import NO_TRUMPS
from upcard.core.deal import Result
from upcard.games.whist.rules import scoring
from upcard.games.whist.rules.options import WhistRules
from upcard.pad.asking import Asker, PadChoice, PadQuestion
from upcard.pad.part import Line, PadDeal, PadPart
from upcard.table.wording import trumps_are


def _honours_held(rules: WhistRules, ask: Asker) -> tuple[int, ...]:
    """The answer is how many the first side held."""
    ours, theirs = map(ask.side_name, rules.teams)
    ways = {
        2: "Two each",
        3: f"{ours}, three",
        4: f"{ours}, four",
        1: f"{theirs}, three",
        0: f"{theirs}, four",
    }
    choices = [PadChoice(value=str(held), text=text, is_name=True) for held, text in ways.items()]
    prompt = "Who was dealt the ace, king, queen and jack of trumps?"
    held = int(ask(PadQuestion(key="honours", topic="Honours", whose="", prompt=prompt, choices=choices)))
    return (held, len(scoring.HONOURS) - held) * 2


class WhistPad(PadPart[WhistRules]):
    def line(self, deal: PadDeal[WhistRules], ask: Asker) -> Line:
        rules = deal.rules
        taken = ask.shares("tricks", scoring.TRICKS, rules.teams)
        has_trumps = rules.turns_dealers_card or rules.set_trumps(deal.number) != NO_TRUMPS
        held = _honours_held(rules, ask) if rules.honours and has_trumps else (0,) * rules.players
        odd = scoring.odd_tricks(taken)
        honours = scoring.honours(rules, held, deal.scores, odd)
        return Line(
            Result(**deal.scored(list(map(sum, zip(odd, honours, strict=True))), taken)),
            cells=[
                f"took {tricks}, honours" if extra else f"took {tricks}"
                for tricks, extra in zip(scoring.by_side(taken), honours, strict=True)
            ],
        )

    def reminders(self, deal: PadDeal[WhistRules]) -> list[str]:
        if deal.rules.turns_dealers_card:
            return ["Turn the last card for trumps"]
        return [trumps_are(deal.rules.set_trumps(deal.number))]

    def kinds_of_deal(self, rules: WhistRules) -> Mapping[str, Mapping[str, object]]:
        rotation = rules.trumps if isinstance(rules.trumps, tuple) else ()
        return {trumps_are(trumps): {"trumps": (trumps,)} for trumps in rotation}


PAD = WhistPad()
