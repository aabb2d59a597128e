"""Guesses at the hidden cards, each played again from the deal to see whether it fits."""

from collections.abc import Iterator
from random import Random

from upcard.core.game import SEED_BITS, Game
from upcard.core.view import View
from upcard.sampling.hidden import HiddenCards
from upcard.sampling.part import sampling_of


def fitting(view: View, hidden: HiddenCards, rng: Random, guesses: int) -> Iterator[Game]:
    """The games that give this view, out of so many guesses."""
    for _ in range(guesses if hidden.possible else 0):
        game = _replay(view, hidden, rng)
        if game and game.view(view.seat) == view:
            yield game


def _replay(view: View, hidden: HiddenCards, rng: Random) -> Game | None:
    """One guess, played up to the present; None if the rules forbid one of its actions."""
    dealt, chosen = sampling_of(view.game).opening(view, hidden.guess(rng), rng)
    rules, cards = view.rules, iter(chosen)
    deal = rules.begin(view.deal_number, view.dealer, view.scores_before, dealt)
    game = Game(rules, rng.getrandbits(SEED_BITS // 2), deal.scores, deal, set_deals=())
    for _, seen in view.moves:
        action = seen or next(cards, None) or rng.choice(game.legal_actions())
        if action not in game.legal_actions():
            return None
        game = game.apply(action)
    return game
