"""How one card does more than another to force a trick on a seat that must take none."""

from collections.abc import Iterator

from upcard.coach.contrast import Clause, Contrast, Fallback
from upcard.words import msg


def to_catch(pair: Contrast, seat: int) -> Iterator[Clause]:
    facts, card, rival, trick = pair.facts, pair.card, pair.rival, pair.facts.view.trick
    name = pair.name(seat)
    if trick and trick.winner == seat and facts.ahead(card) != facts.ahead(rival):
        if facts.ahead(rival):
            yield msg("coach-stays-under", who=name, rival=pair.rival_name)
        return
    if not trick and facts.lacks(seat, facts.suit[rival]) and not facts.lacks(seat, facts.suit[card]):
        yield msg("coach-free-discard", who=name, suit=facts.kind(rival), rival=pair.rival_name)
    may_follow = seat in facts.later and not facts.lacks(seat, facts.led(card))
    lower = not facts.ahead(card) or facts.exposure(card) > facts.exposure(rival)
    if may_follow and facts.ahead(rival) and lower:
        yield msg("coach-less-room", who=name, rival=pair.rival_name)
    elif pair.higher if pair.same_suit else facts.exposure(rival) > facts.exposure(card):
        yield Fallback(msg("coach-keep-to-catch", rival=pair.rival_name, who=name))
