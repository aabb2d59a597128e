"""`club`: a sound player who errs as people do.

It is the small network with two weaknesses: it loses count of low cards, and it leans toward `casual`'s rules
of thumb. Neither may lead it to a move that the network, with every card counted, sees to be a blunder.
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

CASUAL_BONUS = 5.0
"""This is added to the logit of `casual`'s choice."""
BLUNDER_MARGIN = 6.0
"""A move whose logit is this far below the best is a blunder."""

_LOW_CARDS = pack_of("23456789T")


def forgotten(view: View, seed: int) -> set[Card]:
    """Half of the low cards in the tricks before the last. They stay the same half through a deal."""
    overlooked = Random(f"{seed:x} {view.seat} {view.deal_number}").sample(_LOW_CARDS, len(_LOW_CARDS) // 2)
    return {card for trick in view.tricks[:-1] for _, card in trick.plays}.intersection(overlooked)


class ClubBot(StrongBot):
    def _choose(self, view: View) -> str:
        usual = CasualBot(self.seed).choose(view)
        if not inference.covered(view):
            return usual
        position = replay.position(view)
        actions = ints([position.number(action) for action in view.legal])

        # Each action is weighed twice: with every card counted, and as the deal is remembered.
        gone = position.gone & ~ints([0, mask(forgotten(view, self.seed))])
        both = inference.encode(position.copies(2 * len(actions)).but(gone=gone.repeat(len(actions))))
        slots = both.slot(np.tile(actions, 2))
        counted, remembered = pick(inference.policy_logits(both), slots).reshape(2, -1)

        logits = remembered + CASUAL_BONUS * (np.array(view.legal) == usual)
        choice = int(np.where(counted >= counted.max() - BLUNDER_MARGIN, logits, -np.inf).argmax())
        # Like `strong`, it plays whichever of touching cards a partner expects.
        return action_in(view, inference.encode(position), int(slots[choice]))
