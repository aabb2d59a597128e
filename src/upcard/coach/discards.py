"""How one choice of cards to give up beats another, in any game."""

from collections.abc import Iterator

from upcard.coach.contrast import SLIGHT, Clause, Contrast, Fallback, PlayoutStats
from upcard.coach.facts import Facts
from upcard.core.cards import CARDS, SUITS, Card
from upcard.words import msg


def only_in(stats: PlayoutStats, beside: PlayoutStats) -> list[Card]:
    return [CARDS[card] for card in stats.outlook.move if card not in beside.outlook.move]


def emptied(facts: Facts, stats: PlayoutStats) -> list[str]:
    """The suits that the hand is left without."""
    gone = stats.outlook.move
    return [suit for suit in SUITS if (held := facts.mine(suit)) and set(held) <= set(gone)]


def newly_emptied(pair: Contrast) -> list[str]:
    return [suit for suit in emptied(pair.facts, pair.best) if suit not in emptied(pair.facts, pair.other)]


def to_keep_winners(pair: Contrast) -> Iterator[Clause]:
    facts, thrown, kept = pair.facts, only_in(pair.best, pair.other), only_in(pair.other, pair.best)
    if any(map(facts.is_trump, thrown)):
        return
    # A card that is passed stays in play, and so may beat one that is kept.
    gone = [CARDS[card] for card in pair.best.outlook.move]
    for card in kept:
        is_best = not facts.above(card) and not any(facts.outranks(other, card) for other in gone)
        if facts.is_trump(card):
            yield msg("coach-discard-keeps-trump", card=card, other=thrown[0])
        elif is_best and facts.above(thrown[0]):
            yield msg("coach-discard-keeps-best", card=card, suit=facts.kind(card), other=thrown[0])
    if any(map(facts.is_trump, facts.view.hand)):
        for suit in newly_emptied(pair):
            yield msg("coach-discard-to-ruff", suit=suit, card=kept[0])
    keeper, spare = max(kept, key=pair.best.wins.__getitem__), min(thrown, key=pair.other.wins.__getitem__)
    if pair.best.wins[keeper] >= pair.other.wins[spare] + SLIGHT and not facts.no_better(keeper, spare):
        yield msg("coach-discard-keeps-likelier", card=keeper, other=spare)
    elif facts.outranks(keeper, spare):
        yield Fallback(msg("coach-discard-keeps-higher", card=keeper, other=spare))


def _danger_and_safe(pair: Contrast) -> tuple[Card, Card]:
    thrown, kept = only_in(pair.best, pair.other), only_in(pair.other, pair.best)
    return max(thrown, key=pair.other.wins.__getitem__), min(kept, key=pair.best.wins.__getitem__)


def to_shed_a_winner(pair: Contrast) -> Iterator[Clause]:
    danger, safe = _danger_and_safe(pair)
    if pair.other.wins[danger] >= pair.best.wins[safe] + SLIGHT and not pair.facts.no_better(danger, safe):
        yield msg("coach-discard-the-likelier", card=danger, other=safe)


def to_keep_losers(pair: Contrast) -> Iterator[Clause]:
    facts, (danger, safe) = pair.facts, _danger_and_safe(pair)
    yield from to_shed_a_winner(pair)
    for suit in newly_emptied(pair):
        yield msg("coach-discard-to-void", suit=suit, card=safe)
    if facts.exposure(safe) > facts.exposure(danger):
        yield Fallback(msg("coach-discard-keeps-lower", card=safe, other=danger))
