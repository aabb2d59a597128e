"""How Whist's networks practise."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.random import Generator

from upcard.bots.sim.arrays import Array
from upcard.bots.training import novice
from upcard.bots.training.curriculum import Curriculum
from upcard.games.whist.net import WhistEncoder
from upcard.games.whist.sim import WhistSimRules


class WhistCurriculum(Curriculum):
    def house_rules(self) -> Mapping[str, Sequence[object]]:
        return {"trumps": ["none", "turned"], "honours": [True], "target": [3, 9, 13], "deal_limit": [1, 4]}

    def scores(self, rules: WhistSimRules, rng: Generator) -> Array:
        most = np.where(rules.to_target, rules.target - 1, 2 * rules.number)
        return np.tile(rng.integers(most + 1, size=(2, len(most))), (2, 1))

    def novice(self, encoder: WhistEncoder, drill: Array, rng: Generator) -> Array:
        batch = encoder.batch
        partner_winning = (batch.played > 0) & (batch.winner == (batch.turn + 2) % 4)
        return novice.card_logits(encoder, wants=~partner_winning, ducks=False, draws_trumps=False)


CURRICULUM = WhistCurriculum()
