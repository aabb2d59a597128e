"""Why one card beats another in Euchre."""

from collections.abc import Iterator

from upcard.coach.contrast import TRICK_WEIGHT, Clause, Contrast, Purpose
from upcard.coach.winning import to_win
from upcard.games.euchre.rules.scoring import TO_MAKE, side_tricks
from upcard.games.euchre.rules.view import EuchreView
from upcard.words import Message, msg


def purposes(view: EuchreView, pair: Contrast) -> Iterator[Purpose]:
    allies = [] if view.partner in view.sitting_out else [view.partner]
    gain = max(TRICK_WEIGHT * pair.more_tricks(view.seat, *allies), pair.gain(lambda stats: stats.success))
    yield Purpose(None, _about_trumps(view, pair), gain)
    yield Purpose(_situation(view) if pair.best.has_hope else None, to_win(pair, allies), gain)


def _situation(view: EuchreView) -> Message | None:
    """Said once the hand has taken shape, and for as long as its score is open."""
    ours = side_tricks(view.taken, view.seat)
    theirs = len(view.tricks) - ours
    if ours >= TO_MAKE:
        return msg("euchre-coach-rest-make-a-march") if view.making and not theirs else None
    if not view.making and not ours and (theirs >= TO_MAKE or view.alone):
        return msg("euchre-coach-one-stops-the-march")
    if theirs >= TO_MAKE or max(ours, theirs) < TO_MAKE - 1:
        return None
    need = TO_MAKE - ours
    return msg("euchre-coach-need" if view.making else "euchre-coach-to-euchre", tricks=need, more=ours > 0)


def _about_trumps(view: EuchreView, pair: Contrast) -> Iterator[Clause]:
    count = pair.count
    if view.trick or pair.same_suit or not count.above(pair.card):
        return
    if count.is_trump(pair.card) and view.maker == view.partner:
        yield msg("euchre-coach-draws-for-partner", who=pair.name(view.partner), rival=pair.rival_name)
    elif count.is_trump(pair.rival) and count.above(pair.rival) and not view.making:
        yield msg("euchre-coach-draws-for-makers", rival=pair.rival_name)
