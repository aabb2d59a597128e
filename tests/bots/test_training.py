"""Training, where PyTorch is installed: it runs, resumes, and exports what it trained."""

import json

import numpy as np
import pytest

from tests.bots.batches import fresh_deals
from upcard.bots.net import mind
from upcard.bots.net.network import Network, shipped

torch = pytest.importorskip("torch")
from training import networks, run, selfplay  # noqa: E402

games = pytest.mark.parametrize("game", ["oh-hell", "five-hundred"])


def mid_deal(game):
    batch = fresh_deals(game, 40)
    for _ in range(15):
        batch = batch.step(mind.best_actions(batch))
    return mind.look(batch.take(np.flatnonzero(~batch.done)))


def play_with(trained, folder, monkeypatch):
    trained.export(folder / "weights.npz")
    stored = dict(np.load(folder / "weights.npz"))
    monkeypatch.setattr(mind, "network", lambda game, name: Network(stored, name))


@games
def test_the_product_computes_what_was_trained(game, tmp_path, monkeypatch):
    torch.manual_seed(0)
    sight = mid_deal(game)
    trained = networks.Networks(type(sight), len(sight.sheet.layout()), 160)
    torch.nn.init.normal_(trained.policy.heads[0].weight, std=0.3)
    play_with(trained, tmp_path, monkeypatch)

    hidden = sight.hidden()
    arrays = {"seen": sight.sheet.words(), "hidden": hidden.words(), "around": sight.around}
    arrays |= {"open": sight.open(), "winners": sight.winners()}
    reading = selfplay.read(trained, selfplay.Choices(sight.sheet.layout(), hidden.layout(), arrays))
    expected = reading.log_chances.exp().detach().numpy().T
    assert expected.max(axis=0).std() > 0.1
    assert np.abs(mind.probabilities(sight)[reading.slots] - expected).max() < 0.05


@games
def test_wider_networks_take_over_the_shipped_ones_unchanged(game, tmp_path, monkeypatch):
    torch.manual_seed(0)
    sight, stored = mid_deal(game), shipped(game)
    chances, worth = mind.probabilities(sight), mind.judge(sight.batch).worth
    width, seen = stored["policy.entries.0"].shape
    wider = networks.Networks(type(sight), seen, width + 40)
    wider.take_over(stored)
    play_with(wider, tmp_path, monkeypatch)
    assert mind.probabilities(sight) == pytest.approx(chances, abs=1e-3)
    assert mind.judge(sight.batch).worth == pytest.approx(worth, abs=1e-3)


@games
def test_a_run_goes_on_from_its_checkpoint(game, tmp_path):
    run.train(game, run.Plan(tmp_path, seconds=0.001, deals=40, rate=0.01, seed=0))
    [first] = json.loads((tmp_path / f"{game}.json").read_text())
    run.train(game, run.Plan(tmp_path, seconds=first["seconds"] + 0.001, deals=40, rate=0.01, seed=0))
    *earlier, last = json.loads((tmp_path / f"{game}.json").read_text())
    assert earlier == [first]
    assert last["deals"] > first["deals"]
    assert np.isfinite(list(last.values())).all()
