"""What each call promises, and what a computer player says afterwards for one that looks odd."""

from collections.abc import Sequence
from functools import lru_cache

from upcard.core.deal import Deal
from upcard.core.rules import Rules
from upcard.core.view import Bid, View
from upcard.table.messages import BidMade, Excuse, Player
from upcard.table.part import table_part
from upcard.words import Text


def bids_made(view: View) -> list[BidMade]:
    return list(_bids_made(view.rules, view.scores_before, view.dealer, view.bids)) if view.bids else []


# Every seat sees the same bids all through a deal, so their scenes share them. Nothing changes one.
@lru_cache(maxsize=4096)
def _bids_made(
    rules: Rules, scores: tuple[int, ...], dealer: int, bids: tuple[Bid, ...]
) -> tuple[BidMade, ...]:
    if not bids:
        return ()
    earlier, (seat, action), part = (
        _bids_made(rules, scores, dealer, bids[:-1]),
        bids[-1],
        table_part(rules.game),
    )
    if action is None:
        return earlier
    call, promise = part.bid(action), part.promise(rules, scores, dealer, bids)
    return (*earlier, BidMade(seat=seat, action=action, text=call.text, spoken=call.spoken, promise=promise))


def excuses(finished: Deal, players: Sequence[Player]) -> list[Excuse]:
    """At most one from each computer player, about its latest odd call."""
    part, result, deal = table_part(finished.rules.game), finished.result(), finished.restarted()
    said: dict[int, Text] = {}
    for seat, action in finished.moves:
        if deal.phase == "playing" or not any(player.bot for player in players):
            break
        if (
            players[seat].bot
            and deal.step.kind == "call"
            and (why := part.excuse(deal.view(seat), action, result))
        ):
            said[seat] = why
        deal = deal.apply(action)
    return [Excuse(seat=seat, text=text) for seat, text in said.items()]
