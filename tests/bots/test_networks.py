"""The shipped networks: their size, and that each says something true."""

from dataclasses import replace
from importlib.resources import files

import numpy as np
import pytest

import upcard
from tests.bots.batches import fresh_deals
from tests.support import after, five_hundred
from upcard.bots.net import mind
from upcard.bots.sim import views
from upcard.bots.sim.bits import NUMBER

games = pytest.mark.parametrize("game", ["oh-hell", "five-hundred"])


def played(batch, steps):
    for _ in range(steps):
        batch = batch.step(mind.best_actions(batch))
    return batch


def test_all_the_weights_fit_their_budget():
    weights = [path for path in (files("upcard.bots") / "weights").iterdir() if path.name.endswith(".npz")]
    assert len(weights) == 2
    assert sum(len(path.read_bytes()) for path in weights) <= 2_500_000


@games
def test_empty_seats_add_only_zeros_to_the_inputs(game):
    """So the network's first layer can be cut to the seats at the table."""
    batch = played(fresh_deals(game, 50), 16)
    by_seat = {name: array for name, array in batch.arrays().items() if array.ndim == 2}
    wide = replace(batch, **{name: np.pad(array, ((0, 2), (0, 0))) for name, array in by_seat.items()})
    few, many = (mind.look(b).sheet.inputs()[:, ~batch.done] for b in (batch, wide))
    assert np.array_equal(many[: len(few)], few)
    assert not many[len(few) :].any()


@games
def test_the_judge_foresees_how_deals_end(game):
    batch = played(fresh_deals(game, 300), 14)
    batch = batch.take(np.flatnonzero(~batch.done))
    foreseen, outcome = mind.judge(batch), mind.outcome(played(batch, 60))
    for guess, truth in zip(foreseen, outcome, strict=True):
        assert np.corrcoef(guess.ravel(), truth.ravel())[0, 1] > 0.5
    assert np.allclose(outcome.chance.sum(axis=0), 1 if game == "oh-hell" else 2, atol=1e-4)


def test_a_bid_tells_who_holds_that_suits_top_cards():
    game = after(five_hundred("JH JD", "5S 6S 7S 8S 9S 5C 6C 7C 8C 9C"), "7H")
    held = mind.beliefs(views.position(game.view(1)))
    assert held[0, NUMBER["JH"]] > 1.3 * held[2, NUMBER["JH"]]
    assert not held[:, NUMBER["5S"]].any()


def test_a_sound_bid_is_likely_and_a_silly_one_is_not():
    game = upcard.new_game(schedule=(2,) * 9, dealer=3, deals=["AS KS | 4C 5C | 9H TH | 2D 2H | 7S"])
    sight = mind.look(views.position(game.view(0)))
    sound, silly = (
        sight.slot(np.array([views.number(game.view(0), bid)], dtype=np.int64))[0] for bid in "20"
    )
    assert mind.probabilities(sight)[sound, 0] > 0.9
    assert mind.probabilities(sight)[silly, 0] < 0.01
