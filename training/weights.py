"""Converts the trainer's networks to the product's weights files, and back."""

import re
from ast import literal_eval
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import TypeAlias

import numpy as np
import torch
from torch import Tensor

from training.dimensions import dimensions
from training.networks import Network, Networks, Shape
from upcard.bots.net.network import Layer
from upcard.bots.net.weights import WrongWeights, inputs_of, stamp, trained_on
from upcard.bots.sim.arrays import Array

Stored: TypeAlias = Mapping[str, Array]
"""The contents of a weights file."""


def _layers(networks: Networks) -> Iterator[tuple[str, Tensor, Tensor]]:
    """Each layer's name in a file, and views of its weights and its bias without their padding."""
    for name, network in networks.named_children():
        assert isinstance(network, Network)
        layers = network.layers(torch.float32)
        for index, (size, _) in enumerate(network.inputs):
            bias = torch.zeros_like(layers.biases[0]) if index else layers.biases[0]
            yield f"{name}.entries.{index}", layers.entries[index][:, :size], bias
        for index, weights in enumerate(layers.body):
            yield f"{name}.body.{index}", weights, layers.biases[1 + index]
        for index, (size, _) in enumerate(network.outputs):
            yield f"{name}.heads.{index}", layers.heads[index][:size], layers.head_biases[index][:size]


@torch.no_grad()
def export(networks: Networks) -> Stored:
    """Each weight becomes a byte, with a scale for each output."""
    stored = stamp(networks.game)
    for name, weights, bias in _layers(networks):
        scale = weights.abs().amax(1).clamp(min=1e-9) / 127
        stored[name] = (weights / scale[:, None]).round().to(torch.int8).cpu().numpy()
        stored[name + ".scale"] = torch.stack([scale, bias]).cpu().numpy()
    return stored


def shape_of(stored: Stored) -> Shape:
    def width_and_blocks(network: str) -> tuple[int, int]:
        layers = sum(key.startswith(f"{network}.body.") and key.endswith(".scale") for key in stored)
        return len(stored[f"{network}.entries.0"]), layers // 2

    return Shape(*width_and_blocks("policy"), *width_and_blocks("critic"))


@torch.no_grad()
def restore(game: str, stored: Stored, shape: Shape | None = None) -> Networks:
    """The stored networks, in their own shape or a larger one. New units and inputs change no output."""
    _check_outputs(game, stored)
    networks = Networks(game, shape or shape_of(stored))
    for name, weights, bias in _layers(networks):
        if name not in stored:
            continue
        old = Layer(stored, name)
        values = _for_todays_inputs(game, stored, old.weights) if name == "policy.entries.0" else old.weights
        outputs, inputs = values.shape
        weights[:outputs] = 0
        weights[:outputs, :inputs] = torch.from_numpy(values)
        shared_bias = networks.critic.biases[0] if name == "critic.entries.1" else bias
        shared_bias[:outputs] += torch.from_numpy(old.bias[:, 0])
    return networks


def _check_outputs(game: str, stored: Stored) -> None:
    sizes = dimensions(game)
    outputs = [len(stored.get(name, ())) for name in ("policy.heads.0", "policy.heads.1", "critic.heads.0")]
    odds_inputs = stored["odds.entries.0"].shape[1] if "odds.entries.0" in stored else sizes.odds_inputs
    if [*outputs, odds_inputs] != [
        sizes.outputs.used,
        sizes.hidden.used,
        sizes.values.used,
        sizes.odds_inputs,
    ]:
        raise WrongWeights(f"These weights are not for {game}, or not for its choices as they are now.")


def _input_names(features: Sequence[str], seats: int) -> list[str]:
    """A name for each of the policy's inputs, from the lines of `inputs_of`."""
    blocks: dict[str, list[str]] = {"table": [], "seat": []}
    for line in takewhile(lambda line: not line.startswith("seat.hidden"), features):
        [(block, rows, bits)] = re.findall(r"^(\w+)\..*: (\d+) × (?:bits (.*)|number.*)$", line)
        shifts = literal_eval(bits or "1")
        size = int(rows) * (shifts if isinstance(shifts, int) else len(shifts))
        blocks[block] += [f"{line}, input {number}" for number in range(size)]
    return blocks["table"] + [f"{name}, seat {seat}" for seat in range(seats) for name in blocks["seat"]]


def _for_todays_inputs(game: str, stored: Stored, weights: Array) -> Array:
    """The policy's first layer, in which an input that has been added since has no weight."""
    seats = dimensions(game).most_seats
    then = {name: column for column, name in enumerate(_input_names(trained_on(stored), seats))}
    columns = [then.get(name, len(then)) for name in _input_names(inputs_of(game), seats)]
    return np.pad(weights, ((0, 0), (0, 1)))[:, columns]
