"""What a round of play leaves in the buffer."""

import numpy as np
import pytest

from upcard.bots.net import weights
from upcard.catalog import STANDARD

GAME = "spades"
SEATS = 4
DEALS = 60


@pytest.fixture
def played(cpu):
    """Half of the deals are drills, in which the novice's bids are to be imitated."""
    from training.buffer import Buffer
    from training.deals import Deals, Mix
    from training.rollout import play
    from training.tables import Tables
    from training.weights import restore

    tables, networks = Tables.under(STANDARD[GAME], cpu), restore(GAME, weights.shipped(GAME))
    deals, buffer = Deals(tables, DEALS, 0, Mix(drills=0.5)), Buffer(tables, 64 * DEALS, DEALS)
    play(buffer, [deals], networks, networks, np.random.default_rng(0), imitate=True)
    return deals, buffer, deals.results(networks)


def rows_of(deal, deals, buffer):
    """From the last."""
    from training.kernels.records import Control, RowInt

    row = int(deals.controls[Control.LAST_ROW, deal])
    while row >= 0:
        yield row
        row = int(buffer.ints[row, RowInt.PREVIOUS_ROW])


def test_only_the_bids_of_a_drill_are_demonstrated_and_a_few_moves_are_random(played):
    from training.kernels.records import Kind, RowInt

    deals, buffer, _ = played
    kinds, slots = buffer.ints[: buffer.count, [RowInt.KIND, RowInt.SLOT]].numpy().T
    is_bid = slots >= 4 * weights.net_part(GAME).ENCODER.RANKS
    in_drill = np.zeros_like(is_bid)
    in_drill[[row for deal in range(DEALS // 2) for row in rows_of(deal, deals, buffer)]] = True
    assert (kinds[is_bid & in_drill] == Kind.DEMONSTRATED).mean() > 0.5
    assert (
        Kind.SAMPLED not in kinds[is_bid & in_drill] and Kind.DEMONSTRATED not in kinds[~(is_bid & in_drill)]
    )
    assert 0.002 < (kinds[~is_bid] == Kind.RANDOM).mean() < 0.03


def test_the_targets_and_advantages_are_those_of_td_lambda(played):
    from training.kernels.records import MEASURES, Kind, RowFloat, RowInt

    deals, buffer, results = played
    values = buffer.values.numpy()[:, : MEASURES * SEATS].reshape(-1, MEASURES, SEATS)
    before, ints, floats = values.copy(), buffer.ints.numpy(), buffer.floats.numpy()
    deals.launch("returns", deals.controls, results, buffer.ints, buffer.floats, buffer.values)
    for deal in range(DEALS):
        onward = results[deal, :MEASURES].numpy()
        for row in rows_of(deal, deals, buffer):
            turn, value = ints[row, RowInt.TURN], before[row]
            target = value if ints[row, RowInt.KIND] == Kind.RANDOM else np.roll(onward, -turn, axis=1)
            advantage = target[0, 0] - value[0, 0] - floats[row, RowFloat.PENALTY]
            assert np.allclose(values[row], target, atol=1e-5)
            assert floats[row, RowFloat.ADVANTAGE] == pytest.approx(advantage, abs=1e-5)
            onward = np.roll(value + 0.86 * (target - value), turn, axis=1)
