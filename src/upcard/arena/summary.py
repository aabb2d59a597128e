"""The figures of a match. Games of one set share their cards, so errors are taken over sets."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, stdev

from upcard.arena.match import Match, Played, Role
from upcard.arena.report import drawn, report


@dataclass(frozen=True)
class Estimate:
    """A `mean`, and its standard `error` over the sets of deals: None from a single set."""

    mean: float
    error: float | None

    @classmethod
    def of(cls, values: Sequence[float]) -> "Estimate":
        return cls(fmean(values), stdev(values) / sqrt(len(values)) if len(values) > 1 else None)


@dataclass(frozen=True)
class Showing:
    """How one entrant played. Where there is an auction, its bids are the contracts that it won."""

    name: str
    bids: int
    bids_made: int
    miseres: int
    miseres_made: int
    mix: dict[str, int]
    choices: int
    mean_ms: float
    p95_ms: float


@dataclass(frozen=True, repr=False)
class MatchSummary:
    """The result of a match, from the side of the first bot. It prints, and draws itself in a notebook.

    points       how much better its final score is than its opponents' mean, a game; above 0 is good,
                 even where the lowest score wins
    wins         its share of the games, with ties split
    even_wins    the share that an equal bot would win
    games, sets, deals    how much was played
    abandoned    games that would not end, which count as ties
    bots         for "first", "second" and any "partner": its `name`, `bids`, `bids_made`, `mean_ms` and more
    game, rules, seed     what was played

    `points` and `wins` each have a `mean` and its standard `error`. `dataclasses.asdict` gives what
    `upcard arena --json` prints.
    """

    game: str
    rules: dict[str, object]
    seed: int
    sets: int
    games: int
    deals: int
    abandoned: int
    points: Estimate
    wins: Estimate
    even_wins: float
    bots: dict[Role, Showing]

    def __repr__(self) -> str:
        return report(self)

    def _repr_html_(self) -> str:
        return drawn(self)


def margin(game: Played) -> float:
    scores = game.results[-1].scores
    theirs = [score for score, role in zip(scores, game.lineup, strict=True) if role == "second"]
    return scores[game.lineup.index("first")] - fmean(theirs)


def won(game: Played) -> float:
    return fmean(game.lineup[seat] != "second" for seat in game.winners or range(len(game.lineup)))


def summarise(match: Match, sets: Sequence[Sequence[Played]]) -> MatchSummary:
    games = [game for played in sets for game in played]

    def estimate(measure: Callable[[Played], float]) -> Estimate:
        return Estimate.of([fmean(map(measure, played)) for played in sets])

    return MatchSummary(
        game=match.rules.game,
        rules=dict(match.rules.values()),
        seed=match.seed,
        sets=len(sets),
        games=len(games),
        deals=sum(len(game.results) for game in games),
        abandoned=sum(not game.winners for game in games),
        points=estimate(lambda game: match.rules.direction * margin(game)),
        wins=estimate(won),
        even_wins=1 / len(match.rules.teams),
        bots={role: _showing(who.name, role, games) for role, who in match.entrants.items()},
    )


def _showing(name: str, role: Role, games: Sequence[Played]) -> Showing:
    bids = [
        bid
        for game in games
        for result in game.results
        for bid in result.undertakings()
        if game.lineup[bid.seat] == role
    ]
    miseres = [bid.made for bid in bids if bid.misere]
    times = sorted(
        1000 * seconds
        for game in games
        for sitter, spent in zip(game.lineup, game.thinking, strict=True)
        if sitter == role
        for seconds in spent
    )
    return Showing(
        name=name,
        bids=len(bids),
        bids_made=sum(bid.made for bid in bids),
        miseres=len(miseres),
        miseres_made=sum(miseres),
        mix=dict(Counter(bid.bid for bid in bids).most_common()),
        choices=len(times),
        mean_ms=fmean(times) if times else 0,
        p95_ms=times[ceil(0.95 * len(times)) - 1] if times else 0,
    )
