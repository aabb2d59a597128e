"""People who share a device."""

import json

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import friends, player
from tests.browser.devices import CASUAL_SETUPS, SETTINGS
from tests.browser.files import bring, take
from tests.browser.no_engine import without_engine
from tests.browser.saves import save_of, store_version_1, stored_games
from tests.browser.screens import NARROW, button, faults, go
from tests.history.test_history import SAMPLES
from tests.server.hosting import Hosted

# Whoever holds these cards wins the game with the first hand.
SURE = "JH JD AH KH QH | 9S TS QS KS AS | 9C TC QC KC AC | 9D TD QD KD AD | TH"


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def playing(page, name):
    return button(page, f"{name} is playing. Switch player")


def switch(page, old, new):
    go(page, "#/")
    playing(page, old).tap()
    page.get_by_role("button", name=f"{new} Switch").tap()
    playing(page, new).wait_for()


def add(page, name):
    page.get_by_label("The new player’s name").fill(name)
    button(page, "Add").tap()


def standing(page):
    """The streak and ratings under You, once the rating that the test waits for is there."""
    go(page, "#/you")
    expect(page.get_by_role("listitem").filter(has_text="Euchre")).not_to_contain_text("Not rated")
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    return page.locator("section", has_text="Your ratings").inner_text()


def keys(page):
    return page.evaluate("Object.keys(localStorage)")


def databases(page):
    return page.evaluate("async () => (await indexedDB.databases()).map(({ name }) => name)")


def test_a_second_person_has_their_own_games_and_a_backup_brings_both_back(new_page):
    page = new_page(storage=sample("storage-1.json") | {"discarded": sample("discarded-1.json")})
    record = (SAMPLES / "record-1-oh-hell.json").read_text(encoding="utf-8")
    old = {"id": json.loads(record)["notes"]["id"], "finishedAt": 10**12, "record": record}
    store_version_1(page, [old])
    page.goto("#/you")
    page.get_by_role("button", name="Add a player").tap()
    add(page, "Bob")
    page.get_by_role("button", name="Bob Switch").wait_for()
    [bob] = {key.split(".")[2] for key in keys(page) if key.startswith("upcard.person.")}
    game = upcard.new_game("euchre", seed=1, dealer=3, scores=(9, 0, 9, 0), deals=[SURE])
    his = {"settings": SETTINGS | {"name": "Bob"}, "setups": CASUAL_SETUPS, "save.euchre": save_of(game)}
    for key, value in his.items():
        entry = [f"upcard.person.{bob}.{key}", json.dumps(value)]
        page.evaluate("entry => localStorage.setItem(...entry)", entry)

    switch(page, "Zoë", "Bob")
    button(page, "Play: Five Hundred").wait_for()
    button(page, "Continue: Euchre").tap()
    player.wait(page)
    # Zoë takes over in another tab. His game stays his, even through a reload.
    other = without_engine(page.context.new_page())
    other.goto("./")
    switch(other, "Bob", "Zoë")
    button(other, "Continue: Five Hundred").wait_for()
    other.close()
    page.reload()
    player.play_to_end(page)
    his_standing = standing(page)
    assert [game["id"] for game in stored_games(page)] == [old["id"]]
    go(page, "#/history")
    expect(page.locator('a[href^="#/history/"]')).to_have_count(1)
    expect(page.locator(f'a[href="#/history/{old["id"]}"]')).to_be_hidden()
    backup = take(page, "Export everything")

    new = new_page(storage={"settings": None, "setups": None})
    new.goto("#/history")
    bring(new, backup, "Zoë: Imported 1 finished game, 1 unfinished game and their settings.")
    expect(new.get_by_role("main")).to_contain_text(
        "Bob has been added as a player. Imported 1 finished game"
    )
    bring(new, backup, "Bob: There was nothing new.")
    expect(new.locator('a[href^="#/history/"]')).to_have_attribute("href", f"#/history/{old['id']}")
    switch(new, "Zoë", "Bob")
    assert standing(new) == his_standing
    # A backup with her name goes to her, and her reviews and puzzles come out again, while he is playing.
    go(new, "#/history")
    bring(new, SAMPLES / "backup-2.json", "1 review, their answers to 1 puzzle")
    games = json.loads(take(new, "Export everything"))["games"]
    assert [game.get("person", 0) for game in games] == [0] * 9 + [1]
    assert [game.get("person", 0) for game in games if game["findings"] and game["tries"]] == [0]

    # The first person has the plain keys, among those that everyone shares.
    go(page, "#/you")
    button(page, "Rename or remove Zoë").tap()
    button(page, "Remove…").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Zoë’s past game,")
    hers = take(page, "Export their games first")
    button(page, "Remove for good").tap()
    expect(page.get_by_text("Players on this device")).to_be_hidden()
    assert [key for key in keys(page) if bob not in key] == ["upcard.people"]
    assert all(bob in name for name in databases(page))
    go(page, "#/history")
    bring(page, hers, "Imported 1 finished game, 1 unfinished game", whose="Add Zoë as a player")
    assert standing(page) == his_standing
    expect(page.get_by_role("button", name="Zoë Switch")).to_be_visible()


