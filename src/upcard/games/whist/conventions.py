"""How a computer player treats its partner in Whist. There are no calls."""

from upcard.bots.conventions import PARTNERS_TRICK, TOP_OF_A_SEQUENCE, Promise
from upcard.games.whist.rules.options import WhistRules
from upcard.games.whist.rules.view import WhistView


def promises(rules: WhistRules) -> list[Promise]:
    return []


def customs(rules: WhistRules) -> list[str]:
    return [
        "It returns the suit that its partner led, unless it has a winner to cash or a clearly better lead.",
        TOP_OF_A_SEQUENCE,
        PARTNERS_TRICK,
    ]


def unsound(view: WhistView) -> set[str]:
    return set()
