"""How a computer player treats its partner in Whist. There are no calls."""

from upcard.bots.conventions import PARTNERS_TRICK, TOP_OF_A_SEQUENCE, Promise
from upcard.games.whist.rules.options import WhistRules
from upcard.games.whist.rules.view import WhistView
from upcard.words import Message, msg


def promises(rules: WhistRules) -> list[Promise]:
    return []


def customs(rules: WhistRules) -> list[Message]:
    return [
        msg("whist-conventions-partners-lead"),
        TOP_OF_A_SEQUENCE,
        PARTNERS_TRICK,
    ]


def unsound(view: WhistView) -> set[str]:
    return set()
