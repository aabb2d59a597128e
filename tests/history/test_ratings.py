import json
import random
from dataclasses import asdict, replace
from itertools import product
from statistics import fmean

import pytest

import upcard
from tests.browser.saves import played, seated
from tests.history.test_backups import outcome
from tests.history.test_history import SAMPLES
from tests.support import playout
from upcard.browser import history, solo
from upcard.catalog import GAMES
from upcard.core.listing import Anchors
from upcard.history import ratings
from upcard.history.rated import discarded, rated, why_unrated
from upcard.history.suggestions import ChosenLevels
from upcard.history.summaries import PastGame, summarize
from upcard.table.messages import Player
from upcard.table.notes import GENERATION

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
        generation=GENERATION,
    )
    return replace(game, **changes)


def rating(game, past, company=None):
    return ratings.rating(game, filter(None, (rated(one, time) for time, one in enumerate(past))), company)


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


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize(
    ("sample", "trail", "error"),
    [
        ("record-1-oh-hell.json", [1000, 1113, 1227, 1326], 172),
        ("record-1-five-hundred.json", [1000, 1075, 1149, 1211], 162),
    ],
)
def test_a_rating_from_what_an_earlier_release_stored_is_what_that_release_gave(
    version, sample, trail, error
):
    summary = json.loads((SAMPLES / f"summaries-{version}.json").read_text(encoding="utf-8"))[sample]
    game = upcard.loads((SAMPLES / sample).read_bytes())
    stored, replayed = [], []
    for time, level in enumerate(["casual", "strong", "expert"]):
        players = [player | {"bot": player["bot"] and level} for player in summary["players"]]
        stored.append({"time": time, "summary": summary | {"players": players}})
        afresh = summarize(game.with_notes(game.notes | {"players": players}))
        replayed.append({"time": time, "summary": asdict(afresh) | {"cards": level}})
    for past in (stored, replayed):
        found = history.rating(summary["game"], past, [])
        assert (found.trail, found.error, found.met_former_levels) == (trail, error, True)


@pytest.fixture
def anchors(monkeypatch):
    """Round ratings for Whist's levels, which no new measurement changes."""
    listing = replace(GAMES["whist"], anchors=Anchors(casual=1000, club=1100, strong=1200, expert=1300))
    monkeypatch.setattr(ratings, "GAMES", {"whist": listing})


def test_beating_todays_players_counts_for_more_than_beating_the_former_ones_even_once_deleted(anchors):
    today, former = (whist(True, against="strong", generation=number) for number in (GENERATION, 1))
    assert value(today) > value(former)
    for game in (today, former):
        assert history.rating("whist", [], [asdict(rated(game, 0))]) == rating("whist", [game])
    assert not rating("whist", [today, whist(True, generation=1)]).met_former_levels


def test_a_game_is_against_todays_players_from_the_moment_that_one_of_them_moves():
    def generation(position):
        return summarize(upcard.loads(position.record)).generation

    position = solo.sync((SAMPLES / "record-1-unfinished.json").read_text(encoding="utf-8"))
    while not position.bot_to_act:
        action = upcard.loads(position.record).legal_actions()[0]
        position = solo.request(position.record, {"type": "act", "actions": [action]})
    assert generation(position) == 1
    position = solo.play(position.record, upcard.loads(position.record).legal_actions()[0])
    assert generation(position) == GENERATION


def suggested(results, against):
    """After games at the table that is set up. `results` has a W for a win and an L for a loss."""
    games = [whist(result == "W", against, against) for result in results]
    return rating("whist", games, ChosenLevels([against], [against] * 2)).suggestion


@pytest.mark.parametrize(
    ("results", "against", "expected"),
    [
        ("WWW", "casual", None),
        ("WWWW", "casual", ("club", True)),
        ("WL" * 20, "club", None),
        ("WWL" * 20, "club", ("strong", True)),
        ("LLW" * 20, "club", ("casual", False)),
        ("LLW" * 20, "expert", ("strong", False)),
        ("LLLW" * 20, "expert", ("club", False)),
        ("W" * 20, "expert", None),
        ("L" * 20, "casual", None),
    ],
)
def test_the_suggested_level_is_the_one_that_would_be_an_even_match(anchors, results, against, expected):
    found = suggested(results, against)
    assert (found and (found.level, found.harder)) == expected


def test_a_suggestion_allows_for_the_partner_and_ends_once_it_is_taken(anchors):
    games = [whist(won, "strong", "expert") for won in (True, False) * 50]

    def beside(partner, against):
        return rating("whist", games, ChosenLevels([partner], [against] * 2)).suggestion

    assert beside("strong", "strong").level == "club"
    assert beside("expert", "strong") is beside("club", "club") is None


def test_a_suggestion_that_is_passed_over_comes_with_only_one_result_in_ten(anchors):
    assert [games for games in range(4, 30) if suggested("W" * games, "casual").timely] == [4, 14, 24]


def test_someone_between_two_levels_who_takes_every_suggestion_is_not_sent_to_and_fro(anchors):
    dice, games, level, changes = random.Random(0), [], "club", 0
    for _ in range(100):
        chance = 1 / (1 + 10 ** (({"casual": -150, "club": -50, "strong": 50, "expert": 150}[level]) / 400))
        games.append(whist(dice.random() < chance, level, level))
        if found := rating("whist", games, ChosenLevels([level], [level] * 2)).suggestion:
            level, changes = found.level, changes + 1
    assert level in ("club", "strong")
    assert changes <= 3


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
