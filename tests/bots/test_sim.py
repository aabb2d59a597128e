"""The simulator's rankings, and the slots of its legal cards. The conformance suite has the rest."""

import random

import numpy as np
import pytest

import upcard
from tests.bots.batches import column
from tests.support import playout
from upcard.bots.net import inference
from upcard.bots.sim import replay
from upcard.bots.sim.bits import NUMBER, cards_in, mask, suit_number
from upcard.bots.sim.rankings import Rankings
from upcard.core.cards import CARDS, pack_of
from upcard.core.tricks import ranking


@pytest.mark.parametrize("preset", ["oh-hell", "five-hundred", "australian-500"])
def test_every_card_has_a_slot_but_a_wasteful_trump_in_five_hundred(preset):
    for game in list(playout(upcard.new_game(preset, seed=1), random.Random(1), deals=3))[:-1]:
        view = game.view(game.turn)
        if view.step.kind != "call":
            position = replay.position(view)
            encoder = inference.encode(position)
            found = {encoder.slot(column(position.number(action)))[0] for action in view.legal}
            offered = set(np.flatnonzero(encoder.action_mask()))
            assert found >= offered
            for slot in found - offered:
                assert slot < encoder.RANKS and view.game == "five-hundred" and view.trumps and view.trick


def test_a_game_can_bring_its_own_ranking():
    ranks = tuple("9JQKTA")
    tables, pack = Rankings(ranking("D", tops=(CARDS["QC"],), ranks=ranks)), mask(pack_of(ranks))
    trumps = {"QC", "AD", "TD", "KD", "QD", "JD", "9D"}
    assert set(cards_in(pack & int(tables.cards_of[suit_number("D")]))) == trumps
    over_the_king = tables.beaten_by[suit_number("C") * 64 + NUMBER["KC"]]
    assert set(cards_in(pack & int(over_the_king))) == {"AC", "TC", *trumps}
