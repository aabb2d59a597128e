"""Muon for the hidden matrices and Adam for the rest, with a rate that a recorded graph can still change.

PyTorch's own Muon treats one matrix at a time, which would take longer than the gradient does.
"""

from collections import defaultdict

import torch
from torch import Tensor, nn

MOMENTUM = 0.95
DECAY = 0.03
ADAM_SHARE = 0.3  # Of Muon's rate.


def _orthogonal(matrices: Tensor) -> Tensor:
    """Newton–Schulz steps that take every singular value close to one."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    if matrices.is_cuda:
        matrices = matrices.bfloat16()
    for _ in range(5):
        gram = matrices @ matrices.mT
        terms = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrices = torch.baddbmm(matrices, terms, matrices, beta=3.4445)
    return matrices.float()


class Optimiser:
    def __init__(self, module: nn.Module, device: torch.device) -> None:
        self.module = module
        self.rate, self._adam_rate = torch.zeros((), device=device), torch.zeros((), device=device)
        by_shape, others = defaultdict(list), []
        for name, weights in module.named_parameters():
            if weights.ndim == 2 and ".heads." not in f".{name}" and len(weights) <= weights.shape[1]:
                by_shape[weights.shape].append(weights)
            else:
                others.append(weights)
        self.groups = [(group, torch.stack(group).detach() * 0) for group in by_shape.values()]
        self.adam = torch.optim.Adam(
            others, lr=self._adam_rate, betas=(0.9, 0.99), fused=True, capturable=device.type == "cuda"
        )

    def set_rate(self, rate: float) -> None:
        self.rate.fill_(rate)
        self._adam_rate.fill_(ADAM_SHARE * rate)

    def descend(self, loss: Tensor) -> None:
        self.module.zero_grad()
        loss.backward()
        self.adam.step()
        with torch.no_grad():
            for group, momentum in self.groups:
                gradient = torch.stack([weights.grad for weights in group])
                momentum.lerp_(gradient, 1 - MOMENTUM)
                steps = (
                    _orthogonal(gradient.lerp(momentum, MOMENTUM)) + DECAY * torch.stack(group)
                ) * self.rate
                for weights, step in zip(group, steps, strict=True):
                    weights.sub_(step)
