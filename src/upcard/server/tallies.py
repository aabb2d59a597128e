"""A group's record: each person's games and wins, and each pair of partners'."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from upcard.core.game import Game
from upcard.server.messages import GroupTally

MOST_TALLIES = 100
"""Those with the fewest games are dropped, since the record is written with every move."""


def with_game(tallies: Iterable[GroupTally], game: Game, names: Mapping[int, str]) -> tuple[GroupTally, ...]:
    """A finished game counts for the people who finished it, whose `names` are by seat."""
    added = []
    for team in game.rules.teams:
        people, won = [names[seat] for seat in team if seat in names], int(team[0] in game.winners)
        sides = (*combinations(people, 1), *combinations(people, 2))
        added += [GroupTally(names=list(side), games=1, wins=won) for side in sides]
    return _summed([*added, *tallies])


def renamed(tallies: Iterable[GroupTally], old: str, new: str) -> tuple[GroupTally, ...]:
    changed = (
        GroupTally(
            names=[new if name == old else name for name in each.names], games=each.games, wins=each.wins
        )
        for each in tallies
    )
    return _summed(each for each in changed if len(set(each.names)) == len(each.names))


def _summed(tallies: Iterable[GroupTally]) -> tuple[GroupTally, ...]:
    sums: dict[tuple[str, ...], GroupTally] = {}
    for each in tallies:
        names = sorted(each.names)
        total = sums.setdefault(tuple(names), GroupTally(names=names, games=0, wins=0))
        total.games += each.games
        total.wins += each.wins
    kept = sorted(sums.values(), key=lambda each: -each.games)[:MOST_TALLIES]
    return tuple(sorted(kept, key=lambda each: (-each.wins, each.games, each.names)))
