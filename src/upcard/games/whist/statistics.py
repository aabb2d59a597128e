"""What Whist counts: how many tricks the player's side took, and what it made of the trumps it was dealt."""

from collections.abc import Iterator

from upcard.core.cards import NO_TRUMPS
from upcard.games.whist.rules.options import WhistRules
from upcard.games.whist.rules.scoring import BOOK, TRICKS, by_side
from upcard.games.whist.rules.view import WhistResult
from upcard.history.tallies import Tally, TallyTable
from upcard.words import msg

_FEW_TRUMPS = 5
_MANY_TRUMPS = 8

_TRICKS = TallyTable(
    "tricks",
    msg("whist-statistics-tricks"),
    {
        "7": msg("whist-statistics-tricks.seven"),
        "10": msg("whist-statistics-tricks.ten"),
        "13": msg("whist-statistics-tricks.all"),
    },
)
_TRUMPS = TallyTable(
    "trumps",
    msg("whist-statistics-trumps"),
    {
        "5": msg("whist-statistics-trumps.few"),
        "6": msg("whist-statistics-trumps.six"),
        "7": msg("whist-statistics-trumps.seven"),
        "8": msg("whist-statistics-trumps.many"),
        NO_TRUMPS: msg("whist-statistics-trumps.no-trumps"),
    },
)
_HONOURS = TallyTable(
    "honours",
    msg("whist-statistics-honours"),
    {"ours": msg("whist-statistics-honours.ours"), "theirs": msg("whist-statistics-honours.theirs")},
)
TABLES = (_TRICKS, _TRUMPS, _HONOURS)


def tallies(rules: WhistRules, result: WhistResult, seat: int) -> Iterator[Tally]:
    tricks = by_side(result.taken)[seat]
    for at_least in (BOOK + 1, 10, TRICKS):
        yield _TRICKS.once(at_least, tricks >= at_least)

    if result.trumps == NO_TRUMPS:
        yield _TRUMPS.once(NO_TRUMPS, tricks > BOOK)
        return
    side = rules.team_of(seat)
    plays = [play for trick in result.tricks for play in trick.plays]
    trumps = sum(play.seat in side and play.card.suit == result.trumps for play in plays)
    yield _TRUMPS.once(min(max(trumps, _FEW_TRUMPS), _MANY_TRUMPS), tricks > BOOK)

    if rules.honours:
        opponent = (seat + 1) % rules.players
        yield _HONOURS.once("ours", result.honours[seat] > 0)
        yield _HONOURS.once("theirs", result.honours[opponent] > 0)
