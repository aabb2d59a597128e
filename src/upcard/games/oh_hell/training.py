"""How Oh Hell's networks practise."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.random import Generator

from upcard.bots.sim.arrays import Array, column, ints, pick
from upcard.bots.training import novice
from upcard.bots.training.curriculum import Curriculum
from upcard.games.oh_hell.net import OhHellEncoder, linear_score
from upcard.games.oh_hell.sim import OhHell, OhHellSimRules

_BIDS = np.arange(OhHellEncoder.CALLS)


class OhHellCurriculum(Curriculum):
    def house_rules(self) -> Mapping[str, Sequence[object]]:
        return {
            "pack": ["short"], "hook": [False], "hook_from": [2, 4, 5], "bidding": ["at-once"],
            "trumps": ["none", ("S",)], "largest_hand": [7, 13], "first_lead": ["dealer", "highest-bidder"],
            "must_trump": [True, False], "break_trumps": [True], "bonus": [0, 1, 3, 5, 10, 20],
            "per_bid": [0, 1, 2, 5, 10], "per_trick": [0, 1, 2], "per_miss": [0, 1, 2, 5, 10],
            "zero_score": [0, 5, 10, 20],
        }  # fmt: skip

    def practised_more(self) -> Sequence[int]:
        return (4,)  # Four have the most presets.

    def scores(self, rules: OhHellSimRules, rng: Generator) -> Array:
        luck = rng.standard_normal((rules.players[0], len(rules.players)))
        return ints(luck * 0.55 * linear_score(rules).stake * rules.number**0.5)

    def novice(self, encoder: OhHellEncoder, drill: Array, rng: Generator) -> Array:
        batch = encoder.batch
        assert isinstance(batch, OhHell)
        wants = pick(batch.bids, batch.turn) != pick(batch.taken, batch.turn)
        cards = novice.card_logits(encoder, wants, ~wants, draws_trumps=False)
        return np.vstack([cards, _bid_logits(encoder, rng.standard_normal(len(batch)))])

    def call_patterns(self) -> list[Array]:
        return [_BIDS - 2.0]

    def call_biases(self) -> Array:
        return -(_BIDS**2) / 8  # Without this, early bids are far too high and teach nothing.


def _bid_logits(encoder: OhHellEncoder, noise: Array) -> Array:
    """Bids its share of the strength at the table."""
    rules, rank = encoder.batch.rules, novice.ranks(encoder)
    weight = np.where(
        novice.is_trump(encoder), 0.3 + 0.7 * np.exp(-rank / 4), 0.03 + 0.8 * np.exp(-rank / 1.4)
    )
    mine, unseen = novice.planes(encoder, encoder.mine), novice.planes(encoder, encoder.unseen)
    strength = (mine * weight).sum((0, 1))
    theirs = (unseen * weight).sum((0, 1)) / unseen.sum((0, 1)).clip(min=1) * rules.size
    expected = rules.size * strength / (strength + theirs * (rules.players - 1) + 1e-6) + 0.2 * noise
    return -6 * abs(column(encoder.CALLS) + 0.1 - expected)


CURRICULUM = OhHellCurriculum()
