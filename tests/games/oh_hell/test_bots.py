"""Oh Hell's bots: `casual`'s rules of thumb, and what no level does whatever its weights."""

import pytest

import upcard
from tests.bots.batches import check_in_step
from tests.bots.choices import all_levels, casual, choice
from tests.bots.test_worlds import share_holding
from tests.games.oh_hell.deals import oh_hell
from tests.support import after
from upcard.bots.net import inference


def test_casual_bids_its_top_trumps_and_nothing_on_rubbish():
    assert casual(oh_hell("AS KS 2H | 4C 5C 6C | 9H TH JH | 2D 3D 4D | 7S")) == "2"
    assert casual(oh_hell("2D 3D 2H | 4C 5C 6C | 9H TH JH | AS KS 4D | 7S")) == "0"


def test_with_its_bid_made_casual_sheds_the_highest_card_that_loses():
    assert casual(oh_hell("KD 3C 4C | AD QD 2D | 9H TH JH | 2H 3H 4H | 7S", "1 0 0 0 KD")) == "QD"


def test_the_scoring_decides_what_casual_does_once_over_its_bid():
    deal, actions = "2C KD 3C | AD 3D AC | 9H TH 4C | 2H 3H 5C | 7S", "0 0 0 0 2C AC 4C 5C"
    assert casual(oh_hell(deal, actions)) == "AD"
    assert casual(oh_hell(deal, actions, per_trick=0, per_miss=3)) == "3D"


def test_casual_reads_the_other_foreheads():
    assert casual(oh_hell("2C | AS | 3D | 4D | 7S", forehead=True)) == "0"


@all_levels
@pytest.mark.parametrize(
    ("deal", "bids"),
    [
        (
            "3C 4C 5C 6C 7C 8C 9C | 4H 5H 6H 7H 8H 9H TH | 6D 7D 8D 9D TD JD QD | AC 2H 3H 4D 5D 6S 7S | 2C",
            "2 2 2",
        ),
        ("KD 3C 2D | 4C 5C 8D | 9H TH 3D | AS KH 9C | 7S", "1 0 1"),
        ("KD 3C | 4C 5C | 9H TH | AS 2H | 7S", "1 0 0"),
        ("KD 3C 2D 6H | 4C 5C 8D QS | 9H TH 3D JS | KS 8H 9C 5D | AS", "1 1 1"),
    ],
)
def test_hooked_off_one_it_never_bids_nothing_with_the_top_trump(level, deal, bids):
    cards = len(deal.partition("|")[0].split())
    game = upcard.new_game("oh-hell", seed=0, schedule=(cards,) * 9, dealer=3, deals=[deal])
    assert int(choice(level, after(game, bids))) >= 2


@all_levels
def test_it_keeps_the_top_trump_for_the_one_trick_that_it_needs(level):
    game = upcard.new_game("oh-hell", schedule=(2,), dealer=3, deals=["9D 2C | 4D 3C | 3D 4C | AS JH | 7S"])
    assert choice(level, after(game, "1 0 1 1 9D 4D 3D")) == "JH"


@pytest.mark.parametrize("options", [{"forehead": True, "schedule": (1,)}, {"per_trick": 50}])
def test_casual_plays_where_no_network_was_trained(options):
    game = upcard.new_game("oh-hell", seed=1, **options)
    assert not inference.covered(game.view(game.turn))
    assert choice("strong", game) == upcard.bot("casual").choose(game.view(game.turn))


@pytest.mark.parametrize(
    ("options", "bids"),
    [
        ({"made_bid": "squared", "missed_bid": "rising"}, True),
        ({"missed_bid": "bonus-plus-bid"}, True),
        ({"going_over": 5}, False),
        ({"made_bid": "squared", "bonus": 0}, False),
        ({"missed_bid": "bonus-plus-bid", "bonus": 0}, False),
    ],
)
def test_where_the_score_rewards_leaning_casual_bids_and_the_network_plays(options, bids):
    game = upcard.new_game("oh-hell", seed=1, **options)
    assert inference.covered(game.view(game.turn)) == bids
    game = after(game, "2 2 2 2")
    assert inference.covered(game.view(game.turn))


def test_on_the_forehead_expert_bids_by_the_cards_it_sees():
    hopeful, hopeless = "2D | 3C | 4H | 5C | 7S", "2D | AS | 4H | 5C | 7S"
    bids = [upcard.bot("expert").choose(oh_hell(deal, forehead=True).view(0)) for deal in (hopeful, hopeless)]
    assert bids == ["1", "0"]
    assert list(upcard.bot("expert").analyse(oh_hell(hopeless, "0 1 0 1", forehead=True).view(0))) == [
        "blind"
    ]


def test_a_bold_bid_suggests_the_top_trump():
    start = upcard.new_game("oh-hell", schedule=(2,), dealer=3, deals=["KD 3C | 4C 5C | 9H TH | 2D 2H | 7S"])
    bold, timid = (share_holding(after(start, bid).view(1), 0, "AS") for bid in "20")
    assert bold > 3 * timid + 0.03


@pytest.mark.parametrize(
    ("preset", "options"),
    [
        ("oh-hell", {"break_trumps": True, "must_trump": True, "first_lead": "dealer", "hook_from": 4}),
        ("oh-hell", {"forehead": True, "schedule": (1, 2, 1), "zero_score": 3, "per_miss": 2}),
        ("oh-hell", {"schedule": (6, 3), "made_bid": "squared", "missed_bid": "rising", "going_over": 3}),
        ("oh-hell", {"schedule": (6, 3), "missed_bid": "bonus-plus-bid", "going_over": "tricks-taken"}),
    ],
    ids=str,
)
def test_the_simulator_agrees_with_rules_that_chance_would_seldom_combine(preset, options):
    check_in_step(preset, options, deals=8)
