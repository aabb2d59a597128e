import pytest

import upcard
from tests.browser.saves import played
from tests.support import random_rules
from upcard.browser import duplicate, solo
from upcard.browser import rules as rule_calls
from upcard.catalog import PRESETS, find_preset
from upcard.history.summaries import summarize
from upcard.table.titles import noted_title, title_of

NEAR_PODRIDA = {"players": 5, "schedule": "up-down", "hook": False, "per_bid": 3, "per_trick": 0}


@pytest.mark.parametrize(("name", "title"), [("", "Oh Hell"), (" Grandma’s\nrules ", "Grandma’s rules")])
def test_a_game_keeps_its_title_at_the_table_in_the_help_in_the_history_and_in_a_challenge(name, title):
    position = solo.begin("oh-hell", NEAR_PODRIDA | {"largest_hand": 1}, "Zoë", ["casual"] * 4, name)
    about = position.update.about
    game = played(upcard.loads(position.record), until=lambda game: game.winners)
    assert str(about.title) == title
    assert str(rule_calls.guide(about.preset, about.options, str(about.title)).title) == title
    assert str(summarize(game).title) == title
    accepted = duplicate.accept(duplicate.invite(upcard.dumps(game), None, "Zoë"), "Al")
    assert str(accepted.about.title) == title


def test_a_preset_changed_into_another_keeps_its_own_name():
    about = solo.begin("nomination-whist", {"trumps": "turned"}, "Zoë", ["casual"] * 3).update.about
    assert about.title == PRESETS["nomination-whist"].title


@pytest.mark.parametrize("notes", [{}, {"preset": "five-hundred"}, {"preset": [1], "rules_name": 7}])
def test_rules_of_unknown_origin_go_by_the_name_of_the_game(notes):
    assert (
        noted_title(upcard.new_game("oh-hell", **NEAR_PODRIDA).rules, notes).text == PRESETS["oh-hell"].title
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_preset_and_its_changes_give_the_same_rules(seed):
    name, options = random_rules(seed)
    rules = find_preset(name).edited(options)
    for preset in PRESETS:
        title = title_of(rules, preset)
        assert title.preset.edited(title.changes) == rules
