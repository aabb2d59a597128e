"""From the trainer's networks to the product's weight files, and back."""

import re
from ast import literal_eval
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from training.networks import Networks
from upcard.bots.net.network import Layer
from upcard.bots.net.weights import inputs_of, net_part, stamp, trained_on
from upcard.bots.sim.arrays import Array


def _layers(networks: Networks) -> Iterator[tuple[str, nn.Linear]]:
    return ((name, layer) for name, layer in networks.named_modules() if isinstance(layer, nn.Linear))


@torch.no_grad()
def export(networks: Networks, path: Path) -> None:
    """Each weight becomes a byte, with a scale for each output."""
    stored: dict[str, Any] = stamp(networks.game)
    for name, layer in _layers(networks):
        weights: Tensor = layer.weight
        bias: Tensor = layer.bias
        if layer is networks.choice_head:
            weights, bias = networks.patterns @ weights, networks.patterns @ bias
        scale = weights.abs().amax(1).clamp(min=1e-9) / 127
        stored[name] = (weights / scale[:, None]).round().to(torch.int8).cpu().numpy()
        stored[name + ".scale"] = torch.stack([scale, bias]).cpu().numpy()
    np.savez_compressed(path, **stored)


def _input_names(features: Sequence[str], seats: int) -> list[str]:
    """A name for each of the policy's inputs, from the lines of `inputs_of`."""
    blocks: dict[str, list[str]] = {"table": [], "seat": []}
    for line in takewhile(lambda line: not line.startswith("seat.hidden"), features):
        [(block, rows, bits)] = re.findall(r"^(\w+)\..*: (\d+) × (?:bits (.*)|number.*)$", line)
        shifts = literal_eval(bits or "1")
        size = int(rows) * (shifts if isinstance(shifts, int) else len(shifts))
        blocks[block] += [f"{line}, input {number}" for number in range(size)]
    return blocks["table"] + [f"{name}, seat {seat}" for seat in range(seats) for name in blocks["seat"]]


def _for_todays_inputs(game: str, stored: Mapping[str, Array], weights: Array) -> Array:
    """The policy's first layer, in which an input that has been added since has no weight."""
    seats = net_part(game).ENCODER.MOST_SEATS
    then = {name: column for column, name in enumerate(_input_names(trained_on(stored), seats))}
    columns = [then.get(name, len(then)) for name in _input_names(inputs_of(game), seats)]
    return np.pad(weights, ((0, 0), (0, 1)))[:, columns]


@torch.no_grad()
def take_over(networks: Networks, stored: Mapping[str, Array]) -> None:
    """From an export, as wide or narrower. Nothing listens to new units or inputs, so no output changes."""
    for name, layer in _layers(networks):
        if name not in stored:
            layer.weight[:], layer.bias[:] = 0, 0
            continue
        old = Layer(stored, name)
        first = layer is networks.policy.entries[0]
        weights = _for_todays_inputs(networks.game, stored, old.weights) if first else old.weights
        outputs, inputs = weights.shape
        # The broad patterns come after the outputs that they were folded into.
        replaced = slice(None if layer is networks.choice_head else outputs)
        layer.weight[replaced], layer.bias[replaced] = 0, 0
        layer.weight[:outputs, :inputs] = torch.from_numpy(weights)
        layer.bias[:outputs] = torch.from_numpy(old.bias[:, 0])


def restored(game: str, stored: Mapping[str, Array]) -> Networks:
    networks = Networks(game, width=len(stored["policy.entries.0"]))
    take_over(networks, stored)
    return networks
