"""Scoring Five Hundred with real cards: who bid what, and the tricks that they took."""

from upcard.games.five_hundred.rules import scoring
from upcard.games.five_hundred.rules.calls import ALONE, BIDS, TRICKS
from upcard.games.five_hundred.rules.options import FiveHundredRules
from upcard.games.five_hundred.rules.view import FiveHundredResult
from upcard.games.five_hundred.table import words
from upcard.pad.asking import Asker, PadChoice, PadQuestion
from upcard.pad.part import Line, PadDeal, PadPart

_THROWN_IN, _FOR_TENS = "thrown-in", "tens"
_INKLE = 6


def _without_a_contract(rules: FiveHundredRules) -> dict[str, str]:
    ways = {_THROWN_IN: words.THROWN_IN} if rules.all_pass == "redeal" or rules.inkles else {}
    return ways if rules.all_pass == "redeal" else ways | {_FOR_TENS: "All passed"}


def _contract(rules: FiveHundredRules, ask: Asker, bidder: int) -> str:
    bids = [bid for bid in BIDS if bid in rules.ladder and not (rules.inkles and BIDS[bid].tricks == _INKLE)]
    question = PadQuestion(
        key="contract",
        topic="Bid",
        whose="",
        prompt=f"What did {ask.names[bidder]} bid?",
        layout="ladder",
        choices=[
            PadChoice(value=bid, text=words.AUCTION[bid].text, spoken=words.AUCTION[bid].spoken)
            for bid in bids
        ],
    )
    return ask(question)


def _bidders(rules: FiveHundredRules, ask: Asker, bidder: int, contract: str) -> tuple[int, ...]:
    if not (rules.calls_partner and BIDS[contract].tricks):
        return (bidder, *(seat for seat in rules.team_of(bidder) if seat != bidder))
    others = [seat for seat in range(rules.players) if seat != bidder]
    partner = ask.who("partner", "Partner", "Who held the called card?", others, {ALONE: "Nobody: alone"})
    return (bidder, partner) if isinstance(partner, int) else (bidder,)


def _tricks(rules: FiveHundredRules, ask: Asker, bidders: tuple[int, ...], contract: str) -> tuple[int, ...]:
    if BIDS[contract].tricks:
        return ask.shares("tricks", TRICKS, [bidders, *(t for t in rules.teams if t[0] not in bidders)])
    made = ask.whether("made", "Made", f"Did {ask.names[bidders[0]]} lose every trick?")
    return tuple(int(seat == bidders[0] and not made) for seat in range(rules.players))


class FiveHundredPad(PadPart[FiveHundredRules]):
    def line(self, deal: PadDeal[FiveHundredRules], ask: Asker) -> Line:
        rules, seats = deal.rules, range(deal.rules.players)
        bidder = ask.who("bidder", "Bidder", "Who won the bidding?", seats, _without_a_contract(rules))
        if isinstance(bidder, str):
            played = bidder == _FOR_TENS
            taken = ask.shares("tricks", TRICKS, rules.teams) if played else (0,) * rules.players
            return Line(_result(deal, None, (), taken), note=words.FOR_TENS if played else words.THROWN_IN)
        contract = _contract(rules, ask, bidder)
        bidders = _bidders(rules, ask, bidder, contract)
        result = _result(deal, contract, bidders, _tricks(rules, ask, bidders, contract))
        outcome = (
            f"took {result.taken[bidder]}" if BIDS[contract].tricks else "made" if result.made else "set"
        )
        return Line(
            result,
            words.AUCTION[contract].label,
            note=ask.names[bidder],
            cells=[outcome if seat in bidders else "" for seat in seats],
            made=[result.made if seat in bidders else None for seat in seats],
        )

    def reminders(self, deal: PadDeal[FiveHundredRules]) -> list[str]:
        return [f"{deal.rules.kitty_size} to the kitty"]


def _result(
    deal: PadDeal[FiveHundredRules], contract: str | None, bidders: tuple[int, ...], taken: tuple[int, ...]
) -> FiveHundredResult:
    won = sum(taken[seat] for seat in bidders)
    return FiveHundredResult(
        **deal.scored(scoring.points(deal.rules, contract, bidders, taken, deal.scores), taken),
        contract=contract,
        bidder=bidders[0] if bidders else None,
        bidders=bidders,
        made=scoring.is_made(contract, won) if contract else None,
        slam=scoring.is_slam(deal.rules, contract, won),
    )


PAD = FiveHundredPad()
