"""Why one card beats another in Euchre."""

from collections.abc import Iterator

from upcard.coach.contrast import A_TRICK, Contrast, Purpose
from upcard.coach.winning import to_win
from upcard.coach.words import count
from upcard.games.euchre.rules.scoring import TO_MAKE, side_tricks
from upcard.games.euchre.rules.view import EuchreView


def purposes(view: EuchreView, pair: Contrast) -> Iterator[Purpose]:
    allies = [] if view.partner in view.sitting_out else [view.partner]
    gain = max(A_TRICK * pair.more_tricks(view.seat, *allies), pair.gain(lambda course: course.success))
    yield Purpose(None, _about_trumps(view, pair), gain)
    yield Purpose(_standing(view) if pair.best.has_hope else None, to_win(pair, allies), gain)


def _standing(view: EuchreView) -> str | None:
    """Said once the hand has taken shape, and for as long as its score is open."""
    ours = side_tricks(view.taken, view.seat)
    theirs = len(view.tricks) - ours
    if ours >= TO_MAKE:
        return "the rest of the tricks would make a march" if view.making and not theirs else None
    if not view.making and not ours and (theirs >= TO_MAKE or view.alone):
        return "one trick stops the march"
    if theirs >= TO_MAKE or max(ours, theirs) < TO_MAKE - 1:
        return None
    wanted = count(TO_MAKE - ours, "more trick" if ours else "trick")
    return f"your side needs {wanted}" if view.making else f"{wanted} will euchre them"


def _about_trumps(view: EuchreView, pair: Contrast) -> Iterator[str]:
    facts = pair.facts
    if view.trick or pair.same_suit or not facts.above(pair.card):
        return
    if facts.is_trump(pair.card) and view.maker == view.partner:
        yield (
            f"{facts.names[view.partner]} made trumps, and this helps to draw them, "
            f"which {pair.named} wouldn't"
        )
    elif facts.is_trump(pair.rival) and facts.above(pair.rival) and not view.making:
        yield f"leading {pair.named} would draw trumps for the side that made them"
