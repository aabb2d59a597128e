"""`upcard review` reads every file that the page's Import does."""

import json
from datetime import datetime

import pytest
from typer.testing import CliRunner

import upcard
from tests.coach.positions import oh_hell_choice, oh_hell_thrown_away
from tests.games.euchre.egn_files import FIRST, FIRST_TRICKS, NAMES, SECOND, egn, hand
from upcard.cli import app
from upcard.history import backups


def backup(**games):
    """Each game is played on a later day than the last."""
    entries = [
        backups.Entry(
            record=upcard.dumps(game.with_notes({"rules_name": title})),
            time=int(datetime(2030, 1, day, 12).timestamp()) * 1000,
        )
        for day, (title, game) in enumerate(games.items(), 1)
    ]
    return backups.write(entries, [], {})[0]


OTHER = oh_hell_thrown_away(bonus=5)
BACKUP = backup(Old=OTHER, Recent=oh_hell_thrown_away(), Begun=oh_hell_choice())


@pytest.fixture
def review(tmp_path):
    def run(content, *options):
        (path := tmp_path / "file").write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(app, ["review", str(path), *options])

    return run


def test_a_backup_gives_its_latest_game_with_a_finished_deal_and_says_so(review):
    result = review(BACKUP, "--json")
    assert result.stdout == review(upcard.dumps(oh_hell_thrown_away()), "--json").stdout
    assert result.stderr.startswith("2. Recent, 2030-01-02, 1 deal, lost\nThe file has 3 games")


def test_any_game_of_a_backup_is_chosen_by_its_number_in_the_list(review):
    assert review(BACKUP, "--list").stdout.splitlines() == [
        "1. Begun, 2030-01-03, 0 deals, unfinished",
        "2. Recent, 2030-01-02, 1 deal, lost",
        "3. Old, 2030-01-01, 1 deal, lost",
    ]
    assert review(BACKUP, "--game", "3", "--json").stdout == review(upcard.dumps(OTHER), "--json").stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_backup_as_windows_saves_it(review, encoding):
    saved = BACKUP.replace("\n", "\r\n").encode(encoding)
    assert len(review(saved, "--list").stdout.splitlines()) == 3


def test_a_damaged_game_keeps_no_other_from_review(review):
    damaged = BACKUP.replace('"dealer"', '"?"', 1)
    assert review(damaged).exit_code == 0
    assert review(damaged, "--list").stdout.endswith('3. The record has no "dealer".\n')


@pytest.mark.parametrize(
    ("content", "options", "why"),
    [
        (BACKUP, ["--game", "4"], "There is no game 4: this file has 3 games."),
        (BACKUP, ["--game", "0"], "There is no game 0"),
        (BACKUP, ["--game", "1"], "no finished deal"),
        (BACKUP[:-9], [], "cut short"),
        (backup(), [], "This backup has no games."),
        (b'{"format": "\xff"}', [], "not UTF-8"),
        ("[]", ["--list"], "not an Upcard game record"),
    ],
    ids=["beyond", "zero", "unfinished", "cut", "empty", "encoding", "other"],
)
def test_what_is_wrong_is_said(review, content, options, why):
    result = review(content, *options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert why in result.stderr


def test_a_published_game_is_reviewed_under_its_players_names(review):
    result = review(egn(FIRST, hand(0, "Kd", "Pass")), "--seat", "2", "--json")
    found = json.loads(result.stdout)
    assert (found["game"], found["names"], found["finished_deals"]) == ("euchre", NAMES, 1)
    assert found["deals"][0]["moments"][0]["played"] == ["pass"]
    assert result.stderr == "Hand 2 stops during the bidding. It is left out.\n"


def test_nobody_has_won_a_published_game_that_stops_short(review):
    assert review(egn(FIRST)).stdout.startswith("euchre, seat 0 (Ann): unfinished\n")
    assert review(egn(FIRST, initialScore=[0, 9])).stdout.startswith("euchre, seat 0 (Ann): lost\n")


def first_deal(review, text, seat):
    return json.loads(review(text, "--seat", str(seat), "--json").stdout)["deals"][0]


def test_no_decision_is_judged_on_cards_that_were_filled_in(review):
    given = hand(3, "9h", "Pass Pass Pass Order", FIRST_TRICKS, discard="9d")
    guessed, known = (
        [m["at"] for m in first_deal(review, egn(deal), 3)["moments"]] for deal in (FIRST, given)
    )
    assert known == [3, 4, *guessed]


def test_a_game_that_stops_short_is_judged_as_the_whole_game_would_be(review):
    short, whole = (egn(*hands, initialScore=[8, 5]) for hands in ([FIRST], [FIRST, SECOND]))
    assert first_deal(review, short, 0) == first_deal(review, whole, 0)
