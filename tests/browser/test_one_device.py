"""Several people pass one device round. Who sees what is tested in tests/conformance/test_passing.py."""

import json

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import CASUAL_SETUPS
from tests.browser.files import bring, take
from tests.browser.saves import save_of, saved_game, stored
from tests.browser.screens import button, faults, go
from tests.server.leaks import cards_in
from upcard.browser import solo as engine

SLOT = "together-euchre"

# A second tap, sent the moment that the cover is there.
TAP_THE_COVER_AS_IT_COMES = """() => new MutationObserver((_, observer) => {
    const lift = document.querySelector("[data-lift]");
    if (lift) observer.disconnect(), lift.click();
}).observe(document.body, { childList: true, subtree: true })"""

PUT_IN_THE_BACKGROUND = """() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
}"""


def cards_on(page):
    """Anywhere in the document, whether or not it is drawn."""
    return cards_in(page.content().replace('"', ":"))


def expect_cover(page, name):
    page.get_by_role("heading", name=f"Pass to {name}").wait_for()
    assert cards_on(page) == set()


def lift(page, seat):
    page.locator("[data-lift]").tap()
    player.wait(page)
    view = saved_game(page, SLOT).view(seat)
    assert cards_on(page) == {*view.hand, *view.turned_up}


def test_two_people_play_behind_a_cover_and_each_keeps_the_game(new_page):
    solo = save_of(upcard.new_game("euchre", seed=1))
    rules = {"seed": 7, "dealer": 3, "deal_limit": 1}
    setups = CASUAL_SETUPS | {"euchre": CASUAL_SETUPS["euchre"] | {"options": rules}}
    page = new_page(storage={"save.euchre": solo, "setups": setups})
    page.goto("#/friends")
    page.get_by_role("link", name="On this device").tap()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("The new player’s name").fill(" Bob ")
    button(page, "Add").tap()
    expect(page.locator("label", has_text="Your partner").locator("bdi")).to_have_text("Bob")
    assert faults(page) == []
    button(page, "Deal").tap()

    expect_cover(page, "Ann")
    assert faults(page) == []
    lift(page, 0)
    page.evaluate(TAP_THE_COVER_AS_IT_COMES)
    player.act(page, "pass")
    page.locator("[data-lift]:enabled").wait_for()
    expect_cover(page, "Bob")
    lift(page, 2)
    expect(page.get_by_role("log")).to_contain_text("Ann passes")

    page.evaluate(PUT_IN_THE_BACKGROUND)
    expect_cover(page, "Bob")
    lift(page, 2)
    go(page, "#/")
    page.get_by_role("link", name="Euchre for Ann and Bob").tap()
    expect_cover(page, "Bob")
    lift(page, 2)
    page.reload()
    expect_cover(page, "Bob")
    lift(page, 2)

    player.click_until(page, player.GO_ON)
    page.reload()
    expect(page.locator("[data-summary]")).to_contain_text("Bob")
    assert player.hand(page) == []
    player.play_to_end(page)
    expect(page.get_by_text("It is in Past games for Ann and Bob.")).to_be_visible()
    assert json.loads(stored(page, "save.euchre")) == solo

    past = f"#/history/{saved_game(page, SLOT).notes['id']}"
    for name, other in (("Ann", "Bob"), ("Bob", None)):
        go(page, "#/history")
        page.locator(f'a[href="{past}"]').tap()
        page.get_by_role("link", name="Review").first.tap()
        expect(page.get_by_label("Whose decisions").locator(":checked")).to_contain_text(name)
        if other:
            go(page, "#/")
            page.get_by_role("button", name=name).tap()
            with page.expect_event("load"):
                page.get_by_role("button", name=other).first.tap()


def test_a_game_passed_round_goes_on_from_a_backup_and_each_keeps_it(new_page):
    rules = {"seed": 7, "dealer": 3, "deal_limit": 1}
    record = engine.begin("euchre", rules, "Ann", ["casual"] * 3, people=[None, None, "Bob"]).record
    save = {"version": 1, "record": record, "savedAt": 10**12, "over": False}
    old = new_page(settings={"name": "Ann"}, storage={f"save.{SLOT}": save})
    old.goto("#/history")
    backup = take(old, "Export everything")

    page = new_page(settings={"name": "Ann"})
    page.goto("#/history")
    bring(page, backup, "Imported 1 unfinished game")
    go(page, "#/")
    page.get_by_role("link", name="Euchre for Ann and Bob").tap()
    expect_cover(page, "Ann")
    lift(page, 0)
    player.play_to_end(page)
    expect(page.get_by_text("It is in Past games for Ann and Bob.")).to_be_visible()
    go(page, "#/history")
    both = json.loads(take(page, "Export everything"))
    assert [other["preferences"]["settings"]["name"] for other in both["others"]] == ["Bob"]
    kept = [(game.get("person", 0), game["record"]["notes"].get("seat")) for game in both["games"]]
    assert kept == [(0, 0), (1, 2)]
