"""How one card does more than another to force a trick on a seat that must take none."""

from collections.abc import Iterator

from upcard.coach.contrast import Clause, Contrast, Fallback
from upcard.words import msg


def to_catch(pair: Contrast, seat: int) -> Iterator[Clause]:
    count, card, rival, trick = pair.count, pair.card, pair.rival, pair.count.view.trick
    name = pair.name(seat)
    if trick and trick.winner == seat and count.ahead(card) != count.ahead(rival):
        if count.ahead(rival):
            yield msg("coach-stays-under", who=name, rival=pair.rival_name)
        return
    if not trick and count.lacks(seat, count.suit[rival]) and not count.lacks(seat, count.suit[card]):
        yield msg("coach-free-discard", who=name, suit=count.kind(rival), rival=pair.rival_name)
    may_follow = seat in count.later and not count.lacks(seat, count.led(card))
    lower = not count.ahead(card) or count.exposure(card) > count.exposure(rival)
    if may_follow and count.ahead(rival) and lower:
        yield msg("coach-less-room", who=name, rival=pair.rival_name)
    elif pair.higher if pair.same_suit else count.exposure(rival) > count.exposure(card):
        yield Fallback(msg("coach-keep-to-catch", rival=pair.rival_name, who=name))
