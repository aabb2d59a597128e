"""What a game counts for its players' statistics."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from upcard import catalog
from upcard.words import Text


@dataclass(kw_only=True, slots=True)
class Tally:
    """How often the player tried one kind of thing, and how often it came off."""

    table: str
    kind: str
    tried: int
    made: int


class TallyTable(NamedTuple):
    """One panel of the statistics, with a bar for each kind of thing that the player has tried.

    Its name and its kinds are stored with past games, so never rename one. The words may change freely.
    """

    name: str
    title: Text
    labels: Mapping[str, Text]
    """Each kind with its label, in the order shown. A label has room for about fourteen letters."""

    def once(self, kind: object, made: bool) -> Tally:
        """One try of this kind, which may be given as a number."""
        return Tally(table=self.name, kind=str(kind), tried=1, made=int(made))


class GameStatistics(Protocol):
    """The `statistics` module of a game's folder. Wins and the best score are counted without it."""

    TABLES: Sequence[TallyTable] = ()
    """In the order shown."""

    def tallies(self, rules: Any, result: Any, seat: int) -> Iterable[Tally]:
        """What one finished deal adds to a seat's statistics, given the game's own `Rules` and `Result`."""
        return ()


def counted_in(game: str) -> GameStatistics:
    return catalog.part(game, "statistics", GameStatistics, optional=True)


def added(tallies: Iterable[Tally]) -> dict[tuple[str, str], Tally]:
    """One tally for each table and kind."""
    sums: dict[tuple[str, str], Tally] = {}
    for tally in tallies:
        if not (total := sums.get(key := (tally.table, tally.kind))):
            total = sums[key] = Tally(table=tally.table, kind=tally.kind, tried=0, made=0)
        total.tried += tally.tried
        total.made += tally.made
    return sums
