"""`casual` as a level. Each game tests its rules of thumb, and the conformance suite its fairness."""

import subprocess
import sys

import pytest

import upcard


def test_it_runs_on_the_standard_library_alone():
    program = (
        "import sys, upcard, upcard.table.table; game = upcard.new_game();"
        "upcard.bot('casual').choose(game.view(game.turn));"
        "print(sorted({'numpy', 'pydantic', 'rich'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_it_refuses_a_view_with_nothing_to_decide():
    with pytest.raises(ValueError, match="nothing to decide"):
        upcard.bot("casual").choose(upcard.new_game(dealer=3).view(1))
