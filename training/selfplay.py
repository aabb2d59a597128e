"""Plays a great many deals in step, replacing each as it ends, and records what the learner needs."""

from copy import deepcopy
from dataclasses import fields, replace

import torch
from torch import Tensor
from torch.nn.functional import pad

from training import novice
from training.networks import Networks
from training.tables import ASSIGNED, DRILL, EXAM, LEARNER, NOVICE, PAST, SELF_PLAY, Tables
from training.tensors import padded, recorded
from upcard.bots.net import goal, mind
from upcard.bots.net.sight import Sight
from upcard.bots.sim.batch import BID, Batch

LAMBDA = 0.8
SLIPS = 0.015  # Moves made at random, so that the networks also know the positions that follow a mistake.
Seating = dict[str, Tensor]


def style_inputs(sight: Sight, styles: Tensor) -> Tensor:
    flags = sight.by_place(styles)[:, None] == sight.xp.column(4)[1:]
    flags = flags.flatten(0, 1).T.to(sight.xp.dtype)
    return pad(flags, (0, padded(flags.shape[1]) - flags.shape[1]))


class Packing:
    """A batch and its seating as one matrix with a column for each deal, so that deals are swapped whole."""

    def __init__(self, batch: Batch, seating: Seating) -> None:
        self.batch, self.like = batch, self._parts(batch, seating)

    @staticmethod
    def _parts(batch: Batch, seating: Seating) -> list[dict[str, Tensor]]:
        return [batch.arrays(), {f.name: getattr(batch.rules, f.name) for f in fields(batch.rules)}, seating]

    def pack(self, batch: Batch, seating: Seating) -> Tensor:
        arrays = (array for part in self._parts(batch, seating) for array in part.values())
        return torch.cat([array.long().reshape(-1, len(batch)) for array in arrays])

    def unpack(self, matrix: Tensor) -> tuple[Batch, Seating]:
        parts, row = [], 0
        for like in self.like:
            parts.append({})
            for name, array in like.items():
                rows = len(array) if array.ndim == 2 else 1
                parts[-1][name] = (matrix[row : row + rows] if array.ndim == 2 else matrix[row]).to(
                    array.dtype
                )
                row += rows
        arrays, rules, seating = parts
        return replace(self.batch, rules=replace(self.batch.rules, **rules), **arrays), seating


class SelfPlay:
    def __init__(self, tables: Tables, networks: Networks, deals: int, steps: int) -> None:
        self.tables, self.networks, self.deals, self.steps = tables, networks, deals, steps
        self.past = deepcopy(networks.quick)
        first = tables.deal(deals)
        self.packing = Packing(*first)
        self.playing = self.packing.pack(*first)
        self.finished = self.playing.clone()  # The last deal to end at each table.
        self.waiting = self.playing.repeat(1, 4)
        self._step = recorded(self._play_one_step, tables.xp.device)
        self.record = {name: step.new_zeros((steps + 1, *step.shape)) for name, step in self._step().items()}

    def odds(self, inputs: Tensor) -> Tensor:
        return self.networks.odds(inputs.T).T

    @torch.no_grad()
    def _play_one_step(self) -> dict[str, Tensor]:
        batch, seating = self.packing.unpack(self.playing)
        xp, sight = batch.xp, mind.look(batch)
        seen, hidden, styles = (
            xp.inputs(sight.sheet),
            xp.inputs(sight.hidden()),
            style_inputs(sight, seating["styles"]),
        )
        choices, slots = sight.open().T.contiguous(), sight.slots()

        style = xp.pick(seating["styles"], batch.turn)
        style = torch.where(style == ASSIGNED, torch.where(batch.phase == BID, NOVICE, LEARNER), style)
        logits = self.networks.policy(seen)[:, :slots]
        logits = torch.where((style == PAST)[:, None], self.past(seen)[:, :slots], logits)
        logits = torch.where(
            (style == NOVICE)[:, None], novice.preferences(sight, seating["kind"] == DRILL), logits
        )
        slip = (torch.rand_like(logits[:, 0]) < SLIPS) & (seating["kind"] != EXAM)
        log_chances = (logits * ~slip[:, None]).masked_fill(~choices, -1e9).log_softmax(1)
        slot = (log_chances - torch.empty_like(log_chances).exponential_().clamp(min=1e-20).log()).argmax(1)
        values = self.networks.critic(seen, hidden, styles).T[: 3 * sight.MOST_SEATS].unflatten(0, (3, -1))

        after = batch.step(sight.action(slot))
        worth, points, chance = goal.outcome(after, self.odds)
        rewards = [worth, points / goal.point_unit(after), chance - goal.rough_chances(after)]
        packed = self.packing.pack(after, seating)
        fresh = self.waiting[:, torch.randint_like(slot, self.waiting.shape[1])]
        unseen = (sight.unseen[:, None] >> xp.column(sight.RANKS) & 1).flatten(0, 1) > 0
        if len(unseen) < sight.PLACES:
            unseen = torch.cat([unseen, sight.joker_unseen[None]])
        step = {
            "seen": seen,
            "hidden": hidden,
            "styles": styles,
            "choices": choices,
            "unseen": unseen.T,
            "slot": slot,
            "log_chance": log_chances.gather(1, slot[:, None])[:, 0],
            "learner": (style == LEARNER) & ~slip,
            "slip": slip,
            "lesson": (seating["kind"] == DRILL) & (batch.phase == BID) & ~slip,
            "self_play": (seating["kind"] == SELF_PLAY) | ((seating["kind"] == DRILL) & (batch.phase != BID)),
            "around": sight.around,
            "seated": sight.seated.T,
            "values": torch.stack([sight.by_seat(rows) for rows in values]),
            "rewards": torch.stack(rewards),
            "done": after.done,
        }
        self.finished.copy_(torch.where(after.done, packed, self.finished))
        self.playing.copy_(torch.where(after.done, fresh, packed))
        return step

    def play(self, drills: float) -> None:
        """Fills `record`. Its last step serves only to value the one before."""
        self.waiting.copy_(self.packing.pack(*self.tables.deal(self.waiting.shape[1], drills)))
        for index in range(self.steps + 1):
            for name, values in self._step().items():
                self.record[name][index] = values

    def returns(self) -> tuple[Tensor, Tensor]:
        """For each recorded move: the critic's targets, from the mover's place; and the move's advantage."""
        values, rewards, done = (self.record[name] for name in ("values", "rewards", "done"))
        targets = values.clone()
        for index in reversed(range(self.steps)):
            onward = values[index + 1].lerp(targets[index + 1], LAMBDA)
            onward = torch.where(done[index], rewards[index], onward)
            # What follows a slip says nothing of the moves before it.
            targets[index] = torch.where(self.record["slip"][index], values[index], onward)
        places = self.record["around"][:, None].expand_as(values)
        targets, values = targets.gather(2, places), values.gather(2, places)
        return targets.permute(0, 3, 1, 2).flatten(0, 1), (targets - values)[:, 0, 0].flatten()
