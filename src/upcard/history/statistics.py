"""A player's statistics for one game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from upcard.catalog import STANDARD
from upcard.history.summaries import PastGame
from upcard.history.tallies import Tally, TallyTable, added, counted_in
from upcard.words import Text, msg

_OPPONENTS = TallyTable(
    "opponents",
    msg("statistics-opponents"),
    {level: msg("level", level=level) for level in ("casual", "club", "strong", "expert")}
    | {"people": msg("statistics-opponents.people")},
)


@dataclass(kw_only=True, slots=True)
class Bar:
    label: Text
    tried: int
    made: int


@dataclass(kw_only=True, slots=True)
class BarChart:
    title: Text
    bars: list[Bar]


@dataclass(kw_only=True, slots=True)
class Statistics:
    played: int
    won: int
    """A shared win counts."""
    helped: int
    """The games with a hint or an undo, whether or not they were left out."""
    longest_run: int
    """The most wins in a row."""
    best_score: int | None
    """Among games by the standard rules."""
    charts: list[BarChart]


def statistics(game: str, past: Sequence[PastGame], without_help: bool = False) -> Statistics:
    """The statistics of past games of one kind, given in order of time."""
    unaided = [one for one in past if not one.hints and not one.undos]
    helped = len(past) - len(unaided)
    past = unaided if without_help else past
    tallies = [tally for one in past for tally in one.tallies]
    # A latecomer or a leaver has the deals that they played, but the result is not theirs alone.
    past = [one for one in past if one.own_deals in (None, one.deals)]
    wins = [one.seat in one.winners for one in past]
    tallies += [_OPPONENTS.once(_strongest_opponent(one), won) for one, won in zip(past, wins, strict=True)]
    scores = [one.scores[one.seat] for one in past if one.standard]
    return Statistics(
        played=len(past),
        won=sum(wins),
        helped=helped,
        longest_run=max((len(list(run)) for won, run in groupby(wins) if won), default=0),
        best_score=max(scores, key=lambda score: STANDARD[game].direction * score, default=None),
        charts=_charts([*counted_in(game).TABLES, _OPPONENTS], tallies),
    )


def _charts(tables: Iterable[TallyTable], tallies: Iterable[Tally]) -> list[BarChart]:
    sums = added(tallies)
    charts = []
    for table in tables:
        totals = {label: sums.get((table.name, kind)) for kind, label in table.labels.items()}
        bars = [Bar(label=label, tried=t.tried, made=t.made) for label, t in totals.items() if t and t.tried]
        if bars:
            charts.append(BarChart(title=table.title, bars=bars))
    return charts


def _strongest_opponent(game: PastGame) -> str:
    seats = (seat for team in game.teams if game.seat not in team for seat in team)
    return max((game.players[seat].bot or "people" for seat in seats), key=list(_OPPONENTS.labels).index)
