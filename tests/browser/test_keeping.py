"""Asking the browser to keep the games, warning where it may not, and an iPhone's share sheet."""

import json

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import SIZES, answering, iphone
from tests.browser.files import bring, take
from tests.browser.friends import at_home
from tests.browser.pads import new_pad, stored_pad, tap_key
from tests.browser.saves import save_of
from tests.browser.screens import button, faults, go

GAME = upcard.new_game("oh-hell", seed=1)
SAVED = {"save.oh-hell": save_of(GAME)}
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0"


def dot(page):
    """The menu's link to You, while it has the warning's dot."""
    return page.get_by_role("link", name="You Keep your games safe.")


def warning(page):
    return page.get_by_role("button", name="This browser may clear your games")


def test_the_browser_is_asked_at_the_first_save_and_a_yes_needs_no_warning(phone):
    answering(phone, True).goto("./")
    button(phone, "Play: Oh Hell").tap()
    player.wait(phone)
    assert phone.evaluate("asked") == 1
    go(phone, "#/")
    phone.wait_for_function("() => asked > 1")
    expect(dot(phone)).to_be_hidden()


def test_safari_is_warned_of_once_with_the_way_to_install_and_carry_the_games_over(new_page):
    page = iphone(new_page(SIZES[0], storage=SAVED), installed=False)
    page.goto("./")
    dot(page).tap()
    warning(page).tap()
    expect(page.get_by_role("listitem")).to_contain_text(
        ["Export everything", "Add to Home Screen", "Import"]
    )
    assert faults(page) == []
    assert len(json.loads(take(page, "Export everything"))["games"]) == 1
    button(page, "Done").tap()
    expect(warning(page)).to_be_visible()
    go(page, "#/history")
    button(page, "Keep your games safe").wait_for()
    go(page, "#/")
    button(page, "Continue: Oh Hell").wait_for()
    expect(dot(page)).to_be_hidden()


def test_someone_who_only_keeps_score_takes_a_copy_from_the_pad_and_brings_it_back_there(new_page):
    page = iphone(new_page(SIZES[0]), installed=False)
    page.goto("#/pad")
    new_pad(page, "spades")
    button(page, "Start scoring").tap()
    for value in "3333335":
        tap_key(page, value)
    pad = stored_pad(page)
    expect(button(page, "Keep these scores safe")).to_be_in_viewport()
    button(page, "Keep these scores safe").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    copy = take(page, "Export everything")
    button(page, "Done").tap()
    go(page, "#/")
    expect(dot(page)).to_be_visible()

    page.evaluate("localStorage.clear()")
    go(page, "#/pad")
    button(page, "Bring back pads from an export").tap()
    bring(page, copy, "Imported 1 score pad")
    assert faults(page) == []
    page.get_by_role("link", name="Spades").tap()
    expect(page.locator("[data-total]")).to_have_count(2)
    assert stored_pad(page) == pad


def test_over_plain_http_an_iphone_is_given_an_export_and_not_an_app_that_could_make_none(new_page, server):
    page = new_page(url=at_home(server), storage=SAVED)
    page.add_init_script("navigator.standalone = false")
    page.goto("#/you")
    warning(page).tap()
    expect(page.get_by_role("dialog")).to_contain_text("stay away for a week")
    expect(page.get_by_role("dialog")).not_to_contain_text("Home Screen")
    assert len(json.loads(take(page, "Export everything"))["games"]) == 1


def test_firefox_is_asked_only_when_the_player_says_so(new_page):
    page = answering(new_page(storage=SAVED, user_agent=FIREFOX), True)
    page.goto("#/play/oh-hell")
    player.step(page)
    player.wait(page)
    go(page, "#/you")
    warning(page).tap()
    assert page.evaluate("asked") == 0
    button(page, "Ask Firefox to keep them").tap()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert page.evaluate("asked") == 1


def test_an_installed_iphone_app_exports_through_the_share_sheet(new_page):
    page = iphone(new_page(storage=SAVED), installed=True)
    page.on("download", lambda download: pytest.fail("It was downloaded."))
    page.goto("#/history")

    def export(name, replies):
        page.evaluate("given => { replies = given; shared = []; }", replies)
        button(page, name).tap()

    def shared():
        return page.wait_for_function("() => shared[0]").json_value()

    export("Export: Oh Hell", ["AbortError"])
    page.wait_for_function("() => !replies.length")
    expect(page.get_by_role("dialog")).to_be_hidden()

    # The tap has gone stale while the file was made, and then the sheet fails once.
    export("Export everything", ["NotAllowedError", "DataError"])
    button(page, "Save or send it").tap()
    expect(page.get_by_role("alert")).to_contain_text("could not be opened")
    assert faults(page) == []
    button(page, "Save or send it").tap()
    name, text = shared()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert name.endswith(".json")
    bring(page, text.encode(), "You already have everything in this file.")

    page.evaluate("types = ['text/plain']")
    export("Export: Oh Hell", [])
    name, text = shared()
    assert (name.endswith(".json.txt"), upcard.loads(text)) == (True, GAME)
    expect(button(page, "Keep your games safe")).to_be_hidden()
