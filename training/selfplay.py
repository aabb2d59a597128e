"""Plays a batch of deals to the end, and records the learner's choices with what came of them."""

from collections.abc import Callable

import numpy as np
import torch
from numpy.random import Generator

from training.experience import LESSON, OWN, SLIP, Experience, critic_of, policy_of
from training.networks import Networks
from training.tables import take
from upcard.bots.net import inference
from upcard.bots.net.encoder import Encoder
from upcard.bots.net.weights import net_part
from upcard.bots.sim.arrays import Array, pick
from upcard.bots.sim.batch import BID, Batch
from upcard.bots.training.curriculum import curriculum

# Who plays a seat. In a drill the novice bids and the learner plays, and so meets every contract.
LEARNER, NOVICE, DRILL, PAST = range(4)
LAMBDA = 0.86
SLIPS = 0.01  # Moves made at random, so that the networks also know the positions that follow a mistake.


def play_out(batch: Batch, choose: Callable[[Encoder, Array], Array]) -> Batch:
    """`choose` is given some of the deals, and their places in the batch. It returns a slot for each."""
    ended = {name: array.copy() for name, array in batch.arrays().items()}
    going, deals = batch, np.arange(len(batch))
    while len(deals):
        encoder = inference.encode(going)
        going = going.step(encoder.action(choose(encoder, deals)))
        if going.done.mean() > 0.08:
            for name, array in going.arrays().items():
                ended[name][..., deals] = array
            unfinished = np.flatnonzero(~going.done)
            going, deals = take(going, unfinished), deals[unfinished]
    return batch.but(**ended)


@torch.no_grad()
def first_choices(networks: Networks, encoder: Encoder, wanted: Array) -> Array:
    """The policy's favourite slots, which are worked out only in the deals marked `wanted`."""
    if not wanted.any():
        return np.zeros(len(wanted), dtype=np.int64)
    choices = Experience.of(encoder)
    slots = choices.arrays["open"].argmax(axis=0)
    if len(rows := np.flatnonzero(wanted & (choices.arrays["open"].sum(axis=0, dtype=np.int8) > 1))):
        policy = policy_of(networks, choices.take(rows))
        slots[rows] = policy.slots[policy.log_chances.argmax(1).cpu().numpy()]
    return slots


def _draw(logits: Array, rng: Generator) -> Array:
    """A row for each column, by its chance."""
    running = np.exp(logits - logits.max(axis=0)).cumsum(axis=0)
    return (running < running[-1] * (1 - rng.random(logits.shape[1], dtype=np.float32))).sum(axis=0)


class SelfPlay:
    def __init__(self, networks: Networks, past: Networks, rng: Generator) -> None:
        self.networks, self.past, self.rng = networks, past, rng
        self.objective, self.curriculum = net_part(networks.game).OBJECTIVE, curriculum(networks.game)

    @torch.no_grad()
    def play(self, batch: Batch, styles: Array, lessons: bool) -> tuple[Experience, Batch]:
        """`styles` is seats by deals. Returns the choices, and the finished deals."""
        steps = []

        def choose(encoder: Encoder, deals: Array) -> Array:
            slots, choices = self._choose(encoder, pick(styles[:, deals], encoder.batch.turn), lessons)
            if choices:
                choices.arrays["deal"] = deals[choices.arrays["deal"]]
                steps.append(choices)
            return slots

        finished = play_out(batch, choose)
        self._look_back(steps, finished)
        return Experience.join(steps), finished

    def _choose(self, encoder: Encoder, style: Array, lessons: bool) -> tuple[Array, Experience | None]:
        choices, rng = Experience.of(encoder, hidden=encoder.hidden()), self.rng
        is_open, by_past = choices.arrays["open"], style == PAST
        slots = np.where(by_past, first_choices(self.past, encoder, by_past), is_open.argmax(axis=0))
        drill = (style == DRILL) & (encoder.batch.phase == BID)
        by_novice = (drill | (style == NOVICE)) & ~encoder.batch.done
        if by_novice.any():
            scores, allowed = (
                self.curriculum.novice(encoder, drill, rng),
                self.curriculum.novices_choices(encoder),
            )
            slots[by_novice] = _draw(np.where(allowed[:, by_novice], scores[:, by_novice], -1e4), rng)

        recorded = ~by_past & (~by_novice | (drill & lessons & pick(is_open, slots)))
        rows = np.flatnonzero(recorded & (is_open.sum(axis=0, dtype=np.int8) > 1))
        if not len(rows):
            return slots, None
        choices = choices.take(rows)
        policy = policy_of(self.networks, choices)
        values, _ = critic_of(self.networks, choices, policy)
        kind = np.where(drill[rows], LESSON, np.where(rng.random(len(rows)) < SLIPS, SLIP, OWN))
        logits = np.ascontiguousarray(policy.log_chances.cpu().numpy().T)
        drawn = _draw(np.where((kind == SLIP) & (logits > -5e3), np.float32(0), logits), rng)
        slots[rows] = np.where(kind == LESSON, slots[rows], policy.slots[drawn])
        choices.arrays |= {
            "deal": rows,
            "kind": kind,
            "slot": slots[rows],
            "toll": encoder.toll(slots)[rows],
            "log_chance": pick(logits, drawn),
            "values": values.cpu().numpy().transpose(1, 2, 0),
        }
        return slots, choices

    def _look_back(self, steps: list[Experience], finished: Batch) -> None:
        """Gives each choice its TD(λ) targets, by place, and its advantage."""
        worth, points, chance = self.objective.outcome(finished, self.networks.correction)
        onward = np.stack(
            [
                worth,
                points / self.objective.point_unit(finished),
                chance - self.objective.rough_chances(finished),
            ]
        )
        for arrays in (step.arrays for step in reversed(steps)):
            places, values = (slice(None), arrays["around"], arrays.pop("deal")), arrays.pop("values")
            # What follows a slip says nothing of the moves before it.
            targets = np.where(arrays["kind"] == SLIP, values, onward[places]).astype(np.float32)
            onward[places] = values + LAMBDA * (targets - values)
            arrays |= {"targets": targets, "advantage": (targets - values)[0, 0] - arrays.pop("toll")}
