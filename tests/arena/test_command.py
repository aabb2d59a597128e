import json
import shlex
import sys
from dataclasses import asdict

import pytest
from typer.testing import CliRunner

import upcard
from upcard.arena.outside import position
from upcard.cli import app

ANSWERS = "import json, sys\nfor line in sys.stdin: print({}, flush=True)"
FIRST_LEGAL = ANSWERS.format("json.loads(line)['legal'][0].lower() + ' \\r'")


@pytest.fixture
def program(tmp_path):
    def write(source):
        path = tmp_path / "my bot.py"
        path.write_text(source)
        return shlex.join([sys.executable, str(path)])

    return write


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", "oh-hell", *arguments, "--rule", "schedule=2,1"])


def test_a_program_plays_and_the_figures_do_not_depend_on_the_jobs(program):
    command = program(FIRST_LEGAL)
    one, two = (
        json.loads(arena("casual", command, "--games", "11", "--json", "--jobs", jobs).stdout)
        for jobs in "12"
    )
    assert (one["games"], one["sets"], one["deals"]) == (12, 3, 24)
    assert one["bots"]["second"]["name"] == command
    assert (one["points"], one["wins"]) == (two["points"], two["wins"])


def test_the_report_gives_the_result_with_its_error():
    result = arena("Casual", "casual", "--games", "8", "--jobs", "1")
    assert "Games won      25.0% ± 0.0%, where an equal wins 25%" in result.stdout


@pytest.mark.parametrize(
    ("source", "options", "why"),
    [
        ("import sys; sys.stdin.read()", ("--timeout", "0.2"), "gave no answer in 0.2 seconds"),
        ("raise SystemExit('out of cards')", (), "Its last words: 'out of cards'"),
        ("raise SystemExit(3)", ("--jobs", "2"), "stopped without answering"),
        (ANSWERS.format(9), (), "played illegally: '9'"),
        (ANSWERS.format("'x' * 100_000"), (), "played illegally: 'xxx"),
    ],
)
def test_a_failing_program_is_named(program, source, options, why):
    command = program(source)
    result = arena("casual", command, *(options if "--jobs" in options else ("--jobs", "1", *options)))
    assert result.exit_code == 1
    assert f'The bot "{command}"' in result.stderr
    assert why in result.stderr


@pytest.mark.parametrize(
    ("bot", "why"),
    [("strnog", "neither a level"), ("", "neither a level"), ("'open", "no closing quotation")],
)
def test_an_unknown_bot_is_refused(bot, why):
    result = arena("casual", bot)
    assert result.exit_code == 1
    assert why in result.stderr


BOTS = """
import threading

class Last:
    def choose(self, view):
        print("thinking")
        return view.legal_actions()[-1]

class Reckless:
    def choose(self, view):
        return view.hand[20]

class Needy(Last):
    def __init__(self, depth): ...

last = Last()
last.lock = threading.Lock()
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, with bots in it. What is imported from it is forgotten afterwards."""
    for name in ("my_bots.py", "old bots/my_bots.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(BOTS.replace("[-1]", "[0]") if "old" in name else BOTS)
    (tmp_path / "broken.py").write_text("import no_such_package")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("my_bots", None)


def points(first, second, jobs="1"):
    return json.loads(arena(first, second, "--games", "8", "--json", "--jobs", jobs).stdout)["points"]


@pytest.mark.usefixtures("folder")
def test_a_python_bot_plays_however_it_is_named_and_its_prints_stay_out_of_the_json(program, capfd):
    expected = points(program(ANSWERS.format("json.loads(line)['legal'][-1]")), "casual")
    for name in ("my_bots:Last", " my_bots : Last() ", "my_bots.py:Last", "./my_bots.py:last"):
        assert points(name, "casual") == expected
    assert points("my_bots:last", "casual", jobs="2") == expected
    printed = capfd.readouterr()
    assert ("thinking" in printed.out, "thinking" in printed.err) == (False, True)


@pytest.mark.usefixtures("folder")
def test_two_files_of_one_name_are_two_bots():
    assert points("my_bots.py:Last", "my_bots.py:Last")["mean"] == pytest.approx(0)
    assert points("my_bots.py:Last", "old bots/my_bots.py:Last")["mean"] != pytest.approx(0)


@pytest.mark.usefixtures("folder")
@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("my_bot:Last", "Can't find my_bot, from the folder"),
        ("my_bot.py:Last", "Can't find my_bot.py"),
        ("my_bots:Lats", "There is no Lats in my_bots. Did you mean Last?"),
        ("my_bots:threading", "threading is not a bot"),
        ("my_bots.py", "as my_bot:MyBot"),
        ("my_bots:Needy", "missing 1 required positional argument: 'depth'"),
        ("broken:Bot", "line 1, in <module>\n    import no_such_package"),
        ("my_bots:Reckless", "in choose\n    return view.hand[20]"),
    ],
)
def test_a_python_bot_that_cannot_play_is_explained(bot, why):
    result = arena(bot, "casual", "--jobs", "1")
    assert result.exit_code == 1
    assert why in result.stderr
    assert "upcard/arena" not in result.stderr


def test_the_library_gives_what_the_command_prints():
    printed = json.loads(
        arena("random", "casual", "--games", "8", "--seed", "3", "--json", "--jobs", "1").stdout
    )
    result = upcard.match("oh-hell", "random", "casual", 8, seed=3, jobs=1, schedule=(2, 1))
    given = json.loads(json.dumps(asdict(result)))
    for figures in (*printed["bots"].values(), *given["bots"].values()):
        del figures["mean_ms"], figures["p95_ms"]
    assert given == printed
    assert set(printed) == {
        "game", "rules", "seed", "sets", "games", "deals", "abandoned", "points", "wins", "even_wins", "bots",
    }  # fmt: skip


def test_a_position_holds_the_documented_fields():
    game = upcard.new_game("oh-hell", schedule=(2,), dealer=3, deals=["KD 3C | 4C 5C | 9H TH | AS 2H | 7S"])
    sent = json.loads(json.dumps(position(game.apply(1).apply(0).apply(0).view(3))))
    promised = {
        "game": "oh-hell", "seat": 3, "dealer": 3, "scores": [0, 0, 0, 0], "hand": ["AS", "2H"],
        "turned": "7S", "bids": [[0, "1"], [1, "0"], [2, "0"]], "plays": [], "legal": ["0", "2"],
    }  # fmt: skip
    assert {name: sent[name] for name in promised} == promised


def test_a_defender_is_sent_the_open_hand_but_not_the_burials():
    game = upcard.new_game("five-hundred", seed=1, dealer=3)
    for call in ("open-misere", "pass", "pass", "pass"):
        game = game.apply(call)
    for _ in range(4):
        game = game.apply(game.legal_actions()[0])
    bidder, defender = position(game.view(0)), position(game.view(1))
    assert (len(bidder["buried"]), defender["buried"]) == (3, ())
    assert defender["shown"] == list(bidder["hand"])
