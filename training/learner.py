"""One pass over what self-play recorded: PPO for the policy, and plain fitting for the other networks."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from training.networks import Networks
from training.optimiser import Optimiser
from training.selfplay import LESSON, OWN, Choices, Reading, read
from upcard.bots.net import goal
from upcard.bots.net.sight import Sight
from upcard.bots.sim.arrays import Array
from upcard.bots.sim.five_hundred import ENDLESS, FiveHundred

STEP_SIZE = 2816  # Choices to a gradient step.
KEPT, LEAST_KEPT = 0.35, 0.12
RUN = 16
CLIP = 0.2
JUDGE_WEIGHT, BELIEF_WEIGHT, FLOOR_WEIGHT = 0.5, 0.1, 0.1


class Pace(NamedTuple):
    rate: float
    temperature: float
    """The worth of one nat of entropy. It keeps near-equal moves in play."""
    imitation: float
    """Draws the policy's bidding towards the novice's, which gives it somewhere to start."""


class Learner:
    def __init__(self, networks: Networks, sight: type[Sight], rng: np.random.Generator) -> None:
        self.networks, self.sight, self.rng = networks, sight, rng
        self.optimiser = Optimiser(nn.ModuleList([networks.policy, networks.judge]))
        self.odds_optimiser = torch.optim.Adam(networks.odds.parameters())

    def learn(self, recorded: list[Choices], pace: Pace) -> dict[str, float]:
        total, steps = sum(map(len, recorded)), []
        for choices in map(self._telling, recorded):
            # Neighbours come from different deals, so they can be shuffled in runs, which is much quicker.
            runs = self.rng.permutation(len(choices) // RUN)[:, None] * RUN + np.arange(RUN)
            steps += [(choices, part) for part in np.array_split(runs, max(round(runs.size / STEP_SIZE), 1))]
        sums: Counter[str] = Counter()
        for step in self.rng.permutation(len(steps)):
            choices, runs = steps[step]
            loss = self._loss(choices.take(np.sort(runs, axis=None)), pace, sums)
            self.optimiser.descend(loss / STEP_SIZE, pace.rate)
        return {name: value / total for name, value in sums.items()}

    def _telling(self, choices: Choices) -> Choices:
        """Keeps each choice by how much it has to teach, and weights it so that the gradient stays true."""
        arrays = choices.arrays
        surprise = abs(arrays["advantage"]) * np.sqrt(1.2 - np.exp(arrays["log_chance"]))
        chance = np.clip(KEPT * surprise / surprise.mean(), LEAST_KEPT, 1)
        arrays["weight"] = 1 / chance
        return choices.take(np.flatnonzero(self.rng.random(len(chance)) < chance))

    def _loss(self, choices: Choices, pace: Pace, sums: Counter[str]) -> Tensor:
        reading, arrays = read(self.networks, choices), choices.arrays
        log_chances, advantage = reading.log_chances, torch.from_numpy(arrays["advantage"])
        own, lesson = (torch.from_numpy(arrays["kind"] == kind) for kind in (OWN, LESSON))
        column = torch.from_numpy(np.searchsorted(reading.slots, arrays["slot"]))
        log_chance = log_chances.gather(1, column[:, None])[:, 0]
        shift = ((log_chance - torch.from_numpy(arrays["log_chance"])) * own).clamp(max=2)
        gain = torch.minimum(shift.exp() * advantage, shift.exp().clamp(1 - CLIP, 1 + CLIP) * advantage)
        entropy = -(log_chances.clamp(min=-30).exp() * log_chances).sum(1)
        # Entropy alone lets a move die out for good, such as a misère before it can be played well.
        floor = (log_chances * reading.open).sum(1) / reading.open.sum(1)
        aim = (
            gain + pace.temperature * (entropy + FLOOR_WEIGHT * floor)
        ) * own + pace.imitation * log_chance * lesson

        errors = (reading.values - torch.from_numpy(arrays["targets"]).permute(2, 0, 1)).square().mean(2)
        judge, weight = errors @ torch.tensor([1, 0.2, 1]), torch.from_numpy(arrays["weight"])
        belief = self._belief_error(reading, arrays["unseen"], weight)
        measures = {"entropy": entropy, "kl": shift.exp() - 1 - shift, "judge": judge, "belief": belief}
        sums.update({name: (values * weight).sum().item() for name, values in measures.items()})
        return ((JUDGE_WEIGHT * judge + BELIEF_WEIGHT * belief - aim) * weight).sum()

    def _belief_error(self, reading: Reading, unseen: Array, weight: Tensor) -> Tensor:
        """Guessing who holds each unseen card. A few of the choices are plenty for that."""
        few, places = slice(None, None, 5), reading.hidden.columns
        lane, rank = np.divmod(places.numpy() % self.sight.PLACES, self.sight.RANKS)
        asked = torch.from_numpy((lane == 4) | (unseen.T[few][:, lane % 4] >> rank & 1 > 0))
        asked[:, 1:] &= places[1:] > 0  # The rest is padding.
        asked = asked * weight[few, None]
        guesses, held = self.networks.beliefs(reading.trunk[few], places), reading.hidden.values[few].float()
        errors = binary_cross_entropy_with_logits(guesses, held, weight=asked, reduction="sum")
        return errors / asked.sum().clamp(min=1)

    def learn_odds(self, batch: FiveHundred, after: Array, counted: Array, rate: float) -> None:
        """A side's chance before a deal should be the mean of its chance after it."""
        corrections = []

        def odds(inputs: Array) -> Array:
            corrections.append(self.networks.odds(torch.from_numpy(inputs).T).T)
            return corrections[0].detach().numpy()

        before = goal.chances(batch, odds, batch.scores, batch.dealer, batch.deals_left)
        # The corrections feed a softmax, so this is the gradient of its log loss.
        gradient = (before - after) * (counted & (batch.deals_left >= ENDLESS)) / len(batch)
        self.odds_optimiser.param_groups[0]["lr"] = rate / 2
        self.odds_optimiser.zero_grad()
        corrections[0].backward(torch.from_numpy(gradient.astype(np.float32)).reshape(1, -1))
        self.odds_optimiser.step()
