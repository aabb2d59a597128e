"""A backup of several people, and which of a device's people each of them is."""

import json

import pytest

import upcard
from tests.history.test_backups import BACKUP_2, edited, outcome
from tests.history.test_history import SAMPLES
from tests.history.test_owners import DISCARDED, game_of
from upcard.browser import history
from upcard.history import backups
from upcard.history.arrivals import placed

BACKUP_3 = (SAMPLES / "backup-3.json").read_text(encoding="utf-8")


def added(text, person):
    return outcome(history.read_file(text, {}, {}, [], {}, person=person))


def named(name):
    return {"settings": {"name": name}, "setups": {}}


def export(owners):
    """Ann, Bob and Cy's, with a game for each of `owners`, whose id is its place."""
    games = [
        {"record": upcard.dumps(game_of("Ann", id=str(at))), "time": 0, "person": person}
        for at, person in enumerate(owners)
    ]
    others = [{"preferences": named("Bob"), "discarded": DISCARDED}, {"preferences": {}, "discarded": []}]
    rules = [{"name": "Ours", "preset": "plump", "options": {}}]
    return history.write_backup(games, rules, named("Ann"), [], [], others)


def test_the_sample_of_version_3_opens():
    assert backups.names(BACKUP_3) == ["Zoë", "Bob"]
    hers, his = added(BACKUP_3, 0), added(BACKUP_3, 1)
    assert [game.summary.game for game in hers.finished] == ["oh-hell"]
    assert [game.slot for game in hers.unfinished] == ["five-hundred"]
    assert ([game.summary.game for game in his.finished], his.unfinished) == (["euchre"], [])
    assert (len(hers.discarded), his.discarded) == (len(DISCARDED), [])
    assert len(backups.entries(BACKUP_3)) == 3


def test_each_person_gets_back_their_own_part_however_many_files_it_took(monkeypatch):
    monkeypatch.setattr(backups, "MAX_GAMES", 2)
    files = export([1, 0, 2, 1, 1])
    assert [backups.names(text) for text in files] == [["Ann", "Bob", ""]] * 3
    ids = [[game.id for text in files for game in added(text, person).finished] for person in range(3)]
    assert ids == [["1"], ["0", "3", "4"], ["2"]]
    parts = [added(files[0], person) for person in range(3)]
    assert [(len(part.rules), len(part.discarded)) for part in parts] == [(1, 0), (0, len(DISCARDED)), (0, 0)]


def test_one_persons_backup_is_still_of_version_2():
    [text] = history.write_backup(
        [{"record": upcard.dumps(game_of("Ann")), "time": 0, "person": 0}], [], {}, []
    )
    assert json.loads(text)["version"] == 2
    assert '"person"' not in text and '"others"' not in text
    assert backups.names(BACKUP_2) == ["Zoë"]
    assert backups.names(upcard.dumps(game_of("Ann"))) == []


@pytest.mark.parametrize(
    ("why", "change"),
    [
        ("Game 3 .* belongs to none", lambda backup: backup["games"][2].update(person=2)),
        ("Game 3 .* belongs to none", lambda backup: backup["games"][2].update(person=-1)),
        ("Game 3 .* belongs to none", lambda backup: backup["games"][2].update(person="1")),
        ("Game 3 .* belongs to none", lambda backup: backup.pop("others")),
        ("Game 3 of this backup is damaged", lambda backup: backup["games"][2].pop("record")),
        ('no list of "others"', lambda backup: backup.update(others={})),
        ("one of its players", lambda backup: backup.update(others=[None])),
        ("too many other players", lambda backup: backup.update(others=backup["others"] * 8)),
    ],
)
def test_no_game_is_silently_left_out_of_a_damaged_backup(why, change):
    with pytest.raises(upcard.RecordError, match=why):
        added(edited(change, BACKUP_3), 1)


def places(names, here, used=True):
    return ["new" if arrival.new else arrival.place for arrival in placed(names, here, used)]


def test_people_are_known_by_name_as_it_is_really_typed_and_only_once():
    assert places(["Ann", "mary  JO ", "Zoe\u0308"], ["ZOË", "Ann", "Mary Jo"]) == [1, 2, 0]
    assert places(["Ann", "ann", "Bob", ""], ["Ann", ""]) == [0, None, None, None]
    assert places(["Bob"], ["Ann", "Bob"]) == [1]


def test_only_an_unused_device_takes_everyone_without_asking():
    assert places(["Ann", "Bob", ""], [""], used=False) == [0, "new", "new"]
    assert places(["Ann", "Bob"], [""]) == [None, None]
    assert places(["Ann", "Bob"], ["Cy"], used=False) == [None, None]
    assert places(["Ann", "Bob"], ["", "Bob"], used=False) == [None, 1]
