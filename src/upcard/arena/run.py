"""A whole match, as the library and the command both play it."""

from contextlib import closing
from math import ceil, inf
from numbers import Real

from upcard.arena.entrants import entrant
from upcard.arena.match import Match
from upcard.arena.progress import with_progress
from upcard.arena.summary import MatchSummary, summarise
from upcard.arena.workers import play_sets
from upcard.bots.chooser import AnyBot
from upcard.catalog import find_preset
from upcard.core.errors import UpcardError, quoted
from upcard.core.notation import plain
from upcard.core.rules import Rules


def match(
    game: str,
    first: AnyBot,
    second: AnyBot,
    games: int = 200,
    *,
    partner: AnyBot | None = None,
    seed: int = 0,
    jobs: int | None = None,
    timeout: float = 30,
    **options: object,
) -> MatchSummary:
    """Measure one bot against another, on all cores.

        result = upcard.match(game, MyBot(), "strong")
        print(result)

    `first` takes one seat, or one team where partners are fixed, and `second` takes the rest. The same
    deals are played once for each place that `first` can take, so the luck of the cards mostly cancels.

    A bot is one of these:
        an object with `choose(view)`, or its class; each seat of each game gets a copy of its own
        a level: "random", "casual", "strong" or "expert"
        a class or object by name: "my_bot:MyBot"
        a command that reads a JSON position a line and writes an action a line: "node bot.js"

    Arguments:
        game      a game or preset, as for `new_game`; any further keywords are its house rules
        games     how many, rounded up to whole sets of deals
        partner   a different bot to play beside `first`
        seed      chooses the deals; the same seed repeats a match, whatever `jobs` is
        jobs      how many processes; 1 plays in this one, where a debugger works
        timeout   the seconds that a command has for each answer

    The result is from the side of `first`. Its `points` is how much better its final score is than its
    opponents' mean, and `wins` its share of the games, where an equal wins `even_wins`. Both have a `mean`
    and a standard `error`. `help(result)` lists the rest.

    If a bot raises an error or plays illegally, this raises a `RuntimeError` that shows the bot's traceback
    and the position, and has that position as its `view`. A wrong argument raises a `ValueError`.
    """
    for name, count in (("games", games), ("jobs", 1 if jobs is None else jobs)):
        if type(plain(count)) is not int or count < 1:
            raise UpcardError(f"{name} must be a whole number above 0, not {quoted(count)}.")
    if type(plain(seed)) is not int:
        raise UpcardError(f"The seed must be a whole number, not {quoted(seed)}.")
    if isinstance(timeout, bool) or not isinstance(timeout, Real) or not 0 < timeout < inf:
        raise UpcardError(f"The timeout must be a number of seconds above 0, not {quoted(timeout)}.")
    rules = find_preset(game).edited(options)
    entered = set_up(rules, first, second, partner, int(seed), float(timeout))
    return measure(entered, int(games), None if jobs is None else int(jobs))


def set_up(
    rules: Rules, first: AnyBot, second: AnyBot, partner: AnyBot | None, seed: int, timeout: float
) -> Match:
    beside = None if partner is None else entrant(partner)
    return Match(rules, entrant(first), entrant(second), beside, seed, timeout)


def measure(match: Match, games: int, jobs: int | None) -> MatchSummary:
    numbers = range(ceil(games / len(match.lineups)))
    with closing(play_sets(match, numbers, jobs)) as sets:
        return summarise(match, list(with_progress(sets, len(numbers))))
