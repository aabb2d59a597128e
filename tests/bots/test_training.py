"""Training, where PyTorch is installed: it runs, resumes, and exports what it trained."""

import json

import numpy as np
import pytest

from upcard.bots.net.network import Network

torch = pytest.importorskip("torch")
from training import networks, run  # noqa: E402


def test_exported_weights_compute_what_was_trained(tmp_path):
    torch.manual_seed(0)
    trained = networks.Networks(seen=24, hidden=16, styles=8, slots=5, seats=2, width=32)
    torch.nn.init.normal_(trained.judge.heads[0].weight)
    trained.export(tmp_path / "weights.npz")
    seen, hidden = torch.rand(7, 24), torch.rand(7, 16)
    with np.load(tmp_path / "weights.npz") as stored:
        shipped = Network(stored, "judge")(seen.numpy().T, hidden.numpy().T)
    expected = trained.judge(seen, hidden).detach().numpy().T
    assert np.abs(shipped - expected).max() < 0.05 * np.abs(expected).max()


@pytest.mark.parametrize("game", ["oh-hell", "five-hundred"])
def test_a_run_goes_on_from_its_checkpoint(game, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "LOG_SECONDS", 0)
    plan = run.Plan(tmp_path, seconds=1e6, sitting=0, device="cpu", deals=128, width=32, rate=0.01, seed=0)
    run.train(game, plan)
    run.train(game, plan)
    first, second = json.loads((tmp_path / f"{game}.json").read_text())
    assert second["moves"] == 2 * first["moves"]
    assert np.isfinite(list(second.values())).all()
