"""Sampling a hand of Euchre: the dealer's discard, and a farmer's swap."""

from random import Random

from upcard.core.dealt import Dealt
from upcard.games.euchre.rules.calls import SWAP, SWAPPED
from upcard.games.euchre.rules.view import EuchreView
from upcard.sampling.part import Guess, Opening, Sampling, exchanged


class EuchreSampling(Sampling):
    def buried(self, view: EuchreView) -> int:
        return 1 if view.picked_up and view.phase != "burying" and view.seat != view.dealer else 0

    def opening(self, view: EuchreView, guess: Guess, rng: Random) -> Opening:
        hands, buried = list(guess.hands), view.buried or guess.buried
        if view.picked_up:
            hands[view.dealer] = exchanged(hands[view.dealer], lost=view.turned_up, gained=buried)
        for seat in (seat for seat, call in view.bids if call == SWAP):
            taken = [] if view.phase == "swapping" else rng.sample(hands[seat], SWAPPED)
            hands[seat] = exchanged(hands[seat], lost=taken, gained=view.swapped)
        return Opening(Dealt(tuple(hands), view.turned_up), guess.buried)


SAMPLING = EuchreSampling()
