import random

import numpy as np
import pytest

import upcard
from tests.bots.batches import check_in_step
from tests.coach.positions import NAMES
from tests.coach.thoughts import last
from tests.games.spades.deals import dealt
from tests.support import after, playout, random_rules
from upcard.bots.net import inference
from upcard.bots.sim import replay
from upcard.coach import judging
from upcard.games.spades import expert
from upcard.games.spades.conventions.counting import likely_tricks

LOW = "2S 4S 2H 3H 6H 9H 2C 4C 5C 2D 3D 5D 8D"
BLIND = {"blind_nil": True, "floor": None}


def casual(game):
    return upcard.bot("casual").choose(game.view(game.turn))


@pytest.mark.parametrize(
    ("spades", "sure"),
    [("AS", 1), ("KS", 0), ("KS QS", 1), ("QS JS", 0), ("QS JS TS", 1), ("AS KS JS TS", 3)],
)
def test_sure_tricks(spades, sure):
    assert dealt(f"{spades} -S").view(0).sure_tricks() == sure


@pytest.mark.parametrize("seed", range(10))
def test_the_networks_count_a_hand_as_casual_does_and_bid_near_it(seed):
    name, options = random_rules(seed, "spades")
    for game in playout(upcard.new_game(name, seed=seed, **options), random.Random(seed), deals=2):
        if game.deal.phase == "bidding":
            view = game.view(game.turn)
            encoder, likely, sure = (
                inference.encode(replay.position(view)),
                likely_tricks(view),
                view.sure_tricks(),
            )
            assert (encoder.likely[0], encoder.sure[0]) == (likely, sure)
            for bid in np.flatnonzero(encoder.open()[4 * encoder.RANKS :, 0]):
                forced = bid == max(int(view.legal[0]), 1)
                assert bid >= sure and (bid == 0 or forced or abs(100 * bid - likely) <= 200)


@pytest.mark.parametrize("options", [{}, {"least_bid": 4}, {"each_alone": True}, {"players": 3}])
def test_the_simulator_agrees_on_blind_nil(options):
    scores = (0, 150, 0, 150)[: options.get("players", 4)]
    check_in_step("spades", BLIND | options | {"scores": scores}, deals=3)


def test_a_hint_before_the_cards_are_seen_is_the_same_whatever_they_are(monkeypatch):
    monkeypatch.setattr(expert, "_BLIND_WORLDS", 20)
    views = [dealt(hand, scores=(0, 100, 0, 100), **BLIND).view(0) for hand in (LOW, "-CDH")]
    one, other = (last(judging.hints(view, NAMES)) for view in views)
    assert one == other and {outlook.move[0] for outlook in one.outlooks} == {"look", "blind-nil"}


@pytest.mark.parametrize("level", ["casual", "strong"])
@pytest.mark.parametrize(
    ("scores", "call"), [((100, 350), "look"), ((350, 460), "look"), ((230, 460), "blind-nil")]
)
def test_blind_nil_is_only_a_last_throw(level, scores, call):
    assert upcard.bot(level).choose(dealt(scores=scores * 2, **BLIND).view(0)) == call


def test_casual_bids_nil_on_low_cards_unless_its_partner_has():
    assert casual(dealt(LOW)) == "0"
    assert casual(after(dealt("", "", LOW), "0 3")) == "1"
    assert casual(dealt(LOW.replace("4S", "AS"))) == "1"


@pytest.mark.parametrize(
    ("hands", "actions", "card"),
    [
        (["5H", "9H", "3H", "KH TH 2H -H"], "3 0 3 4 5H 9H 3H", "TH"),  # Covers a partner's nil.
        (["5H", "9H", "3H", "4S 9S -HS"], "3 0 3 4 5H 9H 3H", "4S"),
        (["5H", "3H", "9H", "KH 2H -H"], "3 3 0 4 5H 3H 9H", "2H"),  # Leaves an opponent's to fail.
        (["JH", "QH 9H 2H -H"], "3 0 3 4 JH", "9H"),  # Sheds its highest loser.
        (["AH", "3H", "4S 3D -H"], "3 3 3 3 AH 3H", None),  # Doesn't trump its partner's ace.
    ],
)
def test_casual_plays_by_the_bids(hands, actions, card):
    chosen = casual(after(dealt(*hands), actions))
    assert chosen == card if card else chosen.suit != "S"
