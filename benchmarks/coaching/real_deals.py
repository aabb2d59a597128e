"""What a real deal came to, worked out by the rules and not by the simulator; and a hint written out."""

from collections.abc import Sequence
from typing import NamedTuple

from upcard.coach.findings import Advice
from upcard.coach.part import PlayoutResult
from upcard.core.deal import Deal
from upcard.core.view import View
from upcard.games.five_hundred.rules.calls import MISERE, OPEN_MISERE


class Ending(NamedTuple):
    outcome: PlayoutResult
    declaring: bool = True
    misere: bool = False


def came_to(deal: Deal, seat: int) -> Ending:
    result, side = deal.result(), deal.rules.team_of(seat)
    tricks = sum(result.taken[partner] for partner in side)

    def outcome(made: bool) -> PlayoutResult:
        return PlayoutResult(result.points[seat], tricks, bool(made))

    match deal.rules.game:
        case "hearts":
            taker = next(trick.winner for trick in result.tricks if "QS" in dict(trick.plays).values())
            return Ending(outcome(taker != seat if result.shooter is None else result.shooter == seat))
        case "spades":
            is_nil = result.bids[seat] == "0"
            return Ending(outcome(not result.taken[seat] if is_nil else result.account(seat).made))
        case "euchre":
            return Ending(outcome(result.made), result.maker in side)
        case "oh-hell":
            return Ending(outcome(result.bids[seat] == tricks))
        case "five-hundred":
            return Ending(
                outcome(result.made), seat in result.bidders, result.contract in (MISERE, OPEN_MISERE)
            )
    return Ending(outcome(tricks > 6))


def told(view: View, names: Sequence[str], advice: Advice) -> str:
    """The position and the sentence, for a reader to judge whether the one supports the advice."""
    bids = " ".join(f"{names[seat][0]}:{bid}" for seat, bid in view.bids)
    tricks = " | ".join(" ".join(f"{names[s][0]}:{card}" for s, card in t.plays) for t in view.all_tricks)
    turned = " ".join(view.turned_up)
    parts = [
        f"{names[view.seat]} holds {' '.join(view.hand)}",
        f"dealer {names[view.dealer][0]}, scores {view.scores}, trumps {view.trumps} {turned}",
        *filter(None, [bids, tricks and f"{tricks} (taken {view.taken})"]),
        f"{view.phase} -> {' '.join(advice.best)}: {advice.reason or f'[{advice.odds}]'}",
    ]
    return "; ".join(parts)
