"""Retracing a hand of Euchre: the dealer's discard, and a farmer's swap."""

from collections.abc import Collection
from random import Random

from upcard.core.cards import SUITS, Card
from upcard.core.dealt import Dealt
from upcard.games.euchre.rules.calls import SWAP, SWAPPED
from upcard.games.euchre.rules.view import EuchreView
from upcard.sampling.part import Guess, Opening, Retracing, exchanged


class EuchreRetracing(Retracing):
    def barred(self, view: EuchreView, seat: int) -> Collection[Card]:
        """A maker who can't have held the suit, yet had to, was stuck with only the suit turned down."""
        if not (
            view.rules.must_hold_suit and seat == view.maker and view.turned_down and view.trumps in SUITS
        ):
            return []
        may_have_had = [card for player, card in view.plays if player == seat]
        if view.trumps not in view.voids()[seat]:
            may_have_had += view.hand if seat == view.seat else view.unseen()
        if any(card.suit == view.trumps for card in may_have_had):
            return []
        return [card for card in view.rules.cards if card.suit not in (view.offered, None)]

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


RETRACING = EuchreRetracing()
