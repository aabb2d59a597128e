"""The package as a newcomer meets it."""

import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from typer.testing import CliRunner

import upcard
from upcard.bots import LEVELS
from upcard.cli import app
from upcard.table.notes import Player, checked


def test_importing_needs_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import upcard; upcard.__version__;"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["upcard"]


def test_the_command_gives_the_version():
    result = CliRunner().invoke(app, ["--version"])
    assert (result.exit_code, result.stdout) == (0, f"upcard {upcard.__version__}\n")


@pytest.mark.parametrize("name", upcard.__all__)
def test_each_export_has_help_of_its_own_that_needs_no_other_page(name):
    assert name in dir(upcard)
    text = getattr(upcard, name).__doc__
    assert text
    assert not text.startswith(f"{name}(")
    assert "docs/" not in text


def test_no_person_is_seated_with_random():
    with pytest.raises(upcard.SetupError, match="The levels are casual, club, strong, expert"):
        checked([Player(name="Ann"), Player(name="Bob", bot="random")], seats=2)
    assert "random" not in LEVELS


def test_random_favours_no_action():
    game = upcard.new_game("oh-hell", seed=1, schedule=(3,))
    chosen = Counter(upcard.bot("random", seed).choose(game.view(game.turn)) for seed in range(800))
    assert set(chosen) == {"0", "1", "2", "3"}
    assert all(150 < times < 250 for times in chosen.values())


def test_numpys_whole_numbers_do_for_pythons():
    one, scores = np.int64(1), np.arange(3)
    game = upcard.new_game("oh-hell", seed=one, dealer=one, scores=scores, players=np.int8(3)).apply(one)
    expected = upcard.new_game("oh-hell", seed=1, dealer=1, scores=(0, 1, 2), players=3).apply(1)
    assert upcard.dumps(game) == upcard.dumps(expected)
    assert repr(game.view(one)) == repr(expected.view(1))


def test_a_newcomers_slips_are_explained():
    game = upcard.new_game("hearts", seed=1)
    for wants_a_view in (upcard.bot("strong").choose, upcard.env("hearts").encode):
        with pytest.raises(TypeError, match=r"such as game\.view\(0\), not a Game"):
            wants_a_view(game)
    with pytest.raises(upcard.UnreadableAction, match="one action at a time"):
        game.apply(game.legal_actions()[:3])
