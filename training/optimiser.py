"""Muon for the hidden layers, which learns much more from each deal than Adam does; Adam for the rest."""

from typing import Any

import torch
from torch import Tensor

from training.devices import fast_dtype
from training.networks import Networks

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.03
_ADAM_SCALE = 40  # Adam's rate is Muon's times this, over the policy's width.
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
_ITERATIONS = 5


def _orthogonalised(matrices: Tensor) -> Tensor:
    """For each matrix, about the nearest one whose singular values are all one."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonalised(matrices.mT).mT
    a, b, c = _NEWTON_SCHULZ
    norms = matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-12)
    matrices = (matrices / norms).to(fast_dtype(matrices.device))
    for _ in range(_ITERATIONS):
        gram = matrices @ matrices.mT
        matrices = torch.baddbmm(matrices, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), matrices, beta=a)
    return matrices


class Optimiser:
    """It steps the policy and the critic. Its rates are tensors, so a CUDA graph can hold a whole step."""

    def __init__(self, networks: Networks) -> None:
        both, body = (networks.policy, networks.critic), networks.policy.body
        self._parameters = [weights for network in both for weights in network.parameters()]
        self._hidden = [weights for network in both for weights in (*network.entries, network.body)]
        self._momenta = [torch.zeros_like(weights) for weights in self._hidden]
        self._rate, self._adam_rate = (torch.zeros((), device=body.device) for _ in range(2))
        self._adam_share = _ADAM_SCALE / body.shape[1]
        others = [
            weights for weights in self._parameters if not any(weights is each for each in self._hidden)
        ]
        self._adam = torch.optim.Adam(
            others, self._adam_rate, (0.9, 0.99), fused=True, capturable=body.is_cuda
        )

    def set_rate(self, rate: float) -> None:
        self._rate.fill_(rate)
        self._adam_rate.fill_(rate * self._adam_share)

    def step(self, loss: Tensor) -> None:
        for weights, gradient in zip(
            self._parameters, torch.autograd.grad(loss, self._parameters), strict=True
        ):
            weights.grad = gradient.contiguous()
        self._adam.step()
        with torch.no_grad():
            for weights, momentum in zip(self._hidden, self._momenta, strict=True):
                assert weights.grad is not None
                nesterov = weights.grad.lerp(momentum.lerp_(weights.grad, 1 - _MOMENTUM), _MOMENTUM)
                update = _orthogonalised(nesterov.view(-1, *weights.shape[-2:])).reshape(weights.shape)
                weights.sub_(self._rate * (_WEIGHT_DECAY * weights + update))

    def state_dict(self) -> dict[str, Any]:
        return {"adam": self._adam.state_dict()["state"], "momenta": self._momenta}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._adam.load_state_dict(self._adam.state_dict() | {"state": state["adam"]})
        self._adam.param_groups[0]["lr"] = self._adam_rate  # Loading put a copy in its place.
        for momentum, saved in zip(self._momenta, state["momenta"], strict=True):
            momentum.copy_(saved)
