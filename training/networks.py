"""The networks as PyTorch trains them."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from upcard.bots.net.encoder import Encoder
from upcard.bots.net.features import Layout
from upcard.bots.net.weights import first_position, net_part
from upcard.bots.sim.arrays import Array
from upcard.bots.training.curriculum import curriculum

# Twice as quick, where the processor has the instructions for it.
CPU_NUMBERS = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
_CACHED = 512  # Positions whose inputs fit the processor's cache.


class Inputs(NamedTuple):
    """A row for each position, holding only the inputs that aren't zero in all of them.

    Zeros pad it both ways to one of a few shapes, since PyTorch compiles a kernel for each new one.
    """

    columns: Tensor
    values: Tensor

    @classmethod
    def spread(cls, layout: Layout, words: Array, device: torch.device) -> "Inputs":
        """`Layout.spread`, done on the device, since the words are far smaller than the inputs."""
        used = np.flatnonzero(layout.spread(np.bitwise_or.reduce(words, axis=1, keepdims=True)))
        word, shift, mask, scale = (torch.from_numpy(each[used]).to(device) for each in vars(layout).values())
        count, packed, on_cpu = words.shape[1], torch.from_numpy(words).to(device), device.type == "cpu"
        shape = (len(used) + -len(used) % 32, count + -count % 256)
        values = torch.zeros(shape, dtype=CPU_NUMBERS if on_cpu else torch.float32, device=device)
        at_a_time = _CACHED if on_cpu else count
        for start in range(0, count, at_a_time):
            some = slice(start, min(start + at_a_time, count))
            bits = packed[:, some].index_select(0, word).bitwise_right_shift_(shift).bitwise_and_(mask)
            values[: len(used), some] = bits
        values[: len(used)] *= scale
        return cls(torch.from_numpy(np.pad(used, (0, -len(used) % 32))).to(device), values.T)


def _apply(module: nn.Module, inputs: Tensor | Inputs) -> Tensor:
    layer = cast(nn.Linear, module)
    if isinstance(inputs, Inputs):
        values, weights = inputs.values, layer.weight.index_select(1, inputs.columns)
    else:
        values, weights = inputs, layer.weight
    return linear(values, weights.to(values.dtype), layer.bias.to(values.dtype))


class Network(nn.Module):
    """The twin of `upcard.bots.net.network.Network`, with a row for each position."""

    def __init__(self, inputs: Sequence[int], width: int, blocks: int, heads: Sequence[int]) -> None:
        super().__init__()
        self.entries = nn.ModuleList(nn.Linear(size, width) for size in inputs)
        self.body = nn.ModuleList(nn.Linear(width, width) for _ in range(2 * blocks))
        self.heads = nn.ModuleList(nn.Linear(width, size) for size in heads)
        for entry in self.entries:
            nn.init.normal_(cast(nn.Linear, entry).weight, std=0.06)
        for head in map(self.head, range(len(heads))):
            nn.init.normal_(head.weight, std=0.001)
            nn.init.zeros_(head.bias)

    def head(self, index: int) -> nn.Linear:
        return cast(nn.Linear, self.heads[index])

    def trunk(self, *inputs: Tensor | Inputs) -> Tensor:
        state = _apply(self.entries[0], inputs[0])
        for entry, more in zip(list(self.entries)[1:], inputs[1:], strict=True):
            state = state + _apply(entry, more)
        for index in range(0, len(self.body), 2):
            state = state + _apply(self.body[index + 1], _apply(self.body[index], state.relu()).relu_())
        return state.relu()

    def forward(self, *inputs: Tensor | Inputs) -> Tensor:
        return self.heads[0](self.trunk(*inputs).float())


def _patterns(encoder: type[Encoder], of_calls: list[Array]) -> Tensor:
    """The policy's outputs by the shapes it may give them: each alone, and broad ones like "a low trump".

    The broad ones let a rare card or bid learn from its neighbours. Export folds them into the last layer.
    """
    ranks, slots = encoder.RANKS, encoder.slots()
    outputs = slots + 2 * ranks
    shapes = [
        (start, shape)
        for start in (*range(0, 4 * ranks, ranks), slots, slots + ranks)
        for shape in (np.ones(ranks), np.arange(ranks) / 4 - 1)
    ]
    shapes += [(4 * ranks, shape) for shape in of_calls]
    patterns = torch.zeros(outputs, len(shapes))
    for column, (start, shape) in enumerate(shapes):
        patterns[start : start + len(shape), column] = torch.from_numpy(shape)
    return torch.cat([torch.eye(outputs), patterns], dim=1)


class Networks(nn.Module):
    """One game's networks. The critic reads the policy's last hidden layer, and the hidden cards."""

    patterns: Tensor

    def __init__(self, game: str, width: int) -> None:
        super().__init__()
        self.game, encoder, odds_inputs = game, net_part(game).ENCODER, net_part(game).OBJECTIVE.ODDS_INPUTS
        seats, self.slots, position = encoder.MOST_SEATS, encoder.slots(), first_position(game)
        seen, hidden = position.features.size(seats), position.hidden().size(seats - 1)
        self.register_buffer("patterns", _patterns(encoder, curriculum(game).call_patterns()))
        self.policy = Network([seen], width, 2, [self.patterns.shape[1], hidden])
        self.critic = Network([width, hidden], width * 4 // 5, 1, [3 * seats])
        self.odds = Network([odds_inputs], 32, 1, [1]) if odds_inputs else None
        self.choice_head.bias.data[4 * encoder.RANKS : self.slots] = torch.tensor(
            curriculum(game).call_biases()
        )

    @property
    def choice_head(self) -> nn.Linear:
        return self.policy.head(0)

    def tensor(self, array: Array) -> Tensor:
        return torch.from_numpy(np.ascontiguousarray(array)).to(self.patterns.device)

    def inputs(self, layout: Layout, words: Array) -> Inputs:
        return Inputs.spread(layout, words, self.patterns.device)

    @torch.no_grad()
    def correction(self, inputs: Array) -> Array:
        """The `Odds` that an objective asks for."""
        assert self.odds
        return self.odds(self.tensor(inputs).T).T.cpu().numpy()

    def logits(self, trunk: Tensor, slots: Tensor, winners: Tensor) -> Tensor:
        """For these slots only. `winners` is `Encoder.winners`, for those of them that it covers."""
        patterns = self.patterns[torch.cat([slots, slots[: winners.shape[1]] + self.slots])]
        head = self.choice_head
        outputs = linear(trunk.float(), patterns @ head.weight, patterns @ head.bias)
        may_win, others, bonus = outputs.split(
            [winners.shape[1], len(slots) - winners.shape[1], winners.shape[1]], 1
        )
        return torch.cat([may_win + bonus * winners, others], dim=1)

    def beliefs(self, trunk: Tensor, places: Tensor) -> Tensor:
        head = self.policy.head(1)
        return linear(trunk.float(), head.weight[places], head.bias[places])
