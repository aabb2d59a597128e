"""Gradient steps on the buffer's rows: PPO, or distillation of the networks that played them."""

from abc import ABC, abstractmethod
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, pad

from training.buffer import Buffer
from training.kernels.records import MEASURES, Kind, RowFloat, RowInt
from training.networks import Layers, Networks
from training.optimiser import Optimiser
from training.plan import Hyperparameters

_CLIP = 0.2
_CRITIC_WEIGHT = 0.5
_MEASURE_WEIGHTS = (1, 0.2, 1)  # These weigh the measures within the critic's loss.
_BELIEF_WEIGHT = 0.1
_LOG_BARRIER_WEIGHT = 0.1  # This is relative to the entropy bonus.
_DISTILLATION_WEIGHT = 0.05
_MEAN_KEPT = 0.35
_LEAST_KEPT = 0.12
_STEPS_BEFORE_CAPTURE = 2  # PyTorch must have made its buffers before a CUDA graph is captured.
_STATISTICS = ("entropy", "kl", "critic", "belief")


class Learner(ABC):
    """Trains the policy, its beliefs and the critic. On a GPU each step is a replay of one CUDA graph.

    So a step reads only tensors that stay in place, and never waits for a result.
    """

    def __init__(self, networks: Networks, buffer: Buffer, batch_size: int) -> None:
        self.networks, self.buffer, self.optimiser = networks, buffer, Optimiser(networks)
        sizes, device = buffer.sizes, buffer.device
        self._batch = torch.zeros(batch_size, dtype=torch.int64, device=device)
        self._row_weights = torch.ones(buffer.capacity, device=device)
        self._sums = torch.zeros(len(_STATISTICS) + 1, device=device)
        self._graph: torch.cuda.CUDAGraph | None = None
        self._steps = 0

        value, guess = (torch.arange(size.padded, device=device) for size in (sizes.values, sizes.hidden))
        self._value_places, self._guess_places = value % sizes.most_seats, 1 + guess // sizes.places
        measure = (value // sizes.most_seats).clamp(max=MEASURES)
        self._value_weights = torch.tensor([*_MEASURE_WEIGHTS, 0], device=device)[measure]

    @abstractmethod
    def _prepare(self, hyper: Hyperparameters, rng: torch.Generator) -> Tensor:
        """Returns the rows to learn from."""

    @abstractmethod
    def _policy_loss(self, log_probs: Tensor, entropy: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        """For each row of the batch: its loss, and its KL divergence from the policy that played."""

    def learn(self, hyper: Hyperparameters, seed: int) -> None:
        """One pass over the buffer."""
        rng, size = torch.Generator(self.buffer.device).manual_seed(seed), len(self._batch)
        self.optimiser.set_rate(hyper.rate)
        rows = self._prepare(hyper, rng)
        rows = rows[torch.randperm(len(rows), generator=rng, device=rows.device)]
        for end in range(size, len(rows) + 1, size):
            self._batch.copy_(rows[end - size : end])
            if rows.is_cuda and self._steps == _STEPS_BEFORE_CAPTURE:
                self._graph = torch.cuda.CUDAGraph()
                with torch.cuda.graph(self._graph, stream=torch.cuda.current_stream()):
                    self._step()
            if self._graph:
                self._graph.replay()
            else:
                self._step()
            self._steps += 1

    def statistics(self) -> dict[str, float]:
        """The mean of each statistic since the last call."""
        means = (self._sums[:-1] / self._sums[-1].clamp(min=1)).tolist()
        self._sums.zero_()
        return {name: round(mean, 4) for name, mean in zip(_STATISTICS, means, strict=True)}

    def state_dict(self) -> dict[str, Any]:
        return {"networks": self.networks.state_dict(), "optimiser": self.optimiser.state_dict()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.networks.load_state_dict(state["networks"])
        self.optimiser.load_state_dict(state["optimiser"])

    def _step(self) -> None:
        buffer, batch, policy = self.buffer, self._batch, self.networks.policy.layers()
        weights, seats = self._row_weights[batch], buffer.ints[batch, RowInt.SEATS, None]
        masks, hidden = buffer.inputs("masks", batch), buffer.inputs("hidden", batch)
        trunk = policy.trunk(buffer.inputs("seen", batch))
        log_probs = self._log_probs(policy.head(trunk), masks)
        entropy = -(log_probs.exp() * log_probs).sum(1)
        policy_loss, kl = self._policy_loss(log_probs, entropy, masks)

        errors = (self.networks.critic.layers()(trunk, hidden) - buffer.values[batch]).square()
        critic_loss = (errors * self._value_weights * (self._value_places < seats)).sum(1) / seats[:, 0]
        belief_loss = self._belief_loss(policy, trunk, hidden, seats, weights)
        loss = policy_loss + _CRITIC_WEIGHT * critic_loss + _BELIEF_WEIGHT * belief_loss
        self.optimiser.step((loss * weights).mean())
        by_row = [entropy, kl, critic_loss, belief_loss.expand_as(kl), torch.ones_like(kl)]
        self._sums += torch.stack(by_row).detach() @ weights

    def _log_probs(self, outputs: Tensor, masks: Tensor) -> Tensor:
        """The log of the policy's probabilities, with its logits made as in `inference.policy_logits`."""
        slots, winners = self.buffer.sizes.slots, self.buffer.sizes.winners
        for_winning = outputs[:, slots : slots + winners] * masks[:, slots : slots + winners]
        logits = outputs[:, :slots] + pad(for_winning, (0, slots - winners))
        return torch.where(masks[:, :slots] > 0, logits, -1e4).log_softmax(1)

    def _belief_loss(
        self, policy: Layers, trunk: Tensor, hidden: Tensor, seats: Tensor, weights: Tensor
    ) -> Tensor:
        """The loss of the guess at who holds each unseen card. A fifth of the batch is enough for it."""
        few = slice(max(len(trunk) // 5 // 8, 1) * 8)
        asked = self.buffer.inputs("unknown", self._batch[few]) * (self._guess_places < seats[few])
        asked = asked * weights[few, None]
        guesses = policy.head(trunk[few], 1)
        errors = binary_cross_entropy_with_logits(guesses, hidden[few].float(), asked, reduction="sum")
        return errors / asked.sum().clamp(min=1)


class PpoLearner(Learner):
    """PPO's learner. The buffer must hold the advantages, and the critic's targets in place of its values."""

    def __init__(self, networks: Networks, buffer: Buffer, batch_size: int) -> None:
        super().__init__(networks, buffer, batch_size)
        self._entropy_weight, self._imitation_weight = (
            torch.zeros((), device=buffer.device) for _ in range(2)
        )

    def _prepare(self, hyper: Hyperparameters, rng: torch.Generator) -> Tensor:
        """Samples the rows by priority, with importance weights that keep the gradient unbiased."""
        self._entropy_weight.fill_(hyper.entropy)
        self._imitation_weight.fill_(hyper.imitation)
        floats = self.buffer.floats[: self.buffer.count]
        priority = floats[:, RowFloat.ADVANTAGE].abs() * (1.2 - floats[:, RowFloat.LOG_PROB].exp()).sqrt()
        kept = (_MEAN_KEPT * priority / priority.mean()).clamp(_LEAST_KEPT, 1)
        self._row_weights[: len(kept)] = 1 / kept
        return (torch.rand(len(kept), generator=rng, device=kept.device) < kept).nonzero()[:, 0]

    def _policy_loss(self, log_probs: Tensor, entropy: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        ints, floats = self.buffer.ints[self._batch], self.buffer.floats[self._batch]
        sampled, demonstrated = (ints[:, RowInt.KIND] == kind for kind in (Kind.SAMPLED, Kind.DEMONSTRATED))
        log_prob = log_probs.gather(1, ints[:, RowInt.SLOT, None].long())[:, 0]
        log_ratio = ((log_prob - floats[:, RowFloat.LOG_PROB]) * sampled).clamp(max=2)
        ratio, advantage = log_ratio.exp(), floats[:, RowFloat.ADVANTAGE]
        surrogate = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
        # Entropy alone lets a move die out for good, such as a misère before it can be played well.
        is_allowed = masks[:, : log_probs.shape[1]]
        log_barrier = (log_probs * is_allowed).sum(1) / is_allowed.sum(1)
        exploration = self._entropy_weight * (entropy + _LOG_BARRIER_WEIGHT * log_barrier)
        gain = (surrogate + exploration) * sampled + self._imitation_weight * log_prob * demonstrated
        return -gain, ratio - 1 - log_ratio


class Student(Learner):
    """Learns the outputs and the values that its teacher left in the buffer."""

    def _prepare(self, hyper: Hyperparameters, rng: torch.Generator) -> Tensor:
        return torch.arange(self.buffer.count, device=self.buffer.device)

    def _policy_loss(self, log_probs: Tensor, entropy: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
        taught = self._log_probs(self.buffer.outputs[self._batch], masks)
        kl = (taught.exp() * (taught - log_probs)).sum(1)
        return _DISTILLATION_WEIGHT * kl, kl
