import numpy as np

from upcard.bots.net.encoder import Encoder
from upcard.bots.net.objective import Objective
from upcard.bots.sim.arrays import floats
from upcard.bots.sim.batch import PASSING
from upcard.bots.sim.bits import suit_number
from upcard.games.black_lady.sim import HEARTS, QUEEN


class BlackLadyEncoder(Encoder):
    def __init__(self, batch):
        super().__init__(batch)
        self.add_card_features()
        table, trick = self.features.table, batch.gone & ~batch.won.sum(0)
        table.flags(passing=batch.phase == PASSING, hearts=self.suits.order == suit_number("H"))
        table.bits("queen", self.suits.ranks(np.full_like(batch.turn, QUEEN)), 6)
        table.flags(queen_in_trick=(trick & QUEEN) != 0, heart_in_trick=(trick & HEARTS) != 0)


class BlackLadyObjective(Objective):
    def point_unit(self, batch):
        return floats([8])


ENCODER = BlackLadyEncoder
OBJECTIVE = BlackLadyObjective()
