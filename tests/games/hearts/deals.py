"""Deals of Hearts in which only the cards that matter are written out."""

import random

import upcard
from tests.support import after

RANKS = "23456789TJQKA"


def suit(letter, ranks=RANKS):
    return " ".join(rank + letter for rank in ranks)


def hearts(*held, played="", filling=0, **setup):
    """Four hands with these cards, filled up from the pack. Nobody passes unless `passing` says so.

    A hand may end in ``-S``, ``-CD`` and so on, to be dealt no more of those suits.
    """
    wanted = [*held, *[""] * (4 - len(held))]
    hands = [text.partition("-")[0].split() for text in wanted]
    spare = [
        card for card in upcard.new_game("hearts").rules.cards if not any(card in hand for hand in hands)
    ]
    random.Random(filling).shuffle(spare)
    for seat in sorted(range(4), key=lambda seat: -len(wanted[seat].partition("-")[2])):
        allowed = [card for card in spare if card.suit not in wanted[seat].partition("-")[2]]
        hands[seat] += allowed[: 13 - len(hands[seat])]
        spare = [card for card in spare if card not in hands[seat]]
    deal = " | ".join(map(" ".join, hands))
    return after(
        upcard.new_game("hearts", seed=0, dealer=3, deals=[deal], **{"passing": "none"} | setup), played
    )


def moon(**setup):
    """Seat 0 holds every club, and so takes every trick however the deal is played."""
    return hearts(suit("C"), **setup)
