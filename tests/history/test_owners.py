"""Whose an imported game is, and when the player must be asked."""

import json

import pytest

import upcard
from tests.history.test_backups import outcome
from tests.history.test_history import SAMPLES, one_round
from upcard.history import backups
from upcard.history.backups import Entry, Try
from upcard.history.merging import ASIDE, merge
from upcard.history.owners import Doubt

DISCARDED = json.loads((SAMPLES / "discarded-1.json").read_text(encoding="utf-8"))["games"]


def game_of(name, id="a", bot=None, **notes):
    players = [{"name": name, "bot": bot}, *({"name": other, "bot": "casual"} for other in "XYZ")]
    return one_round(id=id, players=players, **notes)


def backup_of(*games, **settings):
    tries = [Try(deal=0, at=1, solved=1, due=0)]
    entries = [Entry(record=upcard.dumps(game), time=0, tries=tries) for game in games]
    return backups.write(entries, [], {"settings": settings, "setups": {}})[0]


def imported(file, here=(), slots=None, **whose):
    text = file if isinstance(file, str) else upcard.dumps(file)
    finished = {game.notes["id"]: upcard.dumps(game) for game in here}
    return outcome(merge(backups.read(text), finished, slots or {}, [], **whose))


@pytest.mark.parametrize(
    "game", [one_round(), game_of("Ann", bot="strong"), one_round(players=[{"name": "Ann", "bot": None}] * 4)]
)
def test_a_game_that_no_person_is_known_to_have_played_is_nobodys_without_asking(game):
    added = imported(game, name="Ann")
    assert (added.doubt, added.finished[0].summary.someone_elses) == (None, True)


def test_one_game_is_the_players_own_by_their_name_or_by_an_earlier_stage_and_otherwise_in_doubt():
    game = game_of("Zoë")
    assert imported(game, name=" ZOË").doubt is None
    assert imported(game, slots={"oh-hell": upcard.dumps(game.rewind(2))}).doubt is None
    assert imported(game).doubt == imported(game, name="Sam").doubt == Doubt(name="Zoë", lone=True)
    assert imported(game_of("You")).doubt == Doubt(name="You", lone=True)


def test_a_backup_is_in_doubt_only_on_a_used_device_that_it_has_nothing_in_common_with():
    one, other = game_of("You"), game_of("You", id="b")
    assert imported(backup_of(one)).doubt is None
    assert imported(backup_of(one, other), [other]).doubt is None
    assert imported(backup_of(one), [other]).doubt == Doubt(name="You", lone=False)
    assert imported(backup_of(one), score_pads={"a": {}}).doubt
    assert imported(backup_of(one), name="Sam").doubt == Doubt(name="You", lone=False)


def test_a_friends_backup_is_in_doubt_though_it_adds_no_game_or_holds_one_of_the_players():
    mine, theirs = game_of("Zoë"), game_of("Sam", id="b")
    assert imported(backup_of(theirs, mine, name="Sam"), [mine], name="Zoë").doubt.name == "Sam"
    only_losses = json.loads(backup_of()) | {"discarded": DISCARDED}
    assert imported(json.dumps(only_losses), [mine]).doubt
    assert imported(json.dumps(only_losses), [mine], own=False).discarded == []
    assert imported(backup_of(), [mine]).doubt is None
    assert imported(backup_of(name="Sam"), name="Zoë").doubt == Doubt(name="Sam", lone=False)


def test_someone_elses_backup_brings_its_games_but_not_its_settings_or_puzzles():
    backup = backup_of(game_of("Sam"), game_of("Sam", id="b").rewind(2), name="Sam")
    added = imported(backup, own=False)
    assert (added.doubt, added.coaching, added.preferences.settings) == (None, [], {})
    assert added.finished[0].summary.someone_elses
    assert added.unfinished[0].slot.startswith(ASIDE)


def test_someone_elses_game_stays_so_in_a_backup_and_is_its_players_own_when_it_is_sent_back():
    [kept] = imported(game_of("Sam"), own=False).finished
    theirs = upcard.loads(kept.record)
    assert imported(backup_of(theirs)).finished[0].summary.someone_elses
    again = imported(game_of("Sam"), [theirs])
    assert (again.doubt.name, again.known, again.disowned) == ("Sam", 1, ["a"])
    assert not imported(theirs, name="Sam").finished[0].summary.someone_elses
