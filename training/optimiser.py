"""Muon for the hidden layers, which learns much more from each deal than Adam does; Adam for the rest."""

from typing import Any

import torch
from torch import Tensor, nn

ADAM_SHARE = 0.25  # Of Muon's rate.
MOMENTUM, WEIGHT_DECAY = 0.9, 0.03
_NEWTON_SCHULZ, _ITERATIONS = (3.4445, -4.7750, 2.0315), 4


def _orthogonalised(matrix: Tensor) -> Tensor:
    """About the nearest matrix whose singular values are all one."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    (a, b, c), matrix = _NEWTON_SCHULZ, matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = a * matrix + (b * gram + c * gram @ gram) @ matrix
    return matrix


class Optimiser:
    """PyTorch's own Muon works only in bfloat16. On a processor without that, it doubles training's time."""

    def __init__(self, module: nn.Module) -> None:
        self.module = module
        self.hidden = {n: w for n, w in module.named_parameters() if w.ndim == 2 and ".heads." not in n}
        self.momenta = {name: torch.zeros_like(weights) for name, weights in self.hidden.items()}
        others = [weights for name, weights in module.named_parameters() if name not in self.hidden]
        self.adam = torch.optim.Adam(others, betas=(0.9, 0.99), fused=True)

    def descend(self, loss: Tensor, rate: float) -> None:
        self.module.zero_grad()
        loss.backward()
        self.adam.param_groups[0]["lr"] = ADAM_SHARE * rate
        self.adam.step()
        with torch.no_grad():
            for name, weights in self.hidden.items():
                assert weights.grad is not None
                momentum = self.momenta[name].lerp_(weights.grad, 1 - MOMENTUM)
                step = _orthogonalised(weights.grad.lerp(momentum, MOMENTUM))
                weights.mul_(1 - rate * WEIGHT_DECAY)
                weights.sub_(rate * max(1, len(weights) / weights.shape[1]) ** 0.5 * step)

    def state_dict(self) -> dict[str, Any]:
        return {"adam": self.adam.state_dict(), "momenta": self.momenta}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.adam.load_state_dict(state["adam"])
        for name, momentum in state["momenta"].items():
            self.momenta[name].copy_(momentum)
