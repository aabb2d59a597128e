"""What the others can count on from a computer player in Hearts. There are no calls."""

from upcard.bots.conventions import Promise
from upcard.games.hearts.rules.options import HeartsRules
from upcard.games.hearts.rules.view import HeartsView

OBVIOUS_MOON, WELL_BEHIND = 18, 10


def promises(rules: HeartsRules) -> list[Promise]:
    return []


def customs(rules: HeartsRules) -> list[str]:
    kept = [
        "It plays for itself. The computer players don’t know which seats are people, and send no signals.",
        f"It takes hearts to stop the moon of a player who has all the points, and {OBVIOUS_MOON} or more. "
        "When it plays last, it counts that trick’s hearts too.",
    ]
    if rules.jack_of_diamonds:
        kept.append("When it plays last, it takes the jack of diamonds, unless that may cost it the queen.")
    ending = f"When it is {WELL_BEHIND} or more behind, it doesn’t choose to put a player out with the queen."
    return [*kept, ending] if rules.deal_limit is None else kept


def unsound(view: HeartsView) -> set[str]:
    return set()
