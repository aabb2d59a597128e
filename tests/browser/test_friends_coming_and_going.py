"""Whoever leaves a friends' table, or looks away from it, finds a way on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.devices import PHONE, SIZES
from tests.browser.friends import at_home, button, deal, overhear, play_beside, prepared, sit
from tests.browser.saves import wait_until_filed
from tests.browser.screens import faults
from tests.server import guests
from tests.server.hosting import Hosted

WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
};"""


@pytest.fixture(scope="module")
def host(site, tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("data"), site, summary_seconds=300) as running:
        yield running


@pytest.fixture
def page(host, new_page):
    return new_page(url=at_home(host))


def join(host, page, **options):
    """Seats Bob, on the page, at a table of Ann's. Returns Ann, who has only a socket."""
    [ann] = guests.lobby(host, 1, players=2, **options)
    sit(page, f"#/friends/{ann.table_id}", "Bob")
    return ann.catch_up()


def test_a_guest_is_told_what_the_host_changes_and_deals_once_they_have_gone(host, page):
    ann = join(host, page)
    ann.do("set-timer", seconds=120)
    expect(page.get_by_text("The turn timer is on: after 2 min")).to_be_visible()
    ann.do("unseat", name="Bob")
    expect(page.get_by_text("The host has freed your seat.")).to_be_visible()
    button(page, "Sit down").tap()
    page.locator("[data-seat]", has_text="Bob").tap()
    page.get_by_label("Your name").fill("\u3164")
    assert "others can see" in page.get_by_label("Your name").evaluate("field => field.validationMessage")
    page.keyboard.press("Escape")

    ann.leave()
    expect(page.get_by_text("Until they are back, you can deal")).to_be_visible()
    expect(button(page, "Close this table")).to_have_count(0)
    assert not faults(page)
    button(page, "Deal").tap()
    button(page.locator("dialog"), "Deal").tap()
    expect(page.locator("main[data-ready]")).to_be_visible()


def test_a_new_table_has_the_standard_rules_and_then_the_name_of_those_chosen(host, new_page):
    sunday = {"preset": "plump", "options": {"players": 3}}
    stored = {
        "setups": {"oh-hell": sunday | {"levels": ["casual"] * 2}},
        "house-rules": {"rules": [sunday | {"name": "Sunday"}]},
    }
    page = new_page(url=host.url, storage=stored, settings={"name": "Ann"})
    heard = overhear(page)
    page.goto("#/friends")
    button(page, "Open a table").tap()
    expect(page.get_by_text("Oh Hell, for 4 players.")).to_be_visible()

    button(page, "House rules").tap()
    expect(button(page, "Use these rules")).to_be_visible()
    page.go_back()
    button(page, "House rules").tap()
    page.get_by_text("Sunday").tap()
    button(page, "Use these rules").tap()
    expect(page.get_by_text("Sunday, for 3 players.")).to_be_visible()
    assert [m["seat"] for m in heard if m["type"] == "company"] == [None, 0, 0], "It never reconnected."

    page.wait_for_function("() => !history.state.cover")
    button(page, "Back").tap()
    button(page, "Close the table: Sunday").tap()
    button(page, "Close this table").tap()
    expect(page.get_by_text("Your tables")).to_have_count(0)
    assert guests.request("GET", f"{host.url}api/tables/{heard[0]['table']['id']}").status_code == 404


def test_the_settings_keep_the_seat_and_the_host_can_give_up_the_game(host, page):
    table_id = prepared(host, players=2)
    sit(page, f"#/friends/{table_id}", "Ann")
    bob = guests.Guest(host, table_id).sit("Bob")
    deal([page])
    button(page, "Menu").tap()
    button(page, "Settings").tap()
    page.get_by_label("Slow").check()
    assert not faults(page)
    page.go_back()
    expect(page.get_by_role("dialog", name="Settings")).to_have_count(0)
    assert not any(m["table"]["seats"][0]["away"] for m in bob.catch_up().heard if m["type"] == "company")

    button(page, "End this game").tap()
    button(page.get_by_role("dialog", name="End this game?"), "End this game").tap()
    bob.until(lambda: bob.company["table"]["status"] == "lobby")
    expect(button(page, "Deal")).to_be_visible()