def test_the_stored_people_open_and_keep_their_names_apart(new_page):
    page = without_engine(new_page(NARROW, storage=sample("people-1.json")))
    page.goto("./")
    playing(page, "Bob").wait_for()
    button(page, "Continue: Five Hundred").wait_for()
    expect(page.locator("html[data-large]")).to_be_attached()
    assert faults(page) == []

    go(page, "#/settings")
    page.get_by_label("Your name").fill("")
    page.get_by_label("Your name").press_sequentially("cY")
    expect(page.get_by_text("Cy already plays on this device.")).to_be_visible()
    go(page, "#/you")
    expect(page.get_by_role("heading", name="Bob")).to_be_visible()
    button(page, "Add a player").tap()
    for typed, objection in [(" ZOE\u0308\u200b ", "Zoë already plays"), ("\u2800 ", "Type a name.")]:
        add(page, typed)
        expect(page.get_by_role("alert")).to_contain_text(objection)
    assert faults(page) == []
    add(page, "  Mary   <b>Ann ")
    for name in "DEFG":
        button(page, "Add a player").tap()
        add(page, name)
    expect(page.get_by_text("This device has room for 8 players.")).to_be_visible()
    expect(button(page, "Add a player")).to_be_hidden()
    button(page, "Rename or remove Cy").tap()
    for typed in ("mary <B>ann", "Cyril"):
        page.get_by_label("Name", exact=True).fill(typed)
        button(page, "Save").tap()
    names = ["Zoë", "Bob", "Cyril", "Mary <b>Ann", *"DEFG"]
    expect(page.locator("[aria-current] bdi")).to_have_text(names)
    assert faults(page) == []

    # A tab whose person is removed elsewhere goes on as someone who is left.
    other = without_engine(page.context.new_page())
    other.goto("./")
    switch(other, "Bob", "Cyril")
    go(other, "#/you")
    button(other, "Rename or remove Bob").tap()
    button(other, "Remove…").tap()
    button(other, "Remove for good").tap()
    playing(page, "Zoë").wait_for()
    assert not [key for key in keys(page) if "mjz0a1b2" in key]


@pytest.fixture
def host(site, tmp_path):
    with Hosted(tmp_path, site) as running:
        yield running


def test_each_person_has_their_own_seat_at_a_friends_table(new_page, host):
    page = without_engine(new_page(url=host.url, storage=sample("people-1.json")))
    link = f"#/friends/{friends.prepared(host)}"
    friends.sit(page, link, "Dad")
    switch(page, "Bob", "Cy")
    go(page, link)
    expect(page.get_by_text("You are here as Cy. Bob is at this table")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Cy")
    button(page, "Switch to Bob").tap()
    expect(page.locator("[data-seat]", has_text="Dad")).to_contain_text("You")
