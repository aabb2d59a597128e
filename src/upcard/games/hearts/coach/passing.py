"""Why one pass beats another."""

from collections.abc import Iterator

from upcard.coach import discards
from upcard.coach.contrast import Clause, Contrast, Fallback, Purpose
from upcard.core.cards import Card
from upcard.games.hearts.coach.playing import hopes_to_shoot
from upcard.games.hearts.rules.scoring import ABOVE_QUEEN, QUEEN
from upcard.games.hearts.rules.view import HeartsView
from upcard.words import msg

_ENOUGH_GUARDS = 4
_HIGH = 0.25
"""A card is high if a smaller share of its suit can beat it."""


def purposes(view: HeartsView, pair: Contrast) -> Iterator[Purpose]:
    if hopes_to_shoot(pair):
        yield Purpose(msg("hearts-coach-may-shoot"), discards.to_keep_winners(pair))
        return
    yield Purpose(None, _about_the_queen(view, pair))
    both_pass_her = QUEEN in pair.best.outlook.move and QUEEN in pair.other.outlook.move
    thinly_guarded = both_pass_her and sum(map(_is_guard, view.hand)) < _ENOUGH_GUARDS
    yield Purpose(msg("hearts-coach-queen-must-go") if thinly_guarded else None, _about_the_rest(view, pair))


def _about_the_queen(view: HeartsView, pair: Contrast) -> Iterator[Clause]:
    given, kept = discards.only_in(pair.best, pair.other), discards.only_in(pair.other, pair.best)
    left = [card for card in view.hand if card not in pair.best.outlook.move]
    guards = sum(map(_is_guard, left))
    if guards >= _ENOUGH_GUARDS:
        if QUEEN in kept:
            yield msg("hearts-coach-keep-the-queen", spades=guards)
        return
    if QUEEN in given:
        yield msg("hearts-coach-pass-the-queen", spades=guards, card=kept[0])
    for card in given:
        if card in ABOVE_QUEEN and QUEEN not in left and kept[0] not in (QUEEN, *ABOVE_QUEEN):
            yield msg("hearts-coach-pass-a-top-spade", card=card, other=kept[0])
    for card in filter(_is_guard, kept):
        if not _is_guard(given[0]):
            yield msg("hearts-coach-keep-a-guard", card=card, other=given[0])


def _about_the_rest(view: HeartsView, pair: Contrast) -> Iterator[Clause]:
    count = pair.count
    given, kept = discards.only_in(pair.best, pair.other), discards.only_in(pair.other, pair.best)
    clubs = [card for card in count.mine("C") if card not in pair.best.outlook.move]
    if clubs and view.rules.first_lead not in clubs and not view.rules.first_trick_points:
        top = max(clubs, key=count.strength.__getitem__)
        if top in kept and count.exposure(top) < _HIGH:
            yield msg("hearts-coach-club-for-first-trick", card=top, other=given[0])
    # To be out of spades is no gain: the queen may come.
    for suit in (suit for suit in discards.newly_emptied(pair) if suit != "S"):
        yield msg("hearts-coach-empties-a-suit", suit=suit, card=kept[0])
    yield from discards.to_shed_a_winner(pair)
    for card in given:
        if card.suit == "H" != kept[0].suit and count.exposure(card) < 0.5:
            yield Fallback(msg("hearts-coach-pass-a-heart", card=card, other=kept[0]))
    shorter, longer = (count.mine(cards[0].suit) for cards in (given, kept))
    if len(shorter) < len(longer) and given[0].suit != "S":
        yield msg("hearts-coach-shorter-suit", suit=given[0].suit, other=kept[0].suit, card=given[0])


def _is_guard(card: Card) -> bool:
    return card.suit == "S" and card not in (QUEEN, *ABOVE_QUEEN)
