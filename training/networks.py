"""The networks as PyTorch trains them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from training.devices import fast_dtype
from training.dimensions import Extent, dimensions
from upcard.bots.net.weights import net_part
from upcard.bots.training.curriculum import curriculum

SMALL_WIDTH = 160
LARGE_WIDTH = 384
_ODDS_WIDTH = 32


class Shape(NamedTuple):
    """The units in a layer and the residual blocks, of the policy and then of the critic."""

    width: int
    blocks: int
    critic_width: int
    critic_blocks: int

    @classmethod
    def of(cls, width: int) -> "Shape":
        """The shape of this width, in the proportions of the shipped networks, small or large."""
        return cls(width, 2, width * 4 // 5, 1) if width <= SMALL_WIDTH else cls(width, 3, width * 2 // 3, 2)


class Layers(NamedTuple):
    """The twin of `upcard.bots.net.network.Network`, with a row for each position."""

    entries: Sequence[Tensor]
    body: Sequence[Tensor]
    biases: Sequence[Tensor]  # The entries share the first, and the rest are the body's.
    heads: Sequence[Tensor]
    head_biases: Sequence[Tensor]

    def trunk(self, *inputs: Tensor) -> Tensor:
        state = linear(inputs[0], self.entries[0], self.biases[0])
        for more, entry in zip(inputs[1:], self.entries[1:], strict=True):
            state = torch.addmm(state, more, entry.T)
        for first in range(0, len(self.body), 2):
            inner = linear(state.relu(), self.body[first], self.biases[first + 1]).relu_()
            state = state + linear(inner, self.body[first + 1], self.biases[first + 2])
        return state.relu()

    def head(self, trunk: Tensor, index: int = 0) -> Tensor:
        return linear(trunk.float(), self.heads[index], self.head_biases[index])

    def __call__(self, *inputs: Tensor) -> Tensor:
        return self.head(self.trunk(*inputs))


class Network(nn.Module):
    """A residual network. Each block and head starts at zero, so adding one changes no output."""

    patterns: Tensor | None

    def __init__(self, inputs: Sequence[Extent], width: int, blocks: int, outputs: Sequence[Extent]) -> None:
        super().__init__()
        self.inputs, self.outputs = inputs, outputs
        self.entries = nn.ParameterList(0.06 * torch.randn(width, size.padded) for size in inputs)
        # The body is one tensor, so that Muon takes all its layers at once.
        self.body = nn.Parameter(torch.randn(2 * blocks, width, width) / (3 * width) ** 0.5)
        self.body.data[1::2] = 0
        self.biases = nn.Parameter(torch.zeros(1 + 2 * blocks, width))
        self.heads = nn.ParameterList(torch.zeros(size.padded, width) for size in outputs)
        self.head_biases = nn.ParameterList(torch.zeros(size.padded) for size in outputs)
        self.register_buffer("patterns", None)

    def add_patterns(self, patterns: Tensor) -> None:
        """Gives the first head a further unit for each column, which adds so much to each of its outputs."""
        self.patterns = patterns
        self.pattern_weights = nn.Parameter(torch.zeros(patterns.shape[1], self.body.shape[1]))
        self.pattern_biases = nn.Parameter(torch.zeros(patterns.shape[1]))

    def layers(self, dtype: torch.dtype | None = None) -> Layers:
        """The parameters as they stand, ready to compute with. The heads are always in float32."""
        dtype = dtype or fast_dtype(self.body.device)
        heads, head_biases = list(self.heads), list(self.head_biases)
        if self.patterns is not None:
            heads[0] = heads[0] + self.patterns @ self.pattern_weights
            head_biases[0] = head_biases[0] + self.patterns @ self.pattern_biases
        entries = [entry.to(dtype) for entry in self.entries]
        return Layers(
            entries, self.body.to(dtype).unbind(), self.biases.to(dtype).unbind(), heads, head_biases
        )


class Networks(nn.Module):
    """One game's networks. The critic reads the policy's last hidden layer, and the hidden cards."""

    def __init__(self, game: str, shape: Shape) -> None:
        super().__init__()
        self.game, sizes = game, dimensions(game)
        self.policy = Network([sizes.seen], shape.width, shape.blocks, [sizes.outputs, sizes.hidden])
        critic_inputs = [Extent.of(shape.width), sizes.hidden]
        self.critic = Network(critic_inputs, shape.critic_width, shape.critic_blocks, [sizes.values])
        odds_inputs = [Extent.of(sizes.odds_inputs)]
        self.odds = Network(odds_inputs, _ODDS_WIDTH, 1, [Extent.of(1)]) if sizes.odds_inputs else None

    def corrections(self, inputs: Tensor) -> Tensor:
        """The odds network's output, for inputs along the last axis."""
        assert self.odds
        return self.odds.layers(torch.float32)(inputs)[..., 0].contiguous()


def untrained(game: str, shape: Shape) -> Networks:
    """New networks, with the curriculum's biases and patterns for a start from nothing."""
    networks, first_call = Networks(game, shape), 4 * net_part(game).ENCODER.RANKS
    biases = torch.tensor(curriculum(game).call_biases())
    networks.policy.head_biases[0].data[first_call : dimensions(game).slots] = biases
    networks.policy.add_patterns(_patterns(game))
    return networks


def _patterns(game: str) -> Tensor:
    """Outputs by patterns, such as "a low trump". They let a rare choice learn from its neighbours."""
    sizes, ranks = dimensions(game), net_part(game).ENCODER.RANKS
    suits = [*range(0, 4 * ranks, ranks), *range(sizes.slots, sizes.slots + sizes.winners, ranks)]
    shapes = [(start, shape) for start in suits for shape in (np.ones(ranks), np.arange(ranks) / 4 - 1)]
    shapes += [(4 * ranks, shape) for shape in curriculum(game).call_patterns()]
    patterns = torch.zeros(sizes.outputs.padded, len(shapes))
    for column, (start, shape) in enumerate(shapes):
        patterns[start : start + len(shape), column] = torch.from_numpy(shape)
    return patterns
