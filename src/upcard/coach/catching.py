"""How one card does more than another to force a trick on a seat that must take none."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Thin


def to_catch(pair: Contrast, seat: int) -> Iterator[str]:
    facts, card, rival, trick = pair.facts, pair.card, pair.rival, pair.facts.view.trick
    name = facts.names[seat]
    if trick and trick.winner == seat and facts.ahead(card) != facts.ahead(rival):
        if facts.ahead(rival):
            yield f"staying under leaves {name} winning the trick, whereas {pair.named} would take it away"
        return
    if not trick and facts.lacks(seat, facts.suit[rival]) and not facts.lacks(seat, facts.suit[card]):
        yield f"{name} has no {facts.noun(rival)}s, so {pair.named} would give a free discard"
    may_follow = seat in facts.later and not facts.lacks(seat, facts.led(card))
    lower = not facts.ahead(card) or facts.exposure(card) > facts.exposure(rival)
    if may_follow and facts.ahead(rival) and lower:
        yield f"this leaves {name} less room to get under than {pair.named} would"
    elif pair.higher if pair.same_suit else facts.exposure(rival) > facts.exposure(card):
        yield Thin(f"this sheds a higher card, and keeps {pair.named} to catch {name} with")
