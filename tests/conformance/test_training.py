"""The trainer, in every game."""

import json

import numpy as np
import pytest

from upcard.bots.net import weights


def test_training_that_is_stopped_and_run_again_ends_with_the_same_weights(listing, tmp_path, monkeypatch):
    from training import rounds, run

    monkeypatch.setattr(rounds, "RULE_SETS", 10)
    monkeypatch.setattr(run, "ROUNDS_A_REPORT", 1)
    game, plan = listing.standard.game, {"deals": 72, "round_size": 24, "width": 20}
    whole, stopped = tmp_path / "whole", tmp_path / "stopped"
    whole.mkdir(), stopped.mkdir()
    run.train(game, whole, plan, cores=2)

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(run, "print", interrupt, raising=False)
        run.train(game, stopped, plan, cores=2)
    first = dict(np.load(stopped / f"{game}.npz"))
    with pytest.raises(run.OtherPlan, match="width 20, not 40"):
        run.train(game, stopped, {"width": 40})
    run.train(game, stopped, {}, cores=2)

    expected, resumed = (dict(np.load(folder / f"{game}.npz")) for folder in (whole, stopped))
    np.testing.assert_equal(resumed, expected)
    assert not np.array_equal(first["policy.body.0"], resumed["policy.body.0"])
    log = json.loads((stopped / f"{game}.json").read_text())
    assert [row["deals"] for row in log] == [24, 48, 72]
    assert np.isfinite([value for row in log for value in row.values()]).all()
    weights.check(game, resumed)
