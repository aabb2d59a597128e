"""`upcard advise`, and the library's coach."""

import json
from dataclasses import asdict

import pytest
from typer.testing import CliRunner

import upcard
from tests.browser.saves import seated
from tests.coach.positions import oh_hell_thrown_away
from upcard.cli import app

SURE = ["oh-hell", "AS KS", "--turned", "7S"]


def run(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed)


def test_it_prints_the_move_and_the_librarys_figures():
    assert run("advise", *SURE).output.startswith("Bid 2. ")
    advice = upcard.advise(upcard.position("oh-hell", hand="AS KS", turned="7S"))
    assert (advice.best, advice.outlooks[0].points) == (["2"], 12)
    assert json.loads(run("advise", *SURE, "--json").output) == asdict(advice)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (SURE[:2], "give it as --turned"),
        ([*SURE, "--dealer", 0], "Seat 1 is to act, not seat 0"),
        ([*SURE, "--dealer", 2, "--actions", "3"], "Action 1 ('3'), by seat 3"),
        ([*SURE, "--scores", "1, 2"], "4 whole numbers"),
        ([*SURE, "--rule", "seat=1"], "no option"),
    ],
)
def test_it_refuses_with_the_cause(arguments, why):
    result = run("advise", *arguments)
    assert result.exit_code == 1 and why in " ".join(result.output.split())


def test_the_librarys_review_is_the_commands(tmp_path):
    (tmp_path / "game.json").write_text(record := seated(oh_hell_thrown_away()), encoding="utf-8")
    printed = json.loads(run("review", tmp_path / "game.json", "--json").stdout)
    assert printed["costliest"] and asdict(upcard.review(upcard.loads(record))) == printed


def test_a_hint_in_the_terminal_is_given_and_counted(tmp_path):
    save = tmp_path / "game.json"
    result = run("play", "hearts", "--bot", "casual", "--seed", 1, "--save", save, typed="hint\nquit\n")
    assert "Pass the " in result.output and "wins the game" in result.output
    assert upcard.loads(save.read_bytes()).notes["hints"] == 1
