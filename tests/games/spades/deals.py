"""Positions in Spades. Seat 3 deals, so seat 0 bids first and leads."""

import random
from dataclasses import replace

import upcard
from tests.support import after, played_out


def dealt(*held, preset="spades", filling=0, **setup):
    """Each seat holds the cards given, filled up at random. A hand ending in `-SH` gets no more of those."""
    options = {name: value for name, value in setup.items() if name != "scores"}
    rules = upcard.new_game(preset, **options).rules
    wanted = [*held, *[""] * (rules.players - len(held))]
    hands = [text.partition("-")[0].split() for text in wanted]
    spare = [card for card in rules.cards if not any(card in hand for hand in hands)]
    random.Random(filling).shuffle(spare)
    for seat in sorted(range(rules.players), key=lambda seat: "-" not in wanted[seat]):
        allowed = [card for card in spare if rules.ranking.suit[card] not in wanted[seat].partition("-")[2]]
        hands[seat] += allowed[: rules.tricks - len(hands[seat])]
        spare = [card for card in spare if card not in hands[seat]]
    deal = " | ".join(map(" ".join, hands))
    return upcard.new_game(preset, seed=0, dealer=rules.players - 1, deals=[deal], **setup)


def scored(bids, taken, **setup):
    """The game after these bids, and a last trick that leaves each seat with so many."""
    game = after(dealt(**setup), bids)
    while game.view(0).tricks_left > 1:
        game = game.apply(game.legal_actions()[0])
    last = played_out(game).results[-1].tricks[-1].winner
    before = tuple(tricks - (seat == last) for seat, tricks in enumerate(taken))
    return played_out(replace(game, deal=replace(game.deal, play=game.deal.play._replace(taken=before))))
