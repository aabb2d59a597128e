"""The menu and the settings, at every size."""

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import SIZES
from tests.browser.saves import open_game, played
from tests.browser.screens import faults


def test_the_menu_says_how_a_game_stands_and_never_scrolls(phone):
    game = upcard.new_game("five-hundred", seed=11)
    game = played(game, lambda game: len(game.results) == 2 and game.turn == 0)
    open_game(phone, game)
    player.wait(phone)
    phone.goto("#/")
    us, them = (str(score).replace("-", "−") for score in game.scores[:2])
    expect(phone.get_by_role("region", name="Five Hundred")).to_contain_text(f"Deal 3 Us {us}, them {them}")
    for width, height in SIZES:
        phone.set_viewport_size({"width": width, "height": height})
        assert phone.evaluate("document.documentElement.scrollHeight") <= height
        assert not faults(phone)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_forms_fit_a_small_phone_and_are_accessible(new_page, theme):
    page = new_page(SIZES[0], settings={"theme": theme})
    for address, heading in [
        ("settings", "Settings"),
        ("new/five-hundred", "New game"),
        ("x", "did not work"),
    ]:
        page.goto(f"#/{address}")
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
        assert not faults(page)
