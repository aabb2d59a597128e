"""Games whose players shut the page between turns."""

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.devices import SIZES
from tests.browser.friends import at_home, button, prepared, sit
from tests.browser.no_engine import without_engine
from tests.browser.screens import faults, go
from tests.browser.slowly import (
    MAY_CLOSE,
    awaited,
    leave_the_turn_to_ann,
    open_menu,
    play_on,
    shut,
    slow_table,
)
from tests.browser.test_people import sample, switch
from tests.server.hosting import Hosted

RECAP = "Since you left"


@pytest.fixture
def host(site, tmp_path):
    with Hosted(tmp_path, site, metrics=True) as running:
        yield running


def test_two_people_finish_a_game_with_their_pages_shut_between_turns(host, new_page):
    table = prepared(host, players=3, schedule=[2, 1])
    pages = {name: new_page(url=at_home(host)) for name in ("Ann", "Bob")}
    for name, page in pages.items():
        sit(page, f"#/friends/{table}", name)
    pages["Ann"].get_by_role("radio", name="Slow").check()
    expect(pages["Bob"].get_by_text("This is a slow game").first).to_be_visible()
    expect(pages["Bob"].get_by_role("switch", name="Notify me")).to_have_count(0)
    pages["Bob"] = shut(pages["Bob"])
    button(pages["Ann"], "Deal").tap()
    expect(pages["Ann"].locator("main[data-ready]")).to_be_visible()
    pages["Ann"] = shut(pages["Ann"])

    summaries, nudged = dict.fromkeys(pages, 0), False
    while name := awaited(host, table):
        [other], page = pages.keys() - {name}, pages[name]
        expect(open_menu(pages[other])).to_contain_text(f"Waiting for {name}")
        pages[other] = shut(pages[other])
        open_menu(page).filter(has_text="Your turn").tap()
        summaries[name] += play_on(page)
        if page.get_by_text(MAY_CLOSE).count() and not nudged:
            nudged = True
            expect(button(page, "Let a bot play")).to_have_count(0)
            assert not faults(page)
            page.reload()
            expect(page.get_by_text(MAY_CLOSE)).to_be_visible()
            button(page, f"Nudge {other}").tap()
            assert table in page.get_by_label("A message to send").input_value()
        pages[name] = shut(page)

    assert nudged
    for name, page in pages.items():
        line = open_menu(page)
        if summaries[name] < 2:
            expect(line).to_contain_text("Finished: see the result")
            page.wait_for_function(f"() => JSON.parse(localStorage['upcard.table.{table}']).filed")
            line.tap()
            summaries[name] += play_on(page)
            expect(page.locator("[data-fairness=fair]")).to_be_visible()
        page.goto("#/friends")
        expect(page.get_by_role("listitem").filter(has_text="Finished ·")).to_be_visible()
    assert summaries == {"Ann": 2, "Bob": 2}


def test_what_was_missed_is_shown_once_and_can_be_skipped(host, new_page):
    page = new_page(url=at_home(host), settings={"speed": "normal"}, reduced_motion="reduce")
    ann = slow_table(host, page)
    page = leave_the_turn_to_ann(ann, page)
    ann.move()
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.goto(f"#/friends/{ann.table_id}")
    expect(page.get_by_text(RECAP)).to_be_visible()
    expect(page.locator("main")).to_have_attribute("data-ready", "false")
    button(page, "Skip").tap()
    expect(page.locator("main")).to_have_attribute("data-ready", "true")
    page.reload()
    expect(page.locator("main")).to_have_attribute("data-ready", "true")
    expect(page.get_by_text(RECAP)).to_have_count(0)


def test_two_who_share_a_device_are_each_led_to_their_turn(host, new_page):
    page = without_engine(new_page(url=at_home(host), storage=sample("people-1.json")))
    link = f"#/friends/{prepared(host, players=2, schedule=[3])}"
    sit(page, link, "Bob")
    page.get_by_role("radio", name="Slow").check()
    switch(page, "Bob", "Cy")
    sit(page, link, "Cy")
    button(page, "Deal").tap()
    play_on(page)
    button(page, "Switch to Bob").tap()
    expect(page.get_by_text(MAY_CLOSE)).to_have_count(0)
    play_on(page)
    expect(button(page, "Switch to Cy")).to_be_visible()

    go(page, "#/")
    page.get_by_role("link", name="Cy’s turn").tap()
    player.wait(page)
    go(page, "#/")
    expect(button(page, "Cy is playing")).to_be_visible()
    expect(page.get_by_role("link", name="Your turn")).to_be_visible()


def test_many_tables_do_not_crowd_the_menu(new_page):
    def ticket(number, you):
        awaited = {"you": you, "names": ["Bob" if you else "Ann"]}
        listing = {"title": "Five Hundred", "status": "playing", "others": ["Ann"], "awaited": awaited}
        return {"token": "0" * 64, "listing": listing | {"visitedAt": number, "name": "Bob"}}

    page = new_page(storage={f"table.{number}": ticket(number, number < 4) for number in range(7)})
    lines = open_menu(page)
    expect(lines).to_contain_text(["Your turn", "Your turn here, and at 2 more"])
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(lines).to_have_count(2 if height >= 800 else 1)
        assert page.evaluate("document.documentElement.scrollHeight") <= height
        assert not faults(page)
