"""The networks as PyTorch trains them, and their export to the product's weight files."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from training.tensors import padded
from upcard.bots.net.goal import ODDS_INPUTS

# The networks that ship, and the largest whole number that stands for a weight in each.
SHIPPED = {"policy": 63, "quick": 127, "judge": 63, "odds": 127}


class Network(nn.Module):
    """The twin of `upcard.bots.net.network.Network`, with a row for each position."""

    def __init__(self, inputs: Sequence[int], width: int, blocks: int, heads: Sequence[int]) -> None:
        super().__init__()
        self.entries = nn.ModuleList(nn.Linear(size, width) for size in inputs)
        self.body = nn.ModuleList(nn.Linear(width, width) for _ in range(2 * blocks))
        self.heads = nn.ModuleList(nn.Linear(width, padded(size)) for size in heads)
        for layer in self.entries:
            nn.init.normal_(layer.weight, std=0.06)
        for layer in self.heads:
            nn.init.normal_(layer.weight, std=0.001)
            nn.init.zeros_(layer.bias)

    def trunk(self, *inputs: Tensor) -> Tensor:
        half = inputs[0].dtype == torch.bfloat16
        with torch.autocast(inputs[0].device.type, torch.bfloat16, enabled=half, cache_enabled=False):
            state = self.entries[0](inputs[0])
            for entry, more in zip(self.entries[1:], inputs[1:], strict=True):
                state = state + entry(more)
            for index in range(0, len(self.body), 2):
                state = state + self.body[index + 1](self.body[index](state.relu()).relu_())
        return state.relu().float()

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.heads[0](self.trunk(*inputs))


class Networks(nn.Module):
    """All of one game's networks. The critic is told which seats aren't the learner's, and never ships."""

    def __init__(self, seen: int, hidden: int, styles: int, slots: int, seats: int, width: int) -> None:
        super().__init__()
        self.policy = Network([seen], width, 2, [slots, hidden])
        self.critic = Network([seen, hidden, styles], padded(width * 4 // 3), 2, [3 * seats])
        self.quick = Network([seen], min(width // 2, 128), 1, [slots])
        self.judge = Network([seen, hidden], min(width // 2, 176), 1, [3 * seats])
        self.odds = Network([ODDS_INPUTS], 32, 1, [1])

    def export(self, path: Path) -> None:
        stored = {}
        for name, layer in self.named_modules():
            if isinstance(layer, nn.Linear) and (steps := SHIPPED.get(name.split(".")[0])):
                weights, bias = (part.detach().cpu().numpy() for part in (layer.weight, layer.bias))
                scale = np.maximum(np.abs(weights).max(axis=1), 1e-9) / steps
                stored[name] = np.rint(weights / scale[:, None]).astype(np.int8)
                stored[name + ".scale"] = np.stack([scale, bias]).astype(np.float32)
        np.savez_compressed(path, **stored)
