import json
import random
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import pytest

import upcard
from tests.support import playout
from upcard.browser import history, solo
from upcard.catalog import GAMES
from upcard.history.ratings import rating
from upcard.history.summaries import PastGame, summarize
from upcard.table.messages import Player

ANCHORS = GAMES["whist"].anchors


def whist(won, against="casual", partner="casual", **changes):
    game = PastGame(
        game="whist",
        title="Whist",
        standard=True,
        players=[Player(name="", bot=level) for level in (None, against, partner, against)],
        seat=0,
        teams=[[0, 2], [1, 3]],
        scores=[7, 0, 7, 0] if won else [0, 7, 0, 7],
        winners=[0, 2] if won else [1, 3],
        place=1 if won else 2,
        deals=4,
        hints=0,
        undos=0,
        tallies=[],
    )
    return replace(game, **changes)


def value(*games):
    return rating(games[0].game, games).value


@pytest.mark.parametrize("help", [{"hints": 1}, {"undos": 1}, {"casual_stood_in": True}])
def test_a_game_with_help_is_not_rated(help):
    assert rating("whist", [whist(True, **help)]) is None
    assert rating("whist", [whist(False), whist(True, **help)]) == rating("whist", [whist(False)])


def test_a_game_with_a_friend_is_not_rated():
    assert rating("whist", [whist(True, partner=None)]) is None


def test_a_win_counts_for_more_against_better_players_and_for_less_with_a_better_partner_or_in_a_short_game():
    usual = value(whist(True))
    assert value(whist(True, against="expert")) > usual > ANCHORS.casual > value(whist(False))
    assert ANCHORS.casual < value(whist(True, partner="expert")) < usual
    assert ANCHORS.casual < value(whist(True, short=True)) < usual


def test_where_the_lowest_score_wins_a_low_second_place_is_a_gain():
    alone = {"game": "hearts", "teams": [[0], [1], [2], [3]], "winners": [1]}
    second, last = (whist(False, scores=[own, 10, 60, 100], **alone) for own in (20, 110))
    assert value(second) > GAMES["hearts"].anchors.casual > value(last)


def test_someone_who_wins_64_in_100_against_equals_settles_100_above_them():
    dice = random.Random(0)
    careers = [[whist(dice.random() < 0.64) for _ in range(150)] for _ in range(20)]
    assert fmean(value(*career) for career in careers) == pytest.approx(ANCHORS.casual + 100, abs=20)


def test_it_is_provisional_until_it_rests_on_many_games():
    assert [rating("whist", [whist(True), whist(False)] * n).provisional for n in (5, 20)] == [True, False]


def test_the_next_level_is_earned_by_beating_this_one_often():
    assert rating("whist", [whist(True)]).earned is None
    assert rating("whist", [whist(True), whist(False)] * 20).earned is None
    assert rating("whist", [whist(True)] * 6).earned == "strong"
    assert rating("whist", [whist(True, against="strong")] * 6).earned == "expert"
    assert rating("whist", [whist(True, against="expert")] * 6).earned is None


def test_a_summary_that_an_earlier_release_stored_can_be_rated():
    stored = json.loads((Path(__file__).parents[1] / "samples/summaries-2.json").read_text(encoding="utf-8"))
    summary = stored["record-1-oh-hell.json"] | {"hints": 0, "undos": 0}
    assert len(history.rating("oh-hell", [summary]).trail) == 2


def test_a_short_game_and_a_stand_in_are_known_from_the_record():
    position = solo.begin("euchre", {}, "You", ["strong"] * 3, short=True)
    while not position.bot_to_act:
        position = solo.request(position.record, {"type": "act", "actions": ["pass"]})
    for record, stood_in in ((position.record, False), (solo.stand_in(position.record).record, True)):
        *_, game = playout(upcard.loads(record), random.Random(0))
        summary = summarize(game)
        assert (game.rules.target, summary.short, summary.casual_stood_in) == (5, True, stood_in)