def test_after_the_host_ends_a_game_the_next_has_a_new_cut_and_is_checked(host, page):
    ann = join(host, page, schedule=[1])
    ann.do("deal")
    expect(page.locator("main[data-ready]")).to_be_visible()
    ann.do("abandon", commitment=ann.company["table"]["commitment"])
    expect(page.get_by_text("The host has ended the game.")).to_be_visible()
    ann.until(lambda: ann.seats[1]["has_cut"])
    ann.do("deal")
    play_beside(ann, page, until=player.RESULT)
    expect(page.locator("[data-fairness=fair]")).to_be_visible()


def test_the_timer_shows_over_a_summary_which_makes_way_before_the_turn_begins(host, page):
    page.clock.install()
    ann = join(host, page, schedule=[1, 1])
    ann.do("set-timer", seconds=600)
    ann.do("deal")
    play_beside(ann, page, until=player.GO_ON)
    if ann.catch_up().scene["decision"]:
        ann.move()
    expect(page.locator("[data-turn-notice]")).to_contain_text("the timer starts in")
    expect(page.locator("[data-summary]")).to_be_visible()

    page.clock.fast_forward(320_000)
    expect(page.locator("[data-summary]")).to_have_count(0)
    expect(page.get_by_role("timer")).to_be_visible()
    button(page, "Menu").tap()
    expect(page.locator("[data-turn-notice]")).to_contain_text(re.compile(r"\d+ s left"))


def test_a_refusal_passes_and_hides_neither_trumps_nor_the_offer_of_a_bot(host, page):
    page.clock.install()
    ann = join(host, page)
    ann.do("deal")
    if not ann.catch_up().scene["decision"]:
        player.act(page, "1")
    ann.leave()
    offer, refusal = button(page, "Let a bot play"), page.get_by_role("alert")
    expect(offer).to_be_visible()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for control in (page.locator("[data-part=trumps]"), button(page, "Menu"), button(page, "Score")):
            control.click(trial=True)

    # Spoil the next reaction, so that the server refuses it.
    page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) { send.call(this, text.replace('"ouch"', '"?"')); };
    }""")
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    button(page, "Say something").tap()
    button(page, "Ouch").tap()
    expect(refusal).to_be_visible()
    offer.click(trial=True)
    page.clock.fast_forward(20_000)
    expect(refusal).to_have_count(0)
    expect(offer).to_be_visible()


def test_the_menu_and_the_list_follow_a_table_that_the_player_has_left(host, page):
    ann = join(host, page, schedule=[1])
    ann.do("deal")
    expect(page.locator("main[data-ready]")).to_be_visible()
    page.goto("#/")
    expect(page.get_by_role("link", name="Oh Hell with Ann")).to_contain_text(
        re.compile("In play|Your turn|Waiting")
    )
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollHeight") <= height
        assert not faults(page)

    ann.until(lambda: ann.seats[1]["away"])
    ann.do("stand-in", seat=1, on=True)
    guests.play([ann])
    ann.do("next-game")
    page.goto("#/friends")
    assert len(wait_until_filed(page)) == 1
    assert not faults(page)
    page.get_by_role("link", name="Oh Hell with Ann").tap()
    expect(page.locator("[data-seat]", has_text="Bob")).to_contain_text("You")

    ann.say("close")
    page.get_by_role("link", name="Go back to the last game").tap()
    expect(page.locator(player.RESULT)).to_be_visible()


def test_the_screen_stays_on_while_the_player_is_at_the_table(host, new_page):
    page, held = new_page(url=host.url), "locks.filter((lock) => !lock.released).length"
    page.add_init_script(WAKE_LOCK)
    join(host, page)
    page.wait_for_function(f"() => {held} === 1")
    page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_function(f"() => {held} === 1 && locks.length === 2")
    page.goto("#/settings")
    page.wait_for_function(f"() => {held} === 0")


def test_a_proxy_that_wants_a_password_is_not_blamed_on_the_network(host, new_page):
    page = new_page(url=host.url, settings={"name": "Ann"})
    page.route(
        "**/api/tables", lambda route: route.fulfill(status=401, body="<h1>Authorization Required</h1>")
    )
    page.goto("#/friends")
    button(page, "Open a table").tap()
    expect(page.get_by_role("alert")).to_contain_text("asks for a password")
    page.unroute("**/api/tables")
    button(page, "Open a table").tap()
    expect(button(page, "Deal")).to_be_visible()
