import json
import random
from dataclasses import asdict, replace
from itertools import product
from statistics import fmean

import pytest

import upcard
from tests.browser.saves import played, seated
from tests.support import playout
from tests.table.test_backups import outcome
from tests.table.test_history import SAMPLES
from upcard.browser import history, solo
from upcard.catalog import GAMES
from upcard.history import ratings
from upcard.history.rated import discarded, rated, why_unrated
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


def rating(game, past):
    return ratings.rating(game, filter(None, (rated(one, time) for time, one in enumerate(past))))


def value(*games):
    return rating(games[0].game, games).value


@pytest.mark.parametrize(
    "help", [{"hints": 1}, {"undos": 1}, {"casual_stood_in": True}, {"someone_elses": True}]
)
def test_a_game_with_help_or_someone_elses_is_not_rated(help):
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


@pytest.mark.parametrize("seed", range(4))
def test_a_better_place_always_earns_more_whoever_comes_ahead_and_however_many_tie(seed):
    dice = random.Random(seed)
    levels = [None, "casual", "expert", dice.choice(["casual", "strong"])]
    table = {
        "game": "hearts",
        "teams": [[0], [1], [2], [3]],
        "players": [Player(name="", bot=b) for b in levels],
    }

    def hearts(scores):
        winners = [seat for seat, score in enumerate(scores) if score == min(scores)]
        return whist(False, scores=list(scores), winners=winners, **table)

    before = [hearts(dice.sample(range(100), 4)) for _ in range(seed)]
    earned = {}
    for scores in product(range(4), repeat=4):
        place = sum(score < scores[0] for score in scores), scores.count(scores[0])
        earned.setdefault(place, set()).add(value(*before, hearts(scores)))
    in_order = [only for _, (only,) in sorted(earned.items())]
    assert len(in_order) == 10
    assert in_order == sorted(set(in_order), reverse=True)


def test_a_draw_between_equals_changes_nothing():
    assert value(whist(True, scores=[3] * 4, winners=[0, 1, 2, 3])) == ANCHORS.casual


def test_the_same_cards_count_only_the_first_time_unless_that_game_is_taken_up_again():
    lost, won = (whist(won, cards="a", origin="b") for won in (False, True))
    assert rating("whist", [lost, won]) == rating("whist", [lost])
    assert why_unrated(won, [rated(lost, 0)]) == "repeat"
    left = replace(rated(lost, 0), abandoned=True)
    assert ratings.rating("whist", [left, rated(won, 1)]) == rating("whist", [won])
    assert why_unrated(won, [left]) is None
    begun_again = replace(won, origin="c")
    assert ratings.rating("whist", [left, rated(begun_again, 1)]) == rating("whist", [lost])
    assert why_unrated(begun_again, [left]) == "repeat"


def left_after(game, until):
    game = played(upcard.loads(seated(game)), until)
    assert not game.winners
    found = ratings.rating(game.rules.game, filter(None, [discarded(game, 0)]))
    return found and found.value


def test_an_abandoned_game_counts_as_it_stands_once_a_deal_is_scored_and_never_gains():
    behind, ahead = (
        upcard.new_game("whist", seed=1, target=30, scores=s) for s in [(0, 20) * 2, (20, 0) * 2]
    )
    assert left_after(behind, lambda game: len(game.moves) == 51) is None
    assert left_after(behind, lambda game: game.results) == value(whist(False))
    assert left_after(ahead, lambda game: game.results) is None


def test_leaving_before_the_last_card_does_not_escape_the_deal_that_loses():
    theirs = "9S TS QS KS AS | JH JD AH KH QH | 9C TC QC KC AC | 9D TD QD KD AD | TH"
    ours = "JH JD AH KH QH | 9S TS QS KS AS | 9C TC QC KC AC | 9D TD QD KD AD | TH"
    game = upcard.new_game("euchre", seed=1, dealer=3, scores=(5, 8, 5, 8), deals=[ours, theirs])
    assert left_after(game, lambda game: game.results) is None
    assert left_after(game, lambda game: game.results and len(game.view(0).tricks) == 4) < 1000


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
    stored = json.loads((SAMPLES / "summaries-2.json").read_text(encoding="utf-8"))
    summary = stored["record-1-oh-hell.json"] | {"hints": 0, "undos": 0}
    assert len(history.rating("oh-hell", [{"time": 0, "summary": summary}], []).trail) == 2


def test_a_short_game_and_a_stand_in_are_known_from_the_record():
    position = solo.begin("euchre", {}, "You", ["strong"] * 3, short=True)
    while not position.bot_to_act:
        position = solo.request(position.record, {"type": "act", "actions": ["pass"]})
    for record, stood_in in ((position.record, False), (solo.stand_in(position.record).record, True)):
        *_, game = playout(upcard.loads(record), random.Random(0))
        summary = summarize(game)
        assert (game.rules.target, summary.short, summary.casual_stood_in) == (5, True, stood_in)


def test_what_is_kept_of_discarded_games_comes_back_from_a_backup_without_any_that_is_damaged():
    stored = json.loads((SAMPLES / "discarded-1.json").read_text(encoding="utf-8"))["games"]
    damage = [{"place": 5}, {"sharing": 0}, {"opponents": []}, {"partners": ["best"]}, {"time": "noon"}]
    [text] = history.write_backup([], [], {}, [], stored)
    backup = json.loads(text)
    backup["discarded"] += [stored[0] | change for change in damage]
    added = outcome(history.read_file(json.dumps(backup), {}, {}, [], {}))
    assert list(map(asdict, added.discarded)) == stored
    assert history.rating("whist", [], stored[1:]).value == value(whist(False))
