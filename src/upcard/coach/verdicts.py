"""What a move's cost amounts to."""

from upcard.coach.findings import Cost, Verdict

CLEAR = 2.5
"""A difference is clear at this many standard errors."""
# A mistake and a blunder cost at least so much: in the chance of winning, or as a share of the stake.
MISTAKE_CHANCE = 0.01
MISTAKE_POINTS = 0.1
BLUNDER_CHANCE = 0.1
BLUNDER_POINTS = 0.5


def verdict(cost: Cost, stake: float) -> Verdict:
    if _loses(cost, CLEAR, BLUNDER_CHANCE, BLUNDER_POINTS * stake):
        return "blunder"
    return "mistake" if _loses(cost, CLEAR, MISTAKE_CHANCE, MISTAKE_POINTS * stake) else "close"


def is_as_good(cost: Cost, stake: float) -> bool:
    """It has been shown to cost little. A move that is only not shown to cost much is doubtful."""
    if -cost.win_chance >= max(MISTAKE_CHANCE, CLEAR * cost.win_chance_error):
        return True
    small_in_chance = cost.win_chance + cost.win_chance_error <= 2 * MISTAKE_CHANCE
    small_in_points = cost.points + cost.points_error <= 2 * MISTAKE_POINTS * stake
    return small_in_chance and small_in_points and verdict(cost, stake) == "close"


def is_level(cost: Cost) -> bool:
    return cost.win_chance <= cost.win_chance_error and cost.points <= cost.points_error


def is_settled(cost: Cost, stake: float) -> bool:
    # Stopping as soon as a cost looked clear would keep just the estimates that had run high.
    beyond_doubt = _loses(cost, 2 * CLEAR, 2 * MISTAKE_CHANCE, 2 * MISTAKE_POINTS * stake)
    trifling = (
        cost.win_chance + cost.win_chance_error <= MISTAKE_CHANCE
        and cost.points + cost.points_error <= MISTAKE_POINTS * stake
    )
    return beyond_doubt or trifling


def _loses(cost: Cost, errors: float, chance: float, points: float) -> bool:
    """The chance of winning decides. Points count unless they bought a chance worth having."""
    if cost.win_chance >= max(chance, errors * cost.win_chance_error):
        return True
    no_better = -cost.win_chance < max(MISTAKE_CHANCE, cost.win_chance_error)
    return no_better and cost.points >= max(points, errors * cost.points_error)
