"""The Python end of the worker, run here without a browser."""

import json
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

import upcard
from tests.browser.saves import past_first_trick, played, seated
from upcard.bots.net import weights
from upcard.browser import calls, pondering, solo
from upcard.catalog import GAMES


@pytest.fixture(autouse=True)
def fresh_worker():
    pondering.cached_search.cache_clear()


def steps(name, /, **arguments):
    calls.start(1, name, json.dumps(arguments))
    while (step := json.loads(calls.step(1)))["type"] == "progress":
        yield step
    calls.cancel(1)
    yield step


def result(name, /, **arguments):
    *_, last = steps(name, **arguments)
    assert last["type"] == "result", last
    return last["value"]


def begin(preset="oh-hell", **options):
    options["seed"] = 3
    return result("solo.begin", preset=preset, options=options, name="Zoë", levels=["casual"] * 3)


def move(position):
    record = position["record"]
    if position["bot_to_act"]:
        return result("solo.play", record=record, action=result("solo.think", record=record, seconds=None))
    action = upcard.bot("casual").choose(upcard.loads(record).view(0))
    return result("solo.request", record=record, request={"type": "act", "actions": [action]})


@pytest.mark.parametrize("preset", ["oh-hell", "five-hundred"])
def test_a_worker_that_restarts_before_every_move_plays_the_same_game(preset):
    position = begin(preset)
    for _ in range(60):
        following = move(position)
        solo._latest.clear()
        assert move(position) == following
        position = following
    assert upcard.loads(position["record"]).results


def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing():
    record = begin(dealer=3)["record"]
    [step] = steps("solo.request", record=record, request={"type": "act", "actions": ["11"]})
    assert step["type"] == "refused"
    assert 10 in step["reason"]["values"].values()
    assert result("solo.sync", record=record)["record"] == record


def test_thinking_stops_at_its_time_with_the_best_action_so_far(monkeypatch):
    clock = iter(range(100))
    monkeypatch.setattr("upcard.bots.base.monotonic", lambda: next(clock))
    monkeypatch.setattr(type(upcard.bot("casual")), "_best_so_far", lambda bot, view: iter("012345"))
    record = begin(dealer=0)["record"]
    assert result("solo.think", record=record, seconds=3) == "2"
    assert result("solo.think", record=record, seconds=None) == "5"


def test_an_answer_worked_out_on_the_persons_turn_is_ready_at_once_and_is_the_same():
    options = {"seed": 3, "dealer": 3, "schedule": [5]}
    record = result("solo.begin", preset="oh-hell", options=options, name="Zoë", levels=["expert"] * 3)[
        "record"
    ]
    likeliest = upcard.bot("strong").choose(upcard.loads(record).view(0))
    assert len(list(steps("solo.think_ahead", record=record))) > 3
    position = result("solo.request", record=record, request={"type": "act", "actions": [likeliest]})
    prepared = {}
    while position["bot_to_act"]:
        [answer] = steps("solo.think", record=position["record"], seconds=0)
        prepared[position["record"]] = answer["value"]
        position = result("solo.play", record=position["record"], action=answer["value"])
    pondering.cached_search.cache_clear()
    assert len(prepared) == 3
    assert prepared == {record: result("solo.think", record=record, seconds=None) for record in prepared}


@pytest.fixture
def large_weights(monkeypatch):
    """As in a page that has yet to download them. Calling the fixture makes them arrive."""
    real = weights.FILES["large"]
    monkeypatch.setitem(weights.FILES, "large", "weights-to-come.npz")
    weights.networks.cache_clear()
    return lambda: weights.FILES.update(large=real)


@pytest.mark.parametrize("game", GAMES)
def test_no_move_needs_the_large_weights(large_weights, game):
    position = result("solo.begin", preset=game, options={"seed": 3}, name="", levels=["expert"] * 3)
    result("solo.prepare", record=position["record"])
    while not past_first_trick(upcard.loads(position["record"])):
        position = move(position)


def test_a_thought_that_was_begun_without_the_large_weights_ends_as_it_would_have(large_weights):
    record = seated(upcard.new_game("oh-hell", seed=3, dealer=0, schedule=[5]), "expert")
    without = list(steps("solo.think", record=record, seconds=None))
    pondering.cached_search.cache_clear()
    thinking = steps("solo.think", record=record, seconds=None)
    first = next(thinking)
    large_weights()
    assert [first, *thinking] == without


def test_a_comparison_waits_for_the_large_weights(large_weights):
    game = played(upcard.new_game("oh-hell", seed=3, schedule=[2]), lambda game: game.winners)
    *_, last = steps("duplicate.compare", record=seated(game), seat=None)
    assert last["missing"] == "upcard/games/oh_hell/weights-to-come.npz"


def test_nobody_thinks_ahead_at_a_table_without_an_expert():
    assert len(list(steps("solo.think_ahead", record=begin(dealer=3)["record"]))) == 1


def test_a_cancelled_job_is_closed(monkeypatch):
    log = []

    def job():
        try:
            yield "half"
            log.append("finished")
        finally:
            log.append("closed")

    monkeypatch.setitem(calls.CALLS, "solo.job", job)
    assert next(steps("solo.job")) == {"type": "progress", "value": "half"}
    calls.cancel(1)
    assert log == ["closed"]


@pytest.mark.parametrize(
    ("job", "missing"),
    [
        (lambda: __import__("numpy"), "numpy"),
        (lambda: __import__("scipy"), None),
        (
            lambda: files("upcard.games").joinpath("snap/weights.npz").open("rb"),
            "upcard/games/snap/weights.npz",
        ),
        (lambda: Path("weights.npz").read_bytes(), None),
    ],
    ids=["NumPy", "another library", "a game's file", "another file"],
)
def test_only_numpy_and_the_packages_own_files_are_asked_for(monkeypatch, job, missing):
    for library in ("numpy", "scipy"):
        monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.setitem(calls.CALLS, "solo.job", job)
    [reply] = steps("solo.job")
    assert (reply["type"], reply.get("missing")) == ("failed", missing)


def test_a_fault_of_ours_is_no_refusal_and_has_a_traceback(monkeypatch, capsys):
    monkeypatch.setitem(calls.CALLS, "solo.job", lambda: int("x"))
    assert next(steps("solo.job"))["type"] == "failed"
    assert "Traceback" in capsys.readouterr().err


def test_the_rules_need_only_the_standard_library():
    program = "import upcard.browser.solo, upcard; upcard.bot('casual')"
    source = upcard.__path__[0] + "/.."
    assert subprocess.run([sys.executable, "-S", "-E", "-c", program], cwd=source).returncode == 0
