"""What Oh Hell counts: the bids that were made exactly."""

from collections.abc import Iterator

from upcard.games.oh_hell.rules.options import MAX_HAND, OhHellRules
from upcard.games.oh_hell.rules.view import OhHellResult
from upcard.history.tallies import Tally, TallyTable
from upcard.words import msg

_HAND_SIZE = TallyTable(
    "hand-size",
    msg("oh-hell-statistics-hand-size"),
    {str(cards): msg("oh-hell-statistics-cards", cards=cards) for cards in range(1, MAX_HAND + 1)},
)
TABLES = (_HAND_SIZE,)


def tallies(rules: OhHellRules, result: OhHellResult, seat: int) -> Iterator[Tally]:
    yield _HAND_SIZE.once(result.cards, result.bids[seat] == result.taken[seat])
