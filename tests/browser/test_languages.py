"""The choice of a language, by the browser or in Settings."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.files import bring, take
from tests.browser.no_engine import without_engine
from tests.browser.saves import stored
from tests.browser.screens import NARROW, button, faults, radio


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(
    ("offered", "language"),
    [
        (["en-US"], "en-US"),
        (["en"], "en-US"),
        (["fr-CA", "en-CA", "en-GB"], "en-US"),
        (["en-AU", "en-US", "en"], "en-GB"),
        (["is", "enm"], "en-GB"),
    ],
)
def test_the_browsers_first_english_chooses(phone, offered, language):
    without_engine(phone).add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{ value: {json.dumps(offered)} }});"
    )
    phone.goto("./")
    expect(button(phone, "Play: Oh Hell")).to_be_visible()
    expect_language(phone, language)


def test_a_choice_takes_effect_at_once_and_outlasts_a_reload(new_page):
    page = without_engine(new_page(NARROW))
    page.clock.set_fixed_time("2031-03-04T12:00")
    page.goto("#/settings")
    other_tab = without_engine(page.context.new_page())
    other_tab.goto("#/daily")
    expect(other_tab.get_by_role("heading", name="Tuesday 4 March")).to_be_visible()

    radio(page, "American English").check()
    expect_language(page, "en-US")
    expect(radio(page, "American English")).to_be_focused()
    expect(other_tab.get_by_role("heading", name="Tuesday, March 4")).to_be_visible()
    assert faults(page) == []
    page.reload()
    expect_language(page, "en-US")


def test_a_backup_carries_the_choice(new_page):
    old, new = new_page(settings={"language": "en-US"}), new_page()
    for page in (old, new):
        page.goto("#/history")
    bring(new, take(old, "Export everything"), "Imported your settings.")
    expect_language(new, "en-US")
    assert json.loads(stored(new, "settings"))["language"] == "en-US"


def test_without_the_american_download_the_page_opens_in_british_english(new_page):
    page = without_engine(new_page(locale="en-US"))
    page.route("**/*words-en-US*", lambda route: route.abort())
    page.goto("#/settings")
    expect(page.get_by_role("switch", name="Four-colour suits")).to_be_visible()
    expect_language(page, "en-GB")
