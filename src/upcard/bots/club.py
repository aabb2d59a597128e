"""`club`: a sound player who errs as people do.

It is the small network with two frailties: it loses count of low cards, and it leans toward `casual`'s rules
of thumb. Neither may lead it to a move that the network, with a clear head, sees to be plainly wrong.
"""

from random import Random

import numpy as np

from upcard.bots.casual import CasualBot
from upcard.bots.net import inference
from upcard.bots.sim import replay
from upcard.bots.sim.arrays import ints, pick
from upcard.bots.sim.bits import mask
from upcard.bots.strong import StrongBot, action_in
from upcard.core.cards import Card, pack_of
from upcard.core.view import View

# Both are in logits: how far it leans to a rule of thumb, and how far below the best a move is plainly wrong.
HABIT = 5.0
PLAINLY_WRONG = 6.0

_LOW_CARDS = pack_of("23456789T")


def forgotten(view: View, seed: int) -> set[Card]:
    """Of the low cards in tricks before the last, half. They stay the same half through a deal."""
    overlooked = Random(f"{seed:x} {view.seat} {view.deal_number}").sample(_LOW_CARDS, len(_LOW_CARDS) // 2)
    return {card for trick in view.tricks[:-1] for _, card in trick.plays}.intersection(overlooked)


class ClubBot(StrongBot):
    def _choose(self, view: View) -> str:
        habit = CasualBot(self.seed).choose(view)
        if not inference.covered(view):
            return habit
        position = replay.position(view)
        actions = ints([position.number(view, action) for action in view.legal])

        # Each action is weighed twice: with every card counted, and as the deal is remembered.
        gone = position.gone & ~ints([0, mask(forgotten(view, self.seed))])
        both = inference.encode(position.copies(2 * len(actions)).but(gone=gone.repeat(len(actions))))
        slots = both.slot(np.tile(actions, 2))
        counted, remembered = pick(inference.preferences(both), slots).reshape(2, -1)

        liking = remembered + HABIT * (np.array(view.legal) == habit)
        choice = int(np.where(counted >= counted.max() - PLAINLY_WRONG, liking, -np.inf).argmax())
        # Of touching cards it too plays the one that a partner expects.
        return action_in(view, inference.encode(position), int(slots[choice]))
