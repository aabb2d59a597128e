"""The trainer's networks and the product's are twins. The conformance suite runs the training itself."""

import numpy as np
import pytest

from tests.bots.batches import fresh_deals, played
from upcard.bots.net import inference, weights
from upcard.bots.net.network import Network
from upcard.catalog import STANDARD

pytestmark = pytest.mark.parametrize("game", STANDARD)


@pytest.fixture
def torch():
    """Imported only by the worker that needs it, as it takes seconds."""
    import torch

    torch.manual_seed(0)
    return torch


def mid_deal(game):
    batch = played(fresh_deals(STANDARD[game], 40), 15)
    return inference.encode(batch.take(np.flatnonzero(~batch.done)))


def play_with(trained, folder, monkeypatch):
    from training.weights import export

    export(trained, folder / "weights.npz")
    exported = Network.all_in(dict(np.load(folder / "weights.npz")))
    monkeypatch.setattr(weights, "networks", lambda game, size: exported)


def test_the_product_computes_what_was_trained(game, torch, tmp_path, monkeypatch):
    from training import experience, networks

    encoder = mid_deal(game)
    trained = networks.Networks(game, 160)
    torch.nn.init.normal_(trained.choice_head.weight, std=0.15)
    play_with(trained, tmp_path, monkeypatch)

    outputs = experience.policy_of(trained, experience.Experience.of(encoder))
    expected = outputs.log_chances.exp().detach().numpy().T
    assert expected.max(axis=0).std() > 0.1
    assert np.abs(inference.probabilities(encoder)[outputs.slots] - expected).max() < 0.05


def test_wider_networks_take_over_the_shipped_ones_unchanged(game, torch, tmp_path, monkeypatch):
    from training.networks import Networks
    from training.weights import take_over

    encoder, stored = mid_deal(game), weights.shipped(game)
    chances, worth = inference.probabilities(encoder), inference.critic(encoder.batch).worth
    wider = Networks(game, len(stored["policy.entries.0"]) + 40)
    take_over(wider, stored)
    play_with(wider, tmp_path, monkeypatch)
    assert inference.probabilities(encoder) == pytest.approx(chances, abs=1e-3)
    assert inference.critic(encoder.batch).worth == pytest.approx(worth, abs=1e-3)


def test_the_exam_tells_a_trained_player_from_an_untrained_one_and_not_from_itself(game, torch):
    from training.exam import Exam
    from training.networks import Networks
    from training.weights import restored

    exam, shipped = Exam(game, 400), restored(game, weights.shipped(game))
    assert exam.sit(shipped, shipped).points.mean == pytest.approx(0, abs=1e-4)
    behind = exam.sit(Networks(game, 20), shipped).points
    assert behind.mean < -3 * behind.error
