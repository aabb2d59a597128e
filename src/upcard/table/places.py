"""The order of the sides, wherever a game or a score pad is ranked."""

from collections.abc import Sequence

from upcard.catalog import STANDARD


def places(
    teams: Sequence[Sequence[int]], scores: Sequence[int], winners: Sequence[int], game: str
) -> list[int]:
    """Each team's place, from 0. The winners come first even with the worse score."""
    standing = [(team[0] in winners, STANDARD[game].direction * scores[team[0]]) for team in teams]
    return [sum(other > own for other in standing) for own in standing]
