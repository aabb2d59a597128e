"""Scoring Oh Hell with real cards: each bid, and then each seat's tricks."""

from collections.abc import Mapping

from upcard.core.cards import NO_TRUMPS, STRAIN_NAMES
from upcard.core.deal import Result
from upcard.games.oh_hell.rules.options import TURNED, OhHellRules
from upcard.pad.asking import Asker, PadQuestion, numbers
from upcard.pad.part import Line, PadDeal, PadPart
from upcard.table.wording import count, trumps_are


def _trumps(trumps: str) -> str:
    return "Turn a card for trumps" if trumps == TURNED else trumps_are(trumps)


def _bids(deal: PadDeal[OhHellRules], ask: Asker, cards: int) -> list[int]:
    bids = [0] * deal.rules.players
    for seat in deal.in_turn:
        name, spare, barred = ask.names[seat], cards - sum(bids), {}
        note = "" if seat == deal.in_turn[0] else f"{sum(bids)} of {cards} bid so far"
        if seat == deal.dealer and deal.rules.hooked(cards) and spare >= 0:
            note = f"As dealer, {name} may not bid {spare}"
            barred[spare] = f"The dealer can't bid {spare}: the bids would add up to {cards}."
        question = PadQuestion(
            key=f"bid {seat}", topic="Bids", whose=name, prompt=f"What does {name} bid?", note=note,
            layout="numbers", choices=numbers(range(cards + 1), barred),
        )  # fmt: skip
        bids[seat] = int(ask(question))
    return bids


class OhHellPad(PadPart[OhHellRules]):
    most_players = 10

    def line(self, deal: PadDeal[OhHellRules], ask: Asker) -> Line:
        cards, trumps = deal.rules.rounds[deal.number]
        bids = _bids(deal, ask, cards)
        taken = ask.shares("tricks", cards, [(seat,) for seat in deal.in_turn])
        size = count(cards, "card")
        return Line(
            Result(**deal.scored(list(map(deal.rules.points, bids, taken)), taken)),
            note=size if trumps == TURNED else f"{size}, {STRAIN_NAMES[trumps]}",
            cells=[f"{took} of {bid}" for bid, took in zip(bids, taken, strict=True)],
            made=[took == bid for bid, took in zip(bids, taken, strict=True)],
        )

    def reminders(self, deal: PadDeal[OhHellRules]) -> list[str]:
        cards, trumps = deal.rules.rounds[deal.number]
        return [_trumps(trumps), *(["On the forehead"] if deal.rules.forehead and cards == 1 else [])]

    def kinds_of_deal(self, rules: OhHellRules) -> Mapping[str, Mapping[str, object]]:
        plain = {TURNED: TURNED, NO_TRUMPS: "none"}
        return {
            _trumps(trumps): {"trumps": plain.get(trumps, (trumps,)), "no_trump_rounds": ()}
            for _, trumps in rules.rounds
        }


PAD = OhHellPad()
