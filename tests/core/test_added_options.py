"""An option that a game gains after its release changes nothing that was stored without it."""

import json
import random
import sqlite3
from contextlib import closing
from dataclasses import fields
from pathlib import Path

import pytest

import upcard
from tests.support import playout
from upcard.catalog import STANDARD
from upcard.server.seating import Seating
from upcard.table.notes import Notes
from upcard.table.rule_links import read_link

SAMPLES = Path(__file__).parents[1] / "samples"
ADDED = [
    (name, field.name, value)
    for name, rules in STANDARD.items()
    for field in fields(rules)
    if field.metadata["added"]
    for value in field.metadata["option"].values.choices
    if value != field.default
]


@pytest.mark.parametrize(
    ("sample", "game_id"),
    [
        # As the first release worked them out.
        ("record-1-five-hundred.json", "d1754436ee7a8bd0047690c44d6c775c"),
        ("record-1-oh-hell.json", "c206c394c3df8a652f9737e936660f92"),
        ("record-1-unfinished.json", "ae8c4a5e797bbd29f9e5704c4d2dac29"),
    ],
)
def test_an_old_record_keeps_its_text_and_its_id(sample, game_id):
    text = (SAMPLES / sample).read_text()
    game = upcard.loads(text)
    assert upcard.dumps(game) == text
    assert Notes.of(game.with_notes({})).id == game_id


@pytest.mark.parametrize(
    "link",
    [
        "v=1&check=080e1535&name=x&game=podrida&players=5",
        "v=1&check=59336257&name=x&game=american-500&players=5",
    ],
)
def test_an_old_link_to_rules_is_intact(link):
    form = read_link(link).form
    assert (form.problem, form.rules.options) == (None, {"players": 5})


def test_a_friends_table_stores_its_options_as_it_did():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript((SAMPLES / "tables-1.sql").read_text())
        stored = [json.loads(seating) for (seating,) in database.execute("SELECT seating FROM tables")]
    assert stored
    for old in stored:
        now = Seating.new("host", old["game"], old["options"])
        assert json.dumps(now.options) == json.dumps(old["options"])


@pytest.mark.parametrize(("name", "option", "value"), ADDED)
def test_an_added_option_is_written_once_it_is_used(name, option, value):
    plain, game = upcard.new_game(name, seed=1), upcard.new_game(name, seed=1, **{option: value})
    assert option not in json.loads(upcard.dumps(plain))["rules"]
    assert f" {option}=" not in plain.rules.fingerprint()
    assert Notes.of(game).id != Notes.of(plain).id
    assert Seating.new("host", name, {option: value}).rules == game.rules
    *_, played = playout(game, random.Random(0), deals=1)
    assert upcard.loads(upcard.dumps(played)) == played
