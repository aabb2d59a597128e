"""`upcard advise`, and the library's coach."""

import json
import shlex
from dataclasses import asdict

import pytest
from rich.text import Text
from typer.testing import CliRunner

import upcard
from tests.browser.saves import seated
from tests.coach.positions import oh_hell_thrown_away
from upcard.cli import app
from upcard.core.errors import UpcardError

SURE = ["oh-hell", "AS KS", "--turned", "7S"]


def run(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed)


def test_it_prints_the_move_and_the_librarys_figures():
    assert run("advise", *SURE).stdout.startswith("Bid 2. ")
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
        ([*SURE, "--rule", "hook=on", "--rule", "Hook=off"], "is given twice: as 'on' and 'off'"),
        ([*SURE, "--turned", "8S"], "The turned card must be one card, not 7S 8S"),
        (["oh-hell", "AS", "K", "--turned", "7S"], "'K' has no suit of its own. Write cards as AS KS QH"),
    ],
)
def test_it_refuses_with_the_cause(arguments, why):
    result = run("advise", *arguments)
    assert result.exit_code == 1 and why in " ".join(result.output.split())


@pytest.fixture
def asked(monkeypatch):
    """Runs `upcard advise` on a line, and gives the view that the coach is asked about."""

    def refuse(view):
        views.append(view)
        raise UpcardError("The coach is not needed.")

    def ask(line):
        result = run("advise", *shlex.split(line))
        assert views, result.output
        return views.pop()

    views = []
    monkeypatch.setattr(upcard, "advise", refuse)
    return ask


@pytest.mark.parametrize(
    "line",
    [
        "euchre JS JC AS 9H TD --turned 9S --dealer 1 --actions pass spades AH KH",
        "euchre S: A J H: 9 D: 10 C: J --turned nine of spades --dealer=1 --actions=p S AH KH",
        "euchre AJ.9.T.J --turned 9S --dealer 1 --actions pass --actions spades --actions 'AH KH'",
        "--turned 9S euchre --dealer 1 --actions 'pass S AH KH' -- 'JS JC AS 9H TD'",
    ],
)
def test_lists_need_no_quotes_and_may_come_in_parts(asked, line):
    told = {"turned": "9S", "dealer": 1, "actions": "pass S AH KH"}
    assert asked(line) == upcard.position("euchre", hand="JS JC AS 9H TD", **told)


def test_cards_after_an_option_are_never_added_to_the_hand(asked):
    view = asked("oh-hell AS KS --turned 7S --dealer 1 --actions 1 0 0 0 2H 3H --rule hook=off players=4")
    assert (view.hand, view.plays, view.rules.hook) == (("KS", "AS"), ((2, "2H"), (3, "3H")), False)


@pytest.mark.parametrize(
    ("scores", "totals"),
    [
        ("'120 -40'", (120, -40)),
        ("-40 120", (-40, 120)),
        ("'1,200 −40'", (1200, -40)),
        ("5,120", (5, 120)),
        ("7 to 3", (7, 3)),
    ],
)
def test_two_sides_need_two_scores(asked, scores, totals):
    assert asked(f"spades AKQ.JT9.876.5432 --rule target=2000 --scores {scores}").scores == totals * 2


def test_scores_that_cannot_be_read_are_refused_with_a_form_that_works():
    assert 'as in "120 -40"' in run("advise", "spades", "AKQ.JT9.876.5432", "--scores", "120-40").stderr


def test_a_void_may_begin_a_hand(asked):
    assert asked("euchre -.AK.-.AKQ --turned 9S").hand == ("QC", "KC", "AC", "KH", "AH")


def test_it_says_back_what_it_understood():
    line = "euchre AJ.9.T.J --turned 9S --dealer 1 --scores 7 3 --rule target=11 --actions pass spades AH KH"
    assert run("advise", *line.split()).stderr.splitlines() == [
        "Euchre: you are seat 0, and seat 1 dealt.",
        "  Rules     target=11",
        "  Scores    seat 0: 7, seat 1: 3, seat 2: 7, seat 3: 3",
        "  Dealt     JS AS JC TD 9H",
        "  Turned    9S",
        "  Calls     seat 2: pass, seat 3: S",
        "  Trick 1   seat 2: AH, seat 3: KH",
    ]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("advise oh-hell AS --turned 7S --seat 0 --seat 1", "--seat is given twice"),
        ("advise oh-hell AS --turned 7S --seat 0 KS", "'KS' is left over"),
        ("advise oh-hell AS --turned", "--turned needs a value"),
        ("advise oh-hell AS --turnd 7S", "No such option"),
        ("review game.json --seat 0 --seat=1", "--seat is given twice"),
        ("--port 1 --port 2 --version", "--port is given twice"),
    ],
)
def test_no_word_of_a_command_is_dropped(line, why):
    result = run(*line.split())
    assert result.exit_code == 2 and why in Text.from_ansi(result.output).plain


def test_cards_to_pass_in_the_terminal_are_read_as_a_hand_is(tmp_path):
    save, game = tmp_path / "game.json", upcard.new_game("hearts", seed=1)
    cards = game.view(0).hand[:3]
    typed = f"AS K QH\npass {''.join(cards)}\nquit\n"
    result = run("play", "hearts", "--bot", "casual", "--seed", 1, "--save", save, typed=typed)
    assert "'K' has no suit" in result.output
    assert upcard.loads(save.read_bytes()).view(0).passed == cards


def test_the_librarys_review_is_the_commands(tmp_path):
    (tmp_path / "game.json").write_text(record := seated(oh_hell_thrown_away()), encoding="utf-8")
    printed = json.loads(run("review", tmp_path / "game.json", "--json").stdout)
    assert printed["costliest"] and asdict(upcard.review(upcard.loads(record))) == printed


def test_a_hint_in_the_terminal_is_given_and_counted(tmp_path):
    save = tmp_path / "game.json"
    result = run("play", "hearts", "--bot", "casual", "--seed", 1, "--save", save, typed="hint\nquit\n")
    assert "Pass the " in result.output and "wins the game" in result.output
    assert upcard.loads(save.read_bytes()).notes["hints"] == 1
