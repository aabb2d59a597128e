"""How one card loses tricks better than another, in any game: now, or by keeping a low card for later."""

from collections.abc import Iterator

from upcard.coach.contrast import MARKED, SLIGHT, Contrast, Thin
from upcard.coach.words import count, the

_OFTEN = 0.3
_WELL_GUARDED = 3


def to_lose(pair: Contrast) -> Iterator[str]:
    facts = pair.facts
    if facts.view.trick is None:
        yield from _lead(pair)
    elif facts.ahead(pair.card):
        yield from _take(pair)
    elif facts.ahead(pair.rival):
        would = "would" if facts.wins(pair.rival) else "might"
        yield f"this is sure to lose, whereas {pair.named} {would} win"
    else:
        yield from _shed(pair)
    kept = [card for card in facts.view.hand if card not in (pair.card, pair.rival)]
    if kept and pair.more_wins(danger := min(kept, key=pair.more_wins)) <= -MARKED:
        yield Thin(f"{the(danger)} is left to win a trick less often after this than after {pair.named}")


def _take(pair: Contrast) -> Iterator[str]:
    facts, seat = pair.facts, pair.facts.view.seat
    if not pair.higher:
        if facts.ahead(pair.rival) and pair.more_now(seat) < 0:
            yield f"neither this nor {pair.named} gets under the trick, and this is easier to beat"
    elif facts.wins(pair.rival):
        yield f"{pair.named} would win too, so use up the higher card and keep the lower to get out with"
    elif _is_hard_to_lose(pair):
        yield f"this would be hard to lose later, so play it now and keep {pair.named} to get out with"
    elif pair.best.next_trick[seat] <= _OFTEN:
        yield f"this should be low enough to lose, and it keeps {pair.named} to get out with"


def _is_hard_to_lose(pair: Contrast) -> bool:
    """Nobody would believe it of a card that most of its suit can beat."""
    return pair.other.wins[pair.card] >= _OFTEN and pair.facts.exposure(pair.card) <= 0.5


def _shed(pair: Contrast) -> Iterator[str]:
    """Neither card can win."""
    facts, card, rival = pair.facts, pair.card, pair.rival
    if pair.same_suit:
        if pair.higher:
            yield f"this loses just as {pair.named} would, so shed it and keep the lower card to get out with"
        return
    if pair.other.wins[card] >= pair.best.wins[rival] + SLIGHT:
        yield from _can_wait(pair)
        yield f"this is likelier than {pair.named} to win a later trick, so be rid of it"
    yield from _empties_a_suit(pair, "throwing")
    if facts.exposure(rival) > facts.exposure(card):
        yield Thin(f"{pair.named} is lower in its suit than this, so keep it to get out with")


def _can_wait(pair: Contrast) -> Iterator[str]:
    """Why the rival is the lesser danger, where it looks the greater."""
    facts, rival = pair.facts, pair.rival
    if facts.exposure(rival) > facts.exposure(pair.card) or facts.is_trump(rival) or not facts.suit[rival]:
        return
    lower = sum(facts.above(card) > facts.above(rival) for card in facts.mine(facts.suit[rival]))
    if not facts.left_in_suit(rival):
        yield f"nobody else has a {facts.noun(rival)} to lead, so {pair.named} can wait"
    elif lower >= _WELL_GUARDED:
        yield f"{pair.named} has {count(lower, 'lower card')} to hide behind, so be rid of this first"


def _lead(pair: Contrast) -> Iterator[str]:
    facts, card, seat = pair.facts, pair.card, pair.facts.view.seat
    if pair.more_now(seat) <= -SLIGHT:
        if facts.above(card) == facts.left_in_suit(card) > 0:
            yield f"nobody has a lower {facts.noun(card)}, so this is a safer lead than {pair.named}"
        yield f"this is likelier than {pair.named} to lose the trick"
    yield from _empties_a_suit(pair, "leading")
    if facts.exposure(pair.rival) > max(facts.exposure(card), 0 if pair.same_suit else 0.5):
        if _is_hard_to_lose(pair):
            yield f"this would be hard to lose later, so play it now and keep {pair.named} to get out with"
        elif pair.best.next_trick[seat] <= _OFTEN:
            yield f"this should be low enough to lose, and it keeps {pair.named} to get out with"


def _empties_a_suit(pair: Contrast, verb: str) -> Iterator[str]:
    facts, card = pair.facts, pair.card
    if facts.last_of_suit(card) and not facts.last_of_suit(pair.rival) and facts.left_in_suit(card):
        last = f"your last {facts.noun(card)}"
        yield f"{verb} {last}, and not {pair.named}, lets you discard when that suit is led"
