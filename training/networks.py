"""The networks as PyTorch trains them, and their export to the product's weight files."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from upcard.bots.net.five_hundred import FiveHundredSight
from upcard.bots.net.goal import ODDS_INPUTS
from upcard.bots.net.network import Layer
from upcard.bots.net.sheet import Layout
from upcard.bots.net.sight import Sight
from upcard.bots.sim import ladder
from upcard.bots.sim.arrays import Array

# Twice as quick, where the processor has the instructions for it.
NUMBERS = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
_CACHED = 256  # Positions whose inputs fit the processor's cache.


class Inputs(NamedTuple):
    """A row for each position, holding only the inputs that aren't zero in all of them.

    Zeros pad it both ways to one of a few shapes, since PyTorch compiles a kernel for each new one.
    """

    columns: Tensor
    values: Tensor

    @classmethod
    def spread(cls, layout: Layout, words: Array) -> "Inputs":
        used = np.flatnonzero(layout.spread(np.bitwise_or.reduce(words, axis=1, keepdims=True)))
        layout = Layout(layout.word[used], layout.shift[used], layout.mask[used], layout.scale[used])
        count = words.shape[1]
        values = torch.zeros((len(used) + -len(used) % 32, count + -count % 256), dtype=NUMBERS)
        for start in range(0, count, _CACHED):
            some = slice(start, min(start + _CACHED, count))
            values[: len(used), some] = torch.from_numpy(layout.spread(words[:, some]))
        return cls(torch.from_numpy(np.pad(used, (0, -len(used) % 32))), values.T)


def _apply(layer: nn.Linear, inputs: Tensor | Inputs) -> Tensor:
    values, weights = inputs, layer.weight
    if isinstance(inputs, Inputs):
        values, weights = inputs.values, weights.index_select(1, inputs.columns)
    return linear(values, weights.to(values.dtype), layer.bias.to(values.dtype))


class Network(nn.Module):
    """The twin of `upcard.bots.net.network.Network`, with a row for each position."""

    def __init__(self, inputs: Sequence[int], width: int, blocks: int, heads: Sequence[int]) -> None:
        super().__init__()
        self.entries = nn.ModuleList(nn.Linear(size, width) for size in inputs)
        self.body = nn.ModuleList(nn.Linear(width, width) for _ in range(2 * blocks))
        self.heads = nn.ModuleList(nn.Linear(width, size) for size in heads)
        for layer in self.entries:
            nn.init.normal_(layer.weight, std=0.06)
        for layer in self.heads:
            nn.init.normal_(layer.weight, std=0.001)
            nn.init.zeros_(layer.bias)

    def trunk(self, *inputs: Tensor | Inputs) -> Tensor:
        state = _apply(self.entries[0], inputs[0])
        for entry, more in zip(self.entries[1:], inputs[1:], strict=True):
            state = state + _apply(entry, more)
        for index in range(0, len(self.body), 2):
            state = state + _apply(self.body[index + 1], _apply(self.body[index], state.relu()).relu_())
        return state.relu()

    def forward(self, *inputs: Tensor | Inputs) -> Tensor:
        return self.heads[0](self.trunk(*inputs).float())


def _patterns(sight: type[Sight]) -> Tensor:
    """The policy's outputs by the shapes it may give them: each alone, and broad ones like "a low trump".

    The broad ones let a rare card or bid learn from its neighbours. Export folds them into the last layer.
    """
    ranks, slots = sight.RANKS, sight.slots()
    starts = [*range(0, 4 * ranks, ranks), slots, slots + ranks]
    shapes = [(range(at, at + ranks), shape) for at in starts for shape in (1.0, torch.arange(ranks) / 4 - 1)]
    if sight is FiveHundredSight:
        bids = range(4 * ranks + 1, 4 * ranks + ladder.MISERE)
        shapes += [(bids[n::5], 1.0) for n in range(5)] + [(bids[5 * n : 5 * n + 5], 1.0) for n in range(5)]
    else:
        shapes += [(range(4 * ranks, slots), torch.arange(sight.EXTRAS) - 2.0)]
    patterns = torch.zeros(slots + 2 * ranks, len(shapes))
    for column, (outputs, shape) in enumerate(shapes):
        patterns[list(outputs), column] = shape
    return torch.cat([torch.eye(len(patterns)), patterns], dim=1)


class Networks(nn.Module):
    """One game's networks. The judge reads the policy's last hidden layer, and the hidden cards."""

    def __init__(self, sight: type[Sight], seen: int, width: int) -> None:
        super().__init__()
        hidden = (sight.MOST_SEATS - 1) * sight.PLACES
        self.patterns, self.slots = _patterns(sight), sight.slots()
        self.policy = Network([seen], width, 2, [self.patterns.shape[1], hidden])
        self.judge = Network([width, hidden], width * 4 // 5, 1, [3 * sight.MOST_SEATS])
        self.odds = Network([ODDS_INPUTS], 32, 1, [1])
        # Else early bids are far too high, and teach nothing.
        calls = self.policy.heads[0].bias.data[4 * sight.RANKS : self.slots]
        if sight is FiveHundredSight:
            calls[1 : ladder.ALONE] = torch.tensor(-1.5 - ladder.VALUE[1:] / 80)
        else:
            calls -= torch.arange(len(calls)).square() / 8

    @torch.no_grad()
    def take_over(self, stored: Mapping[str, Array]) -> None:
        """From an export, as wide or narrower. Nothing listens to the new units yet, so no output changes."""
        for name, layer in self.named_modules():
            if isinstance(layer, nn.Linear):
                old = Layer(stored, name)
                outputs, inputs = old.weights.shape
                # The broad patterns come after the outputs that they were folded into.
                replaced = slice(None if layer is self.policy.heads[0] else outputs)
                layer.weight[replaced], layer.bias[replaced] = 0, 0
                layer.weight[:outputs, :inputs] = torch.from_numpy(old.weights)
                layer.bias[:outputs] = torch.from_numpy(old.bias[:, 0])

    def logits(self, trunk: Tensor, slots: Tensor, winners: Tensor) -> Tensor:
        """For these slots only. `winners` is `Sight.winners`, for those of them that it covers."""
        patterns = self.patterns[torch.cat([slots, slots[: winners.shape[1]] + self.slots])]
        head = self.policy.heads[0]
        outputs = linear(trunk.float(), patterns @ head.weight, patterns @ head.bias)
        may_win, others, bonus = outputs.split(
            [winners.shape[1], len(slots) - winners.shape[1], winners.shape[1]], 1
        )
        return torch.cat([may_win + bonus * winners, others], dim=1)

    def beliefs(self, trunk: Tensor, places: Tensor) -> Tensor:
        head = self.policy.heads[1]
        return linear(trunk.float(), head.weight[places], head.bias[places])

    @torch.no_grad()
    def export(self, path: Path) -> None:
        """Each weight becomes a byte, with a scale for each output."""
        stored = {}
        for name, layer in self.named_modules():
            if isinstance(layer, nn.Linear):
                weights, bias = layer.weight, layer.bias
                if layer is self.policy.heads[0]:
                    weights, bias = self.patterns @ weights, self.patterns @ bias
                scale = weights.abs().amax(1).clamp(min=1e-9) / 127
                stored[name] = (weights / scale[:, None]).round().to(torch.int8).numpy()
                stored[name + ".scale"] = torch.stack([scale, bias]).numpy()
        np.savez_compressed(path, **stored)
