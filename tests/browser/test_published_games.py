"""A game in another notation is imported and reviewed."""

from playwright.sync_api import expect

from tests.browser.files import bring
from tests.browser.screens import go
from tests.egn_files import FIRST, SECOND, egn
from upcard.history import backups


def test_a_game_in_euchre_game_notation_is_imported_and_reviewed(phone):
    text = egn(FIRST, SECOND, title="Club final", date="2030-05-17")
    [(game, _)] = backups.read(text).games
    phone.goto("#/history")
    bring(phone, egn(FIRST, FIRST).encode(), "Hand 2 is dealt by seat 3")
    bring(phone, text.encode(), "Club final")
    go(phone, f"#/review/{game.notes['id']}")
    phone.locator("[data-reviewed]").wait_for()
    expect(phone.get_by_role("main")).to_contain_text("Ann")
