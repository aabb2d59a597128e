"""What a finished game came to, small enough to keep beside its record and spare a replay."""

from dataclasses import dataclass
from hashlib import sha256

from upcard.catalog import GAMES, STANDARD
from upcard.coach.published import winners_at_table
from upcard.core import sittings
from upcard.core.game import Game
from upcard.core.rules import Rules
from upcard.history.tallies import Tally, added, counted_in
from upcard.table.messages import Player
from upcard.table.notes import CASUAL_STOOD_IN, Notes
from upcard.table.places import places
from upcard.table.titles import noted_title
from upcard.words import Text

SOMEONE_ELSES = "someone_elses"
"""A note that is true in an imported game which the player did not play."""


@dataclass(kw_only=True, slots=True)
class PastGame:
    game: str
    title: Text
    """A preset's title is stored as a message, so its id must never change."""
    standard: bool
    """It was played by the standard rules, so its score compares with others."""
    players: list[Player]
    seat: int
    """The player whose game this is."""
    teams: list[list[int]]
    scores: list[int]
    winners: list[int]
    place: int
    """It is counted from 1. The winners come first even with the worse score."""
    deals: int
    hints: int
    undos: int
    tallies: list[Tally]
    short: bool = False
    """It is as long as a short game, or as a daily one."""
    casual_stood_in: bool = False
    someone_elses: bool = False
    """It can be reviewed, and counts for nothing."""
    cards: str = ""
    """The same for all games that are dealt alike, such as two tries at one daily."""
    origin: str = ""
    """The same for every stage and copy of one game."""
    generation: int = 1
    """The generation of its computer players."""
    own_deals: int | None = None
    """If any seat changed hands, the deals in which the player made all of their seat's moves."""


def own_seat(notes: Notes) -> int:
    """The seat named by the notes, as in a game with friends, or else the first person's."""
    seat = notes.more.get("seat")
    if type(seat) is int and 0 <= seat < len(notes.players):
        return seat
    return next((seat for seat, player in enumerate(notes.players) if player.bot is None), 0)


def is_own(game: Game) -> bool:
    """The record must single out a person, which one from the library or a published one does not."""
    notes = Notes.of(game)
    people = [seat for seat, player in enumerate(notes.players) if player.bot is None]
    singled_out = notes.more["seat"] in people if "seat" in notes.more else len(people) == 1
    return singled_out and "players" in game.notes and not notes.more.get(SOMEONE_ELSES)


def summarize(game: Game) -> PastGame:
    notes, rules = Notes.of(game), game.rules
    seat = own_seat(notes)
    by_team = places(rules.teams, game.scores, game.winners, rules.game)
    count = counted_in(rules.game).tallies
    shared = {deal for deal, _ in sittings.made_by_others(game, seat)}
    own = [result for result in game.results if result.deal_number not in shared]
    tallies = added(tally for result in own for tally in count(rules, result, seat))
    return PastGame(
        game=rules.game,
        title=noted_title(rules, notes.more).text,
        standard=rules == STANDARD[rules.game],
        players=notes.players,
        seat=seat,
        teams=[list(team) for team in rules.teams],
        scores=list(game.scores),
        winners=list(winners_at_table(game)),
        place=1 + next(place for team, place in zip(rules.teams, by_team, strict=True) if seat in team),
        deals=len(game.results),
        hints=notes.hints,
        undos=notes.undos,
        tallies=list(tallies.values()),
        short=_is_short(rules),
        casual_stood_in=notes.more.get(CASUAL_STOOD_IN) is True,
        someone_elses=not is_own(game),
        cards=sha256(f"{rules.game} {game.seed}".encode()).hexdigest()[:16],
        origin=str(notes.more.get("origin", notes.id))[:16],
        generation=notes.generation,
        own_deals=len(own) if sittings.noted(notes.more) else None,
    )


def _is_short(rules: Rules) -> bool:
    listing, values = GAMES[rules.game], rules.values()
    lengths = listing.short.options, listing.daily.options
    return any(all(values[name] == value for name, value in length.items()) for length in lengths)
