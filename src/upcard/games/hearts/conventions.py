"""What the others can count on from a computer player in Hearts. There are no calls."""

from upcard.bots.conventions import Promise
from upcard.games.hearts.rules.options import HeartsRules
from upcard.games.hearts.rules.view import HeartsView

OBVIOUS_MOON = 18


def promises(rules: HeartsRules) -> list[Promise]:
    return []


def customs(rules: HeartsRules) -> list[str]:
    return [
        "It plays for itself. The computer players don't know which seats are people, and send no signals.",
        f"Once one player has all the points so far, and {OBVIOUS_MOON} or more, it will take hearts to stop the moon.",
    ]


def unsound(view: HeartsView) -> set[str]:
    return set()
