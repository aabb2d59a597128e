"""How one choice of cards to give up beats another, in any game."""

from collections.abc import Iterator

from upcard.bots.counting import Count
from upcard.coach.contrast import SLIGHT, Clause, Contrast, Fallback, PlayoutStats
from upcard.core.cards import CARDS, SUITS, Card
from upcard.words import msg


def only_in(stats: PlayoutStats, beside: PlayoutStats) -> list[Card]:
    return [CARDS[card] for card in stats.outlook.move if card not in beside.outlook.move]


def emptied(count: Count, stats: PlayoutStats) -> list[str]:
    """The suits that the hand is left without."""
    gone = stats.outlook.move
    return [suit for suit in SUITS if (held := count.mine(suit)) and set(held) <= set(gone)]


def newly_emptied(pair: Contrast) -> list[str]:
    return [suit for suit in emptied(pair.count, pair.best) if suit not in emptied(pair.count, pair.other)]


def to_keep_winners(pair: Contrast) -> Iterator[Clause]:
    count, thrown, kept = pair.count, only_in(pair.best, pair.other), only_in(pair.other, pair.best)
    if any(map(count.is_trump, thrown)):
        return
    # A card that is passed stays in play, and so may beat one that is kept.
    gone = [CARDS[card] for card in pair.best.outlook.move]
    for card in kept:
        is_best = not count.above(card) and not any(count.outranks(other, card) for other in gone)
        if count.is_trump(card):
            yield msg("coach-discard-keeps-trump", card=card, other=thrown[0])
        elif is_best and count.above(thrown[0]):
            yield msg("coach-discard-keeps-best", card=card, suit=count.kind(card), other=thrown[0])
    if any(map(count.is_trump, count.view.hand)):
        for suit in newly_emptied(pair):
            yield msg("coach-discard-to-ruff", suit=suit, card=kept[0])
    keeper, spare = max(kept, key=pair.best.wins.__getitem__), min(thrown, key=pair.other.wins.__getitem__)
    if pair.best.wins[keeper] >= pair.other.wins[spare] + SLIGHT and not count.no_better(keeper, spare):
        yield msg("coach-discard-keeps-likelier", card=keeper, other=spare)
    elif count.outranks(keeper, spare):
        yield Fallback(msg("coach-discard-keeps-higher", card=keeper, other=spare))


def _danger_and_safe(pair: Contrast) -> tuple[Card, Card]:
    thrown, kept = only_in(pair.best, pair.other), only_in(pair.other, pair.best)
    return max(thrown, key=pair.other.wins.__getitem__), min(kept, key=pair.best.wins.__getitem__)


def to_shed_a_winner(pair: Contrast) -> Iterator[Clause]:
    danger, safe = _danger_and_safe(pair)
    if pair.other.wins[danger] >= pair.best.wins[safe] + SLIGHT and not pair.count.no_better(danger, safe):
        yield msg("coach-discard-the-likelier", card=danger, other=safe)


def to_keep_losers(pair: Contrast) -> Iterator[Clause]:
    count, (danger, safe) = pair.count, _danger_and_safe(pair)
    yield from to_shed_a_winner(pair)
    for suit in newly_emptied(pair):
        yield msg("coach-discard-to-void", suit=suit, card=safe)
    if count.exposure(safe) > count.exposure(danger):
        yield Fallback(msg("coach-discard-keeps-lower", card=safe, other=danger))
