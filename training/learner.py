"""One pass over what self-play recorded: PPO for the policy, and plain fitting for the other networks."""

from collections import defaultdict
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from training.experience import LESSON, OWN, Experience, critic_of, policy_of
from training.networks import Inputs, Networks
from training.optimiser import Optimiser
from training.schedule import Hyperparameters
from upcard.bots.net.weights import net_part
from upcard.bots.sim.arrays import Array, floats
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.rules import ENDLESS

STEP_SIZE = 2816  # Choices to a gradient step.
KEPT, LEAST_KEPT = 0.35, 0.12
RUN = 16
CLIP = 0.2
CRITIC_WEIGHT, BELIEF_WEIGHT, FLOOR_WEIGHT = 0.5, 0.1, 0.1
MEASURE_WEIGHTS = floats([1, 0.2, 1])  # In the critic's loss, for each field of an `Outcome`.


def _telling(choices: Experience, rng: Generator) -> Experience:
    """Keeps each choice by how much it has to teach, and weights it so that the gradient stays true."""
    arrays = choices.arrays
    surprise = abs(arrays["advantage"]) * np.sqrt(1.2 - np.exp(arrays["log_chance"]))
    chance = np.clip(KEPT * surprise / surprise.mean(), LEAST_KEPT, 1)
    arrays["weight"] = 1 / chance
    return choices.take(np.flatnonzero(rng.random(len(chance)) < chance))


class Learner:
    def __init__(self, networks: Networks) -> None:
        self.networks = networks
        self.encoder, self.objective = net_part(networks.game).ENCODER, net_part(networks.game).OBJECTIVE
        self.optimiser = Optimiser(nn.ModuleList([networks.policy, networks.critic]))
        self.odds_optimiser = torch.optim.Adam(networks.odds.parameters()) if networks.odds else None

    def state_dict(self) -> dict[str, Any]:
        odds = self.odds_optimiser.state_dict() if self.odds_optimiser else None
        return {"optimiser": self.optimiser.state_dict(), "odds": odds}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.optimiser.load_state_dict(state["optimiser"])
        if self.odds_optimiser:
            self.odds_optimiser.load_state_dict(state["odds"])

    def learn(self, recorded: list[Experience], hyper: Hyperparameters, rng: Generator) -> dict[str, float]:
        total, steps = sum(map(len, recorded)), []
        for choices in (_telling(choices, rng) for choices in recorded):
            # Neighbours come from different deals, so they can be shuffled in runs, which is much quicker.
            runs = rng.permutation(len(choices) // RUN)[:, None] * RUN + np.arange(RUN)
            steps += [(choices, part) for part in np.array_split(runs, max(round(runs.size / STEP_SIZE), 1))]
        sums: defaultdict[str, float] = defaultdict(float)
        for step in rng.permutation(len(steps)):
            choices, runs = steps[step]
            loss = self._loss(choices.take(np.sort(runs, axis=None)), hyper, sums)
            self.optimiser.descend(loss / STEP_SIZE, hyper.rate)
        return {name: value / total for name, value in sums.items()}

    def _loss(self, choices: Experience, hyper: Hyperparameters, sums: dict[str, float]) -> Tensor:
        arrays, tensor = choices.arrays, self.networks.tensor
        policy = policy_of(self.networks, choices)
        values, hidden = critic_of(self.networks, choices, policy)
        log_chances, advantage = policy.log_chances, tensor(arrays["advantage"])
        own, lesson = (tensor(arrays["kind"] == kind) for kind in (OWN, LESSON))
        log_chance = log_chances.gather(1, tensor(np.searchsorted(policy.slots, arrays["slot"]))[:, None])[
            :, 0
        ]
        shift = ((log_chance - tensor(arrays["log_chance"])) * own).clamp(max=2)
        gain = torch.minimum(shift.exp() * advantage, shift.exp().clamp(1 - CLIP, 1 + CLIP) * advantage)
        entropy = -(log_chances.clamp(min=-30).exp() * log_chances).sum(1)
        # Entropy alone lets a move die out for good, such as a misère before it can be played well.
        floor = (log_chances * policy.open).sum(1) / policy.open.sum(1)
        aim = (
            gain + hyper.temperature * (entropy + FLOOR_WEIGHT * floor)
        ) * own + hyper.imitation * log_chance * lesson

        errors = (values - tensor(arrays["targets"]).permute(2, 0, 1)).square().mean(2)
        critic, weight = errors @ tensor(MEASURE_WEIGHTS), tensor(arrays["weight"])
        belief = self._belief_error(policy.trunk, hidden, arrays["unseen"], weight)
        measures = {"entropy": entropy, "kl": shift.exp() - 1 - shift, "critic": critic, "belief": belief}
        for name, each in measures.items():
            sums[name] += (each * weight).sum().item()
        return ((CRITIC_WEIGHT * critic + BELIEF_WEIGHT * belief - aim) * weight).sum()

    def _belief_error(self, trunk: Tensor, hidden: Inputs, unseen: Array, weight: Tensor) -> Tensor:
        """Guessing who holds each unseen card. A few of the choices are plenty for that."""
        few, places = slice(None, len(weight), 5), hidden.columns
        suit, rank = np.divmod(places.cpu().numpy() % self.encoder.PLACES, self.encoder.RANKS)
        asked = self.networks.tensor((suit == 4) | (unseen.T[few][:, suit % 4] >> rank & 1 > 0))
        asked[:, 1:] &= places[1:] > 0  # The rest is padding.
        asked = asked * weight[few, None]
        guesses, held = self.networks.beliefs(trunk[few], places), hidden.values[few].float()
        errors = binary_cross_entropy_with_logits(guesses, held, weight=asked, reduction="sum")
        return errors / asked.sum().clamp(min=1)

    def learn_odds(self, batch: Batch, counted: Array, rate: float) -> None:
        """A side's chance before a deal should be the mean of its chance after it."""
        network, corrections = self.networks.odds, []
        if not (network and self.odds_optimiser):
            return

        def odds(inputs: Array) -> Array:
            corrections.append(network(self.networks.tensor(inputs).T).T)
            return corrections[0].detach().cpu().numpy()

        after = self.objective.outcome(batch, self.networks.correction).chance
        before = self.objective.chances(batch, odds, batch.scores, batch.dealer, batch.rules.deals_left)
        # The corrections feed a softmax, so this is the gradient of its log loss.
        gradient = (before - after) * (counted & (batch.rules.deals_left >= ENDLESS)) / len(batch)
        self.odds_optimiser.param_groups[0]["lr"] = rate / 2
        self.odds_optimiser.zero_grad()
        corrections[0].backward(self.networks.tensor(floats(gradient)).reshape(1, -1))
        self.odds_optimiser.step()
