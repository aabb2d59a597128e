"""Recorded choices, and what the networks make of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from training.networks import Inputs, Networks
from upcard.bots.net.encoder import Encoder
from upcard.bots.net.features import Features, Layout
from upcard.bots.sim.arrays import Array

OWN, SLIP, LESSON = range(3)  # Kinds of recorded choice. A lesson is a novice's bid, to be imitated.


@dataclass
class Experience:
    """The last axis of every array is the choice. Those named in `layouts` are a network's inputs."""

    layouts: dict[str, Layout]
    arrays: dict[str, Array]

    @classmethod
    def of(cls, encoder: Encoder, **unseen: Features) -> "Experience":
        features = {"seen": encoder.features, **unseen}
        arrays = {name: each.words() for name, each in features.items()}
        arrays |= {"open": encoder.open(), "winners": encoder.winners()}
        arrays |= {"unseen": encoder.unseen, "around": encoder.around}
        return cls({name: each.layout() for name, each in features.items()}, arrays)

    def __len__(self) -> int:
        return self.arrays["open"].shape[-1]

    def take(self, rows: Array) -> "Experience":
        return replace(self, arrays={name: array.take(rows, axis=-1) for name, array in self.arrays.items()})

    def inputs(self, networks: Networks, name: str) -> Inputs:
        return networks.inputs(self.layouts[name], self.arrays[name])

    @staticmethod
    def join(parts: Sequence["Experience"]) -> "Experience":
        arrays = {name: np.concatenate([p.arrays[name] for p in parts], axis=-1) for name in parts[0].arrays}
        return replace(parts[0], arrays=arrays)


class Policy(NamedTuple):
    """`open` and `log_chances` have a row for each choice, and a column for each of `slots`."""

    trunk: Tensor  # With the padding that `Inputs` adds.
    slots: Array
    open: Tensor
    log_chances: Tensor


def policy_of(networks: Networks, choices: Experience) -> Policy:
    trunk, winners = networks.policy.trunk(choices.inputs(networks, "seen")), choices.arrays["winners"]
    slots = np.flatnonzero(choices.arrays["open"].any(axis=1))
    is_open = networks.tensor(choices.arrays["open"][slots].T)
    winning = networks.tensor(winners[slots[slots < len(winners)]].T)
    logits = networks.logits(trunk[: len(choices)], networks.tensor(slots), winning)
    return Policy(trunk, slots, is_open, torch.where(is_open, logits, -1e4).log_softmax(1))


def critic_of(networks: Networks, choices: Experience, policy: Policy) -> tuple[Tensor, Inputs]:
    """Its values, as choices by measures by places; and the hidden hands that it saw."""
    hidden, seats = choices.inputs(networks, "hidden"), len(choices.arrays["around"])
    values = networks.critic(policy.trunk, hidden)[: len(choices)]
    return values.unflatten(1, (3, -1))[:, :, :seats], hidden
