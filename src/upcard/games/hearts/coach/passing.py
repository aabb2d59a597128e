"""Why one pass beats another."""

from collections.abc import Iterator

from upcard.coach import discards
from upcard.coach.contrast import Contrast, Purpose, Thin
from upcard.coach.words import count, the
from upcard.core.cards import SUIT_NAMES, Card
from upcard.games.hearts.coach.playing import hopes_to_shoot
from upcard.games.hearts.rules.scoring import ABOVE_QUEEN, QUEEN
from upcard.games.hearts.rules.view import HeartsView

_ENOUGH_GUARDS = 4
_HIGH = 0.25
"""A card is high if a smaller share of its suit can beat it."""


def purposes(view: HeartsView, pair: Contrast) -> Iterator[Purpose]:
    if hopes_to_shoot(pair):
        yield Purpose("you may shoot the moon", discards.to_keep_winners(pair))
        return
    yield Purpose(None, _about_the_queen(view, pair))
    both_pass_her = QUEEN in pair.best.outlook.move and QUEEN in pair.other.outlook.move
    thinly_guarded = both_pass_her and sum(map(_is_guard, view.hand)) < _ENOUGH_GUARDS
    yield Purpose(
        "the queen has too few guards to keep, and as for the rest" if thinly_guarded else None,
        _about_the_rest(view, pair),
    )


def _about_the_queen(view: HeartsView, pair: Contrast) -> Iterator[str]:
    given, kept = discards.only_in(pair.best, pair.other), discards.only_in(pair.other, pair.best)
    left = [card for card in view.hand if card not in pair.best.outlook.move]
    guards = sum(map(_is_guard, left))
    guarded = f"with {count(guards, 'small spade')} to guard her"
    if guards >= _ENOUGH_GUARDS:
        if QUEEN in kept:
            yield f"{guarded}, the queen of spades is safer to keep than to pass"
        return
    if QUEEN in given:
        yield f"{guarded}, the queen of spades is riskier to keep than {the(kept[0])}"
    for card in given:
        if card in ABOVE_QUEEN and QUEEN not in left and kept[0] not in (QUEEN, *ABOVE_QUEEN):
            yield f"{the(card)} could be made to take the queen, so pass it rather than {the(kept[0])}"
    for card in filter(_is_guard, kept):
        if not _is_guard(given[0]):
            yield f"{the(card)} is a guard against the queen of spades, so pass {the(given[0])} instead"


def _about_the_rest(view: HeartsView, pair: Contrast) -> Iterator[str]:
    facts = pair.facts
    given, kept = discards.only_in(pair.best, pair.other), discards.only_in(pair.other, pair.best)
    clubs = [card for card in facts.mine("C") if card not in pair.best.outlook.move]
    if clubs and view.rules.first_lead not in clubs and not view.rules.first_trick_points:
        top = max(clubs, key=facts.strength.__getitem__)
        if top in kept and facts.exposure(top) < _HIGH:
            yield f"{the(top)} can go on the first trick, which has no points, so pass {the(given[0])}"
    # To be out of spades is no gain: the queen may come.
    for suit in (suit for suit in discards.newly_emptied(pair) if suit != "S"):
        yield f"this empties your {SUIT_NAMES[suit]}, so you can discard on them; {the(kept[0])} can stay"
    yield from discards.to_shed_a_winner(pair)
    for card in given:
        if card.suit == "H" != kept[0].suit and facts.exposure(card) < 0.5:
            yield Thin(
                f"a trick won with {the(card)} always holds points, so pass it rather than {the(kept[0])}"
            )
    shorter, longer = (facts.mine(cards[0].suit) for cards in (given, kept))
    if len(shorter) < len(longer) and given[0].suit != "S":
        nouns = f"{facts.noun(given[0])}s are shorter than your {facts.noun(kept[0])}s"
        yield f"your {nouns}, so passing {the(given[0])} lets you discard sooner"


def _is_guard(card: Card) -> bool:
    return card.suit == "S" and card not in (QUEEN, *ABOVE_QUEEN)
