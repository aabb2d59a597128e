"""Stored ids digest a fingerprint of the rules, so no release may change one."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

import upcard
from upcard.catalog import PRESETS
from upcard.games.whist.rules.options import WhistRules
from upcard.table.notes import Notes

RELEASED = json.loads((Path(__file__).parents[1] / "samples/fingerprints.json").read_text())


@pytest.mark.parametrize("name", RELEASED)
def test_a_preset_keeps_its_fingerprint(name):
    rules = PRESETS[name].rules
    assert rules.fingerprint() == repr(rules) == RELEASED[name]


def test_renaming_a_class_changes_no_fingerprint():
    @dataclass(frozen=True)
    class Renamed(WhistRules):
        pass

    assert Renamed().fingerprint() == RELEASED["whist"]


@pytest.mark.parametrize(
    ("game", "id"),
    [
        ("hearts", "20943c60715092d0d4fc0dd8a85ba049"),
        ("spades", "44e303074b592d5c6c6ace1685081994"),
        ("euchre", "8f48eff326a29f9638cddb4bdbacf43b"),
        ("oh-hell", "15b0d93f2296628ff4af56cef0e629fc"),
        ("five-hundred", "c7d7acbb2a7d2411d0591fb08dbe5217"),
        ("whist", "e54350b12ea42b45d2dac5dd83e492a5"),
    ],
)
def test_a_game_from_the_library_keeps_the_id_that_earlier_releases_gave_it(game, id):
    assert Notes.of(upcard.new_game(game, seed=1)).id == id
