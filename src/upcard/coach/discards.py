"""How one choice of cards to give up beats another, in any game."""

from collections.abc import Iterator

from upcard.coach.contrast import SLIGHT, Contrast, Course, Thin
from upcard.coach.facts import Facts
from upcard.coach.words import the
from upcard.core.cards import CARDS, SUIT_NAMES, Card


def only_in(course: Course, beside: Course) -> list[Card]:
    return [CARDS[card] for card in course.outlook.move if card not in beside.outlook.move]


def emptied(facts: Facts, course: Course) -> list[str]:
    """The suits that the hand is left without."""
    gone = course.outlook.move
    return [suit for suit in SUIT_NAMES if (held := facts.mine(suit)) and set(held) <= set(gone)]


def newly_emptied(pair: Contrast) -> list[str]:
    return [suit for suit in emptied(pair.facts, pair.best) if suit not in emptied(pair.facts, pair.other)]


def to_keep_winners(pair: Contrast) -> Iterator[str]:
    facts, thrown, kept = pair.facts, only_in(pair.best, pair.other), only_in(pair.other, pair.best)
    if any(map(facts.is_trump, thrown)):
        return
    # A card that is passed stays in play, and so may beat one that is kept.
    gone = [CARDS[card] for card in pair.best.outlook.move]
    for card in kept:
        is_best = not facts.above(card) and not any(facts.outranks(other, card) for other in gone)
        if facts.is_trump(card):
            yield f"{the(card)} is a trump, so keep it rather than {the(thrown[0])}"
        elif is_best and facts.above(thrown[0]):
            yield f"{the(card)} is the best {facts.noun(card)} left, so keep it rather than {the(thrown[0])}"
    if any(map(facts.is_trump, facts.view.hand)):
        for suit in newly_emptied(pair):
            yield f"this leaves you no {SUIT_NAMES[suit]}, so you can trump them; {the(kept[0])} can stay"
    keeper, spare = max(kept, key=pair.best.wins.__getitem__), min(thrown, key=pair.other.wins.__getitem__)
    if pair.best.wins[keeper] >= pair.other.wins[spare] + SLIGHT and not facts.no_better(keeper, spare):
        yield f"{the(keeper)} is likelier to win a trick than {the(spare)}, so keep it"
    elif facts.outranks(keeper, spare):
        yield Thin(f"{the(keeper)} is higher than {the(spare)}, so keep it")


def _danger_and_safe(pair: Contrast) -> tuple[Card, Card]:
    thrown, kept = only_in(pair.best, pair.other), only_in(pair.other, pair.best)
    return max(thrown, key=pair.other.wins.__getitem__), min(kept, key=pair.best.wins.__getitem__)


def to_shed_a_winner(pair: Contrast) -> Iterator[str]:
    danger, safe = _danger_and_safe(pair)
    if pair.other.wins[danger] >= pair.best.wins[safe] + SLIGHT and not pair.facts.no_better(danger, safe):
        yield f"{the(danger)} is likelier to win a trick than {the(safe)}, so be rid of it"


def to_keep_losers(pair: Contrast) -> Iterator[str]:
    facts, (danger, safe) = pair.facts, _danger_and_safe(pair)
    yield from to_shed_a_winner(pair)
    for suit in newly_emptied(pair):
        yield f"this leaves you no {SUIT_NAMES[suit]}, so you can discard on them; {the(safe)} can stay"
    if facts.exposure(safe) > facts.exposure(danger):
        yield Thin(f"{the(safe)} is lower in its suit than {the(danger)}, so keep it to get out with")
