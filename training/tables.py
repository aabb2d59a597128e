"""The tables that the networks practise at: their rules and their scores.

Each deal stands alone, with scores drawn at random, so every state of a game gets its share of practice.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from upcard import catalog
from upcard.bots.sim import dealing
from upcard.bots.sim.arrays import Array, column, has_bit, ints
from upcard.bots.sim.batch import Batch, batch_type
from upcard.bots.sim.bits import SUIT_OF, SUIT_WIDTH, TOP_CARDS, TRUMP
from upcard.bots.sim.rules import SimRules
from upcard.bots.training.curriculum import curriculum
from upcard.core.errors import SetupError
from upcard.core.rules import Rules

_A_LONG_GAME = 20  # Deals, where the game is played to a target.


def some_rules(game: str, players: int, rng: random.Random) -> Rules:
    """A preset; a third of the time, with house rules on top."""
    standard, *others = catalog.GAMES[game].presets
    # The standard game at its usual size is practised apart.
    presets = others if players == standard.rules.players else [standard, standard, standard, *others]
    edits: dict[str, object] = {"players": players}
    if rng.random() < 1 / 3:
        options = curriculum(game).house_rules().items()
        edits |= {name: rng.choice(values) for name, values in options if rng.random() < 0.25}
    try:
        return rng.choice(presets or [standard]).edited(edits)
    except SetupError:
        return some_rules(game, players, rng)


def _rules_at(rules: SimRules, deals: Array) -> SimRules:
    return replace(rules, **{name: values[deals] for name, values in vars(rules).items()})


def take(batch: Batch, deals: Array) -> Batch:
    """`Batch.take`, for deals that each have their own rules."""
    return batch.take(deals).but(rules=_rules_at(batch.rules, deals))


def joined(batch: Batch, parts: Sequence[Batch]) -> Batch:
    """The batch as it stands in its parts, which are in order."""
    return batch.but(
        **{n: np.concatenate([part.arrays()[n] for part in parts], axis=-1) for n in batch.arrays()}
    )


def _stacked(noise: Array, rules: SimRules, rankings: Array, rng: np.random.Generator) -> Array:
    """The same shuffles, but for seat 0's hand: it leans to one suit and to high cards, or to low ones."""
    cards, deals = column(dealing.CARD_NUMBERS), noise.shape[1]
    ranking = rng.choice(rankings, deals)
    height = np.where(has_bit(TOP_CARDS[ranking], cards), 1.3, 1 - cards % SUIT_WIDTH / (SUIT_WIDTH - 1))
    is_trump = SUIT_OF[ranking * 64 + cards] == TRUMP[ranking]
    lean = rng.uniform(-1, 2, deals) * height + rng.uniform(0, 1, deals) * is_trump
    appeal = np.where(has_bit(rules.pack, cards), lean + rng.random(noise.shape), -np.inf)
    chosen = (-appeal).argsort(axis=0).argsort(axis=0) < rules.size
    return (noise + ~chosen) / 2


class Tables:
    """Draws deals under these rule sets, which are all for the same number of players."""

    def __init__(self, sets: list[Rules], rng: random.Random) -> None:
        self.game, self.players, self.kind = sets[0].game, sets[0].players, batch_type(sets[0].game)
        each = [
            vars(self.kind.RULES.of(rules, rng.randrange(rules.length or _A_LONG_GAME))) for rules in sets
        ]
        self.rules = self.kind.RULES(
            **{name: np.concatenate([one[name] for one in each]) for name in each[0]}
        )

    def deal(self, count: int, rng: np.random.Generator, rare: Array | None = None) -> Batch:
        """In the deals marked `rare`, seat 0 has a hand such as chance hardly ever deals."""
        rules = _rules_at(self.rules, rng.integers(len(self.rules.players), size=count))
        dealer = rng.integers(self.players, size=count, dtype=np.int64)
        noise = rng.random((dealing.CARD_NUMBERS, count), dtype=np.float32)
        if rare is not None:
            rankings = ints(curriculum(self.game).rankings())
            noise[:, rare] = _stacked(noise[:, rare], _rules_at(rules, rare), rankings, rng)
        return dealing.deal(self.kind, rules, noise, dealer, curriculum(self.game).scores(rules, rng))
