"""Stored ids digest a fingerprint of the rules, so no release may change one."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from upcard.catalog import PRESETS
from upcard.games.whist.rules.options import WhistRules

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
