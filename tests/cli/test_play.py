import random
from pathlib import Path

import pytest
from typer.testing import CliRunner

import upcard
from tests.support import after, contracted, five_hundred
from upcard.catalog import PRESETS, STANDARD
from upcard.cli import app


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.json"


def run(save, *arguments, typed=""):
    return CliRunner().invoke(app, ["play", "--save", str(save), *arguments], input=typed)


def saved(save):
    return upcard.loads(save.read_bytes())


@pytest.mark.parametrize(("preset", "short"), [("oh-hell", "largest_hand=2"), ("five-hundred", "target=200")])
def test_a_game_is_played_to_its_end(preset, short, save, monkeypatch):
    rng = random.Random(0)

    def type_something_legal(*_):
        legal = saved(save).legal_actions()
        return "pass" if "pass" in legal else rng.choice(legal).lower()

    monkeypatch.setattr("builtins.input", type_something_legal)
    result = run(save, preset, "--bot", "casual", "--seed", "1", "--rule", short)
    assert result.exit_code == 0
    assert saved(save).winners
    assert "Winner" in result.output


@pytest.mark.parametrize(("asked", "level"), [([], "club"), (["--bot", "Strong"], "strong")])
def test_one_level_fills_the_table_and_it_is_club_unless_another_is_asked_for(save, asked, level):
    run(save, "euchre", *asked, typed="quit\n")
    assert [player["bot"] for player in saved(save).notes["players"]] == [None, level, level, level]


def test_cards_as_people_type_them_with_refusals_undo_and_resuming(save):
    save.write_text(upcard.dumps(after(five_hundred("TH JK", kitty="4D 5D 6D"), "7H pass pass pass")))
    result = run(save, typed="AS\nfour of diamonds, 5 ♦ d6\n10♥\nundo\nquit\n")
    assert "You don't have the ace of spades" in result.output
    assert "You: 10♥" in result.output
    view = saved(save).view(0)
    assert (view.buried, view.plays) == (("4D", "5D", "6D"), ())
    run(save, typed="joker\n")
    assert saved(save).view(0).plays[0] == (0, "JK")


def test_keeping_the_joker_in_misere_asks_first(save):
    save.write_text(upcard.dumps(after(five_hundred("JK", kitty="AS AH AD"), "open-misere pass pass pass")))
    result = run(save, typed="AS AH AD\nn\nAS AH JK\n")
    assert "You are keeping the joker" in result.output
    assert saved(save).view(0).buried == ("AS", "AH", "JK")


@pytest.mark.parametrize(
    ("game", "typed", "action"),
    [
        (contracted(five_hundred(players=5), "7H"), "ace of hearts", "call:AH"),
        (contracted(five_hundred("JK", preset="australian-500"), "7NT"), "joker:d", "joker:D"),
        (contracted(five_hundred("JK", preset="american-500"), "7NT"), "joker diamonds", "JK:D"),
        (after(five_hundred(raising=True), "6H pass pass pass"), "eight hearts", "8H"),
        (after(upcard.new_game(schedule=[1], forehead=True, dealer=3), "0 0 0 0"), "", "blind"),
    ],
)
def test_each_house_rule_decision_can_be_typed(save, game, typed, action):
    save.write_text(upcard.dumps(game))
    run(save, typed=typed + "\n")
    assert saved(save).moves[len(game.moves)] == (0, action)


def test_an_unreadable_save_is_reported_and_never_overwritten(save):
    save.write_text('{"format": "upcard", "vers')
    result = run(save, "--new", "--bot", "casual")
    assert result.exit_code == 1
    assert "cut short" in result.output
    assert save.read_text() == '{"format": "upcard", "vers'


def test_a_different_game_asks_before_replacing_the_saved_one(save):
    run(save, "oh-hell", "--bot", "casual")
    run(save, "five-hundred", "--bot", "casual", typed="n\n")
    assert saved(save).rules.game == "oh-hell"
    run(save, "five-hundred", "--bot", "casual", typed="y\n")
    assert saved(save).rules.game == "five-hundred"


def test_play_goes_on_when_saving_fails(save, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full)
    result = run(save, "--bot", "casual", typed="quit\n")
    assert result.output.count("No space left") == 1
    assert "How many tricks will you take? (0 to 10" in result.output


@pytest.mark.parametrize("name", ["[red]Zoë[/]", "[AS]", "{ $name }", "you"])
def test_a_name_stays_text(save, name):
    assert f"{name} (0)" in run(save, "--bot", "casual", "--name", name).output


def test_an_impossible_set_up_says_what_to_type_instead(save):
    result = run(save, "--rule", "players=6", "--rule", "largest-hand=10")
    assert (result.exit_code, save.exists()) == (1, False)
    assert "Try --rule largest_hand=8" in result.output


def test_the_help_lists_every_preset_and_option(save):
    output = run(save, "--help").output
    assert all(name in output for name in PRESETS)
    assert all(name in output for rules in STANDARD.values() for name in rules.options())


def test_cards_to_pass_may_follow_their_verb(save):
    cards = upcard.new_game("hearts", seed=1).view(0).hand[:3]
    run(save, "hearts", "--bot", "casual", "--seed", "1", typed=f"Pass {' '.join(cards)}\n")
    assert saved(save).view(0).passed == cards


def test_the_turned_card_is_shown_though_a_bot_orders_it_up_at_once(save):
    output = run(save, "euchre", "--bot", "casual", "--seed", "2").output
    assert output.index("Turned card: ") < output.index("orders up") < output.index("Your hand")
