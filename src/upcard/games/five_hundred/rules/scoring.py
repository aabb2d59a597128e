"""The points for one deal of Five Hundred."""

from __future__ import annotations

from typing import TYPE_CHECKING

from upcard.games.five_hundred.rules.calls import BIDS, TRICKS

if TYPE_CHECKING:
    from upcard.games.five_hundred.rules.options import FiveHundredRules

SLAM_FLOOR = 250
PER_TRICK = 10


def is_made(contract: str, tricks: int) -> bool:
    needs = BIDS[contract].tricks
    return tricks >= needs if needs else tricks == 0


def bidders_points(rules: FiveHundredRules, contract: str, tricks: int) -> int:
    value = BIDS[contract].value
    if not is_made(contract, tricks):
        return -value
    return max(value, SLAM_FLOOR) if rules.slam_floor and tricks == TRICKS else value


def is_slam(rules: FiveHundredRules, contract: str | None, tricks: int) -> bool:
    """The bidders took all ten, and were raised to the floor."""
    return contract is not None and bidders_points(rules, contract, tricks) > BIDS[contract].value


def points(
    rules: FiveHundredRules,
    contract: str | None,
    bidders: tuple[int, ...],
    taken: tuple[int, ...],
    scores: tuple[int, ...],
) -> tuple[int, ...]:
    """Each seat's points. With no contract, everyone scores their tens."""

    def won(seat: int) -> int:
        if contract and seat in bidders:
            whole = bidders_points(rules, contract, sum(taken[bidder] for bidder in bidders))
            return whole // len(bidders) if rules.calls_partner else whole
        if contract and not BIDS[contract].tricks:
            return 0
        tens = PER_TRICK * sum(taken[partner] for partner in rules.team_of(seat))
        if rules.tens_stop and rules.deal_limit is None:
            return min(tens, max(0, rules.target - PER_TRICK - scores[seat]))
        return tens

    return tuple(map(won, range(rules.players)))
