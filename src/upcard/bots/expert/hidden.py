"""Where each unseen card can be, and a first guess at where it is."""

from itertools import chain
from typing import NamedTuple

import numpy as np

from upcard.bots.net import inference
from upcard.bots.net.weights import Size
from upcard.bots.sim import replay
from upcard.bots.sim.arrays import Array
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.bits import NUMBER
from upcard.core.view import View

# The guess is blended with an even spread, so that no possible deal is out of reach.
_UNIFORM_SHARE = 0.15
_BALANCINGS = 12

# These places come after the seats.
BURIED = -2  # The cards that another seat buried.
UNDEALT = -1  # The stock, or a kitty not yet taken.


class UnseenCards(NamedTuple):
    known: Array
    """By seat, the cards certainly held."""
    cards: Array
    """The numbers of all the other unseen cards."""
    room: list[int]
    """By place, the number of those cards that it holds."""
    guess: Array
    """Places by cards: the particle filter's proposal. A chance is zero only where the card can't be."""


def _hand_sizes(view: View) -> list[int]:
    """While all are choosing cards at once, the other hands are imagined whole, as they were dealt."""
    if not view.step.at_once:
        return list(view.hand_sizes)
    dealt, _ = view.rules.deal_size(view.deal_number)
    return [size if seat == view.seat else dealt for seat, size in enumerate(view.hand_sizes)]


def unseen_cards(view: View, position: Batch, buried: int, size: Size) -> UnseenCards:
    """The cards that the seat can't see. `buried` is how many of them another seat buried."""
    known_hands = view.known_hands()
    unplaced = [card for card in view.unseen() if not any(card in hand for hand in known_hands)]
    unseen = [*unplaced, *chain(*view.held_or_buried())]
    room = [held - len(hand) for held, hand in zip(_hand_sizes(view), known_hands, strict=True)]
    out_of_play = len(unseen) - sum(room)
    room += [buried, out_of_play - buried]
    cards = np.array([NUMBER[card] for card in unseen], dtype=np.int64)

    # A card that was seen to be picked up may have been buried, but is not among those undealt.
    allowed = map(set, (*view.possible_hands(), unseen, unplaced))
    possible = np.array([[card in place for card in unseen] for place in allowed])
    sizes = np.array(room, dtype=np.float64)[:, None]
    in_hands = inference.beliefs(position, size)[:, cards]
    in_no_hand = np.maximum(1 - in_hands.sum(axis=0), 0)
    believed = np.vstack([in_hands, *(in_no_hand * (each / max(out_of_play, 1)) for each in room[BURIED:])])
    guess = ((1 - _UNIFORM_SHARE) * believed + _UNIFORM_SHARE * sizes / max(len(cards), 1)) * possible
    # Sinkhorn's iteration gives each place its number of cards, and each card one place.
    for _ in range(_BALANCINGS):
        guess *= sizes / np.maximum(guess.sum(axis=1, keepdims=True), 1e-30)
        guess /= guess.sum(axis=0)
    return UnseenCards(replay.known_hands(view), cards, room, guess)
