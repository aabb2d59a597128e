import json

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.files import bring, take
from tests.browser.saves import finished_games, open_game, played, saved_game, stored_games, wait_until_filed
from tests.browser.screens import NARROW, button, faults, go, radio
from tests.browser.site import ROOT

BACKUP = (ROOT / "tests/samples/backup-1.json").read_bytes()
IMPORTED = "Imported 2 finished games, 1 unfinished game and 1 set of rules."
NOTHING_NEW = "You already have everything in this file."


def figure(page, name):
    return page.locator(f"dt:text-is('{name}') + dd")


def test_a_game_just_played_is_counted_marked_opened_exported_and_deleted(new_page):
    page = new_page(NARROW, settings={"name": "Zoë"})
    open_game(page, upcard.new_game("oh-hell", schedule=(1,), dealer=3, deals=["AS | 2H | 3H | 4H | 5S"]))
    player.act(page, "0")
    player.wait(page)
    button(page, "Undo").tap()
    page.locator('[data-action="1"]').wait_for()
    player.act(page, "1")
    player.play_to_end(page)
    [game] = wait_until_filed(page)
    [filed] = stored_games(page)

    go(page, "#/history")
    expect(figure(page, "Won")).to_have_text("1(100%)")
    expect(page.get_by_role("row", name="1 card")).to_contain_text("1 of 1")
    assert faults(page) == []
    page.get_by_role("switch", name="Leave out games with hints or undo").check()
    expect(figure(page, "Played")).to_have_text("0")

    page.get_by_role("link", name="1 undo").tap()
    expect(page.get_by_role("heading", name="Won")).to_be_visible()
    assert faults(page) == []
    expect(page.get_by_role("cell").first).to_contain_text("11")
    record = take(page, "Export this game")
    assert upcard.loads(record) == game

    button(page, "Delete").tap()
    button(page.get_by_role("dialog"), "Delete").tap()
    expect(page.get_by_text("No finished game of Oh Hell yet")).to_be_visible()
    assert faults(page) == []
    bring(page, record, "Imported 1 finished game.", whose="Mine")
    assert finished_games(page) == [game]
    assert stored_games(page)[0]["finishedAt"] == filed["finishedAt"]


def test_an_import_refuses_bad_files_takes_a_good_one_once_and_leaves_the_game_in_progress(
    new_page, tmp_path
):
    page = new_page(NARROW, settings={"theme": "dark"})
    mine = upcard.new_game("oh-hell", seed=1, dealer=3)
    open_game(page, mine)
    player.wait(page)
    go(page, "#/history")
    check_a_bad_file_gets_its_reason_and_changes_nothing(page, tmp_path)
    check_everything_comes_in_once_and_goes_out_whole(page, mine)

    page.get_by_role("link", name="Continue: Plump").tap()
    player.expect_turn(page, upcard.loads(json.dumps(json.loads(BACKUP)["games"][2]["record"])))
    assert saved_game(page, "oh-hell") == mine


def check_everything_comes_in_once_and_goes_out_whole(page, mine):
    bring(page, BACKUP, IMPORTED)
    bring(
        page,
        b"\xef\xbb\xbf" + json.dumps(json.loads(BACKUP), indent=1).encode().replace(b"\n", b"\r\n"),
        NOTHING_NEW,
    )
    radio(page, "Five Hundred").check()
    expect(figure(page, "Played")).to_have_text("1")
    expect(page.get_by_role("row", name="Defeated")).to_contain_text("0 of 2")
    assert faults(page) == []

    def contents(backup):
        backup = json.loads(backup)
        games = {entry["time"]: upcard.loads(json.dumps(entry["record"])) for entry in backup["games"]}
        return games, backup["rules"]

    exported = take(page, "Export everything")
    games, rules = contents(exported)
    [saved_at] = [time for time, game in games.items() if game == mine]
    del games[saved_at]
    assert (games, rules) == contents(BACKUP)

    from_the_library = played(upcard.new_game("five-hundred", players=5, seed=2), lambda game: game.winners)
    bring(page, upcard.dumps(from_the_library).encode(), "Imported 1 finished game. It isn’t yours")
    expect(page.get_by_role("link", name="Not your game")).to_be_visible()
    expect(figure(page, "Played")).to_have_text("1")
    bring(page, exported, NOTHING_NEW)


def check_a_bad_file_gets_its_reason_and_changes_nothing(phone, tmp_path):
    last_game_damaged = json.loads(BACKUP)
    last_game_damaged["games"][-1]["record"]["deals"][0]["actions"] = "99"
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(50_000_001)

    before = phone.evaluate("({...localStorage})")
    for content, why in [
        (json.dumps(last_game_damaged).encode(), "Game 3 of this backup is damaged. Deal 1, action 1"),
        (BACKUP[:500], "This backup is cut short or damaged. Nothing was imported."),
        ((ROOT / "web/public/icon-192.png").read_bytes(), "This is not an Upcard game record."),
        (BACKUP.replace(b'"version":1', b'"version":99', 1), "made by a newer Upcard"),
        (huge, "over 50 MB"),
    ]:
        bring(phone, content, why)
        expect(phone.get_by_role("alert")).to_be_in_viewport()
    assert finished_games(phone) == []
    assert phone.evaluate("({...localStorage})") == before
