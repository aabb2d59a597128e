"""One pass over what self-play recorded: PPO for the policy, and plain fitting for the other networks."""

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy, binary_cross_entropy_with_logits

from training.optimiser import Optimiser
from training.selfplay import SelfPlay
from training.tables import SELF_PLAY
from training.tensors import recorded
from upcard.bots.net import goal
from upcard.bots.sim.five_hundred import ENDLESS, FiveHundred

CLIP = 0.2
BELIEF_WEIGHT = 0.1
FLOOR_WEIGHT = 0.1
FORCED_SHARE = 0.25  # Of moves with one choice, which only the critics learn from.
MEASURES = ("entropy", "kl", "critic", "judge", "quick", "belief")


def _mean(values: Tensor, counted: Tensor) -> Tensor:
    return (values * counted).sum() / counted.sum().clamp(min=1)


class Learner:
    def __init__(self, play: SelfPlay, size: int) -> None:
        self.play, self.networks, self.size = play, play.networks, size
        device, networks = play.tables.xp.device, play.networks
        self.record = {name: values.flatten(0, 1) for name, values in play.record.items()}
        self.targets, self.advantages = (part.clone() for part in play.returns())
        self.rows = torch.zeros(size, dtype=torch.long, device=device)
        self.temperature, self.imitation = torch.zeros((), device=device), torch.zeros((), device=device)
        most = nn.ModuleList([networks.policy, networks.critic, networks.quick, networks.judge])
        self.optimiser = Optimiser(most, device)
        self.odds_optimiser = torch.optim.Adam(networks.odds.parameters())
        self._descend = recorded(self._learn_from_rows, device)

    def _learn_from_rows(self) -> Tensor:
        networks, rows = self.networks, self.rows
        seen, hidden, choices, seated = (
            self.record[name][rows] for name in ("seen", "hidden", "choices", "seated")
        )
        slots, chose = choices.shape[1], choices.sum(1) > 1
        learner = self.record["learner"][rows] & chose

        trunk = networks.policy.trunk(seen)
        log_chances = networks.policy.heads[0](trunk)[:, :slots].masked_fill(~choices, -1e9).log_softmax(1)
        chances = log_chances.exp()
        log_chance = log_chances.gather(1, self.record["slot"][rows, None])[:, 0]
        shift = log_chance - self.record["log_chance"][rows]
        shift, advantage = (shift * learner).clamp(max=2), self.advantages[rows]
        gain = torch.minimum(shift.exp() * advantage, shift.exp().clamp(1 - CLIP, 1 + CLIP) * advantage)
        entropy = _mean(-(chances * log_chances).sum(1), learner)
        # Entropy alone lets a move die out for good, such as a misère before it can be played well.
        floor = _mean((log_chances * choices).sum(1) / choices.sum(1), learner)
        loss = -_mean(gain, learner) - self.temperature * (entropy + FLOOR_WEIGHT * floor)
        loss = loss - self.imitation * _mean(log_chance, self.record["lesson"][rows])

        copied = networks.quick(seen)[:, :slots].masked_fill(~choices, -1e9).log_softmax(1)
        quick = _mean((chances.detach() * (log_chances.detach() - copied)).sum(1), chose)

        # A quarter of the rows is plenty for guessing the hidden cards.
        few = slice(self.size // 4)
        asked = (seated[few, 1:, None] & self.record["unseen"][rows[few]][:, None]).flatten(1)
        guesses, held = (
            networks.policy.heads[1](trunk[few])[:, : asked.shape[1]],
            hidden[few, : asked.shape[1]],
        )
        belief = _mean(binary_cross_entropy_with_logits(guesses, held.float(), reduction="none"), asked)

        targets = self.targets[rows]

        def misfit(values: Tensor, counted: Tensor) -> Tensor:
            errors = (values[:, : targets[0].numel()].reshape(targets.shape) - targets).square()
            return _mean(errors[:, 0] + 0.2 * errors[:, 1] + errors[:, 2], counted)

        critic = misfit(networks.critic(seen, hidden, self.record["styles"][rows]), seated)
        judge = misfit(networks.judge(seen, hidden), seated & self.record["self_play"][rows, None])
        self.optimiser.descend(loss + BELIEF_WEIGHT * belief + quick + critic + judge)
        kl = _mean(shift.exp() - 1 - shift, learner)
        return torch.stack([entropy, kl, critic, judge, quick, belief]).detach()

    def learn(self, rate: float, temperature: float, imitation: float) -> dict[str, float]:
        """`temperature` is the worth of one nat of entropy: it keeps near-equal moves in play.

        `imitation` draws the policy's bidding towards the novice's, which gives it somewhere to start.
        """
        self.optimiser.set_rate(rate)
        self.temperature.fill_(temperature)
        self.imitation.fill_(imitation)
        for kept, new in zip((self.targets, self.advantages), self.play.returns(), strict=True):
            kept.copy_(new)
        chose = self.record["choices"][: self.play.steps * self.play.deals].sum(1) > 1
        rows = (chose | (torch.rand_like(chose, dtype=torch.float) < FORCED_SHARE)).nonzero()[:, 0]
        rows = rows[torch.randperm(len(rows), device=rows.device)]
        measured = []
        for start in range(0, len(rows) - self.size + 1, self.size):
            self.rows.copy_(rows[start : start + self.size])
            measured.append(self._descend().clone())
        self._learn_odds(rate)
        return dict(zip(MEASURES, torch.stack(measured).mean(0).tolist(), strict=True))

    def _learn_odds(self, rate: float) -> None:
        """A side's chance before a deal should be the mean of its chance after it."""
        batch, seating = self.play.packing.unpack(self.play.finished)
        if not isinstance(batch, FiveHundred):
            return
        with torch.no_grad():
            after = goal.outcome(batch, self.play.odds).chance
        before = goal.chances(batch, self.play.odds, batch.scores, batch.dealer, batch.deals_left)
        counted = batch.done & (seating["kind"] == SELF_PLAY) & (batch.deals_left >= ENDLESS)
        errors = binary_cross_entropy(before.clamp(1e-5, 1 - 1e-5), after.clamp(0, 1), reduction="none")
        self.odds_optimiser.param_groups[0]["lr"] = 2 * rate
        self.odds_optimiser.zero_grad()
        _mean(errors, counted & (batch.seats < batch.rules.players)).backward()
        self.odds_optimiser.step()
