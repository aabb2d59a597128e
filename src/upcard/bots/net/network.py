"""Running a network with NumPy."""

from collections.abc import Mapping

import numpy as np

from upcard.bots.net.kernel import Kernel
from upcard.bots.sim.arrays import Array, floats


class Layer:
    """A linear layer. Its weights are stored as whole numbers, with a scale and a bias for each output."""

    def __init__(self, stored: Mapping[str, Array], name: str) -> None:
        scale, self.bias = floats(stored[name + ".scale"])[:, :, None]
        self.weights = floats(stored[name]) * scale
        self._in_browser = Kernel(self.weights, self.bias) if Kernel.available() else None

    def __call__(self, inputs: Array) -> Array:
        """Inputs missing from the end, those of empty seats, count as zero."""
        if self._in_browser:
            return self._in_browser(inputs)
        outputs = self.weights[:, : len(inputs)] @ inputs
        outputs += self.bias
        return outputs


class Network:
    """A residual network: a layer for each input, summed; blocks of two layers; and a layer for each head.

    Inputs and outputs have a column for each position.
    """

    def __init__(self, stored: Mapping[str, Array], name: str) -> None:
        def layers(part: str) -> list[Layer]:
            count = sum(key.startswith(f"{name}.{part}.") and key.endswith(".scale") for key in stored)
            return [Layer(stored, f"{name}.{part}.{index}") for index in range(count)]

        self.entries, self.body, self.heads = layers("entries"), layers("body"), layers("heads")

    @classmethod
    def all_in(cls, stored: Mapping[str, Array]) -> dict[str, "Network"]:
        return {name: cls(stored, name) for name in {key.partition(".")[0] for key in stored if "." in key}}

    def __call__(self, *inputs: Array, head: int = 0) -> Array:
        return self.heads[head](self.trunk(*inputs))

    def trunk(self, *inputs: Array) -> Array:
        state = self.entries[0](inputs[0])
        for entry, more in zip(self.entries[1:], inputs[1:], strict=True):
            state += entry(more)
        for first, second in zip(self.body[::2], self.body[1::2], strict=True):
            state += second(np.maximum(first(np.maximum(state, 0)), 0))
        return np.asarray(np.maximum(state, 0))
