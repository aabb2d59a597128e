"""Scoring Whist with real cards: one side's tricks, and any honours."""

from upcard.core.cards import NO_TRUMPS
from upcard.core.deal import Result
from upcard.games.whist.rules import scoring
from upcard.games.whist.rules.options import WhistRules
from upcard.pad.asking import TRICKS_TAKEN, Asker, PadChoice
from upcard.pad.part import Kinds, PadDeal, PadPart, ScoredDeal
from upcard.words import Text, msg


def _honours_held(rules: WhistRules, ask: Asker) -> tuple[int, ...]:
    """The answer is how many the first side held."""
    ours, theirs = map(ask.side_name, rules.teams)
    ways = {
        2: msg("whist-pad-two-each"),
        3: msg("whist-pad-held", name=ours, honours=3),
        4: msg("whist-pad-held", name=ours, honours=4),
        1: msg("whist-pad-held", name=theirs, honours=3),
        0: msg("whist-pad-held", name=theirs, honours=4),
    }
    choices = [PadChoice(value=str(held), text=text, is_name=True) for held, text in ways.items()]
    held = int(ask("honours", msg("whist-pad-honours"), choices))
    return (held, len(scoring.HONOURS) - held) * 2


class WhistPad(PadPart[WhistRules]):
    def line(self, deal: PadDeal[WhistRules], ask: Asker) -> ScoredDeal:
        rules = deal.rules
        taken = ask.shares(TRICKS_TAKEN, scoring.TRICKS, rules.teams)
        has_trumps = rules.turns_dealers_card or rules.set_trumps(deal.number) != NO_TRUMPS
        held = _honours_held(rules, ask) if rules.honours and has_trumps else (0,) * rules.players
        odd = scoring.odd_tricks(taken)
        honours = scoring.honours(rules, held, deal.scores, odd)
        return ScoredDeal(
            Result(**deal.scored(list(map(sum, zip(odd, honours, strict=True))), taken)),
            cells=[
                msg("whist-pad-took-with-honours" if extra else "table-took", tricks=tricks)
                for tricks, extra in zip(scoring.by_side(taken), honours, strict=True)
            ],
        )

    def reminders(self, deal: PadDeal[WhistRules]) -> list[Text]:
        if deal.rules.turns_dealers_card:
            return [msg("whist-pad-turn-last-card")]
        return [msg("trumps-are", suit=deal.rules.set_trumps(deal.number))]

    def kinds_of_deal(self, rules: WhistRules) -> Kinds:
        rotation = rules.trumps if isinstance(rules.trumps, tuple) else ()
        return {msg("trumps-are", suit=trumps): {"trumps": (trumps,)} for trumps in rotation}


PAD = WhistPad()
