"""The running table of wins, over every finished pad."""

from collections.abc import Iterable
from dataclasses import dataclass

from upcard.pad.scoring import Scoring
from upcard.table.names import as_seen

REGULAR = 2
"""So many finished games put a player in the table."""


@dataclass(kw_only=True, slots=True)
class Regular:
    name: str
    played: int = 0
    won: int = 0


def regulars(pads: Iterable[Scoring]) -> list[Regular]:
    """The most wins first. A name is spelt as it is in the first pad that has it."""
    players: dict[str, Regular] = {}
    for scoring in (scoring for scoring in pads if scoring.winners):
        for seat, name in enumerate(scoring.pad.names):
            player = players.setdefault(as_seen(name), Regular(name=name))
            player.played += 1
            player.won += seat in scoring.winners
    found = (player for player in players.values() if player.played >= REGULAR)
    return sorted(found, key=lambda player: (-player.won, player.played, player.name))
