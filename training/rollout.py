"""Plays deals to the end, with the networks choosing."""

from collections.abc import Sequence

import torch
from numpy.random import Generator

from training.buffer import ROW_MULTIPLE, Buffer
from training.deals import Deals
from training.networks import Layers, Networks

_CPU_ROWS = 1024  # The activations of so many rows stay in a processor's cache.


def new_seed(rng: Generator) -> int:
    return int(rng.integers(1 << 62))


@torch.no_grad()
def play(
    buffer: Buffer,
    batches: Sequence[Deals],
    learner: Networks,
    frozen: Networks,
    rng: Generator | None = None,
    imitate: bool = False,
) -> None:
    """With `rng` the learner samples its choices, and the buffer keeps them with the critic's values.

    Without it the learner always takes its first choice, as the frozen network does, and nothing is kept.
    """
    policy, critic, frozen_policy = learner.policy.layers(), learner.critic.layers(), frozen.policy.layers()
    buffer.count = 0
    while True:
        counts = torch.tensor([buffer.count, buffer.first_frozen, 0], dtype=torch.int32, device=buffer.device)
        for deals in batches:
            deals.launch("encode", deals.state, deals.controls, counts, buffer.words, buffer.ints, imitate)
        end, frozen_end, going = counts.tolist()
        if end > buffer.capacity:
            raise RuntimeError("These deals have more choices than the buffer has rows. Raise ROWS_A_DEAL.")
        if not going:
            return
        _choose(buffer, range(buffer.count, end), policy, critic if rng else None, rng)
        _choose(buffer, range(buffer.first_frozen, frozen_end), frozen_policy, None, None)
        for deals in batches:
            if rng and deals.has_novices:
                deals.launch("novice", deals.state, deals.controls, buffer.words, buffer.ints, new_seed(rng))
            deals.launch("advance", deals.state, deals.controls, buffer.ints, buffer.floats)
        if rng:
            buffer.count = end


def _choose(
    buffer: Buffer, rows: range, policy: Layers, critic: Layers | None, rng: Generator | None
) -> None:
    if not rows:
        return
    padded = len(rows) + -len(rows) % ROW_MULTIPLE
    at_a_time = _CPU_ROWS if buffer.device.type == "cpu" else padded
    for start in rows[::at_a_time]:
        some = slice(start, min(start + at_a_time, rows.start + padded))
        trunk = policy.trunk(buffer.inputs("seen", some))
        buffer.outputs[some] = policy.head(trunk)
        if critic:
            buffer.values[some] = critic(trunk, buffer.inputs("hidden", some))
    columns = (each[rows.start :] for each in (buffer.words, buffer.outputs, buffer.ints, buffer.floats))
    buffer.kernels.launch("choose", len(rows), *columns, new_seed(rng) if rng else 0, rng is None)
