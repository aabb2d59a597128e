"""The networks' inputs and beliefs."""

import random

import numpy as np
import pytest

import upcard
from tests.bots.batches import begun, column, fresh_deals, played
from tests.support import playout
from upcard.bots.net import inference
from upcard.bots.sim import replay
from upcard.bots.sim.arrays import has_bit
from upcard.bots.sim.bits import NUMBER
from upcard.catalog import STANDARD


@pytest.mark.parametrize("game", ["oh-hell", "five-hundred"])
def test_empty_seats_add_only_zeros_to_the_inputs(game):
    """So the network's first layer can be cut to the seats at the table."""
    batch = played(fresh_deals(STANDARD[game], 50), 16)
    by_seat = {name: array for name, array in batch.arrays().items() if array.ndim == 2}
    wide = batch.but(**{name: np.pad(array, ((0, 2), (0, 0))) for name, array in by_seat.items()})
    few, many = (inference.encode(b).features.inputs()[:, ~batch.done] for b in (batch, wide))
    assert np.array_equal(many[: len(few)], few)
    assert not many[len(few) :].any()


@pytest.mark.parametrize("game", STANDARD)
def test_beliefs_put_each_card_where_the_network_says_that_it_is(game, monkeypatch):
    """The network is replaced by one that gives the answer on which the real one is trained."""
    for state in list(playout(upcard.new_game(game, seed=1), random.Random(1), deals=1))[:-1:3]:
        view, batch = state.view(state.turn), begun(state.deal)
        for _, action in state.deal.moves:
            batch = batch.step(column(batch.number(action)))
        logits = 20 * inference.encode(batch).hidden().inputs() - 10
        monkeypatch.setattr(inference, "_network", lambda *_, logits=logits: lambda inputs, head: logits)
        held = inference.beliefs(replay.position(view))
        for card in view.unseen():
            holders = [seat for seat, hand in enumerate(batch.hands[:, 0]) if has_bit(hand, NUMBER[card])]
            assert np.flatnonzero(held[:, NUMBER[card]] > 0.5).tolist() == holders
        assert not held[:, [NUMBER[card] for card in view.hand if card != "JK"]].any()
