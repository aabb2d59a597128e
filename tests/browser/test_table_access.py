"""The table by keyboard and by screen reader."""

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, SIZES
from tests.browser.positions import position, show
from tests.browser.saves import open_game, saved_game
from tests.support import five_hundred

ON_A_CONTROL = "() => document.activeElement.matches('[data-turn] [aria-disabled=false], [data-next]')"


def key_to(page, key, name):
    """Press a key until the control that has the focus is the one that `name` selects."""
    for _ in range(40):
        if page.evaluate("name => document.activeElement.matches(name)", name):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {name}")


def enter_to_the_end(page):
    """Whenever the table needs the player, the focus is already on something that will do."""
    while (needed := player.wait_without_touching(page)) != player.RESULT:
        if "data-confirm" in needed:
            key_to(page, "Tab", "[data-confirm]")
        elif page.locator("[data-card][aria-pressed=true]:focus").count():
            page.keyboard.press("ArrowRight")
        assert page.evaluate(ON_A_CONTROL)
        page.keyboard.press("Enter")


def test_a_game_of_oh_hell_by_keyboard(desktop):
    open_game(desktop, upcard.new_game("oh-hell", seed=1, schedule=(2, 1), dealer=3))
    player.wait(desktop)
    key_to(desktop, "Tab", "[data-action='0']")
    desktop.keyboard.press("ArrowRight")
    enter_to_the_end(desktop)
    game = saved_game(desktop, "oh-hell")
    assert game.results[0].bids[0] == 1
    assert game.winners


def test_a_game_of_five_hundred_by_keyboard(desktop):
    open_game(desktop, five_hundred(deal_limit=1))
    player.wait(desktop)
    key_to(desktop, "Tab", "[data-action='6S']")
    key_to(desktop, "ArrowDown", "[data-action='10S']")
    key_to(desktop, "ArrowRight", "[data-action='10NT']")
    desktop.keyboard.press("Space")
    enter_to_the_end(desktop)
    game = saved_game(desktop, "five-hundred")
    assert (game.results[0].contract, game.results[0].bidder) == ("10NT", 0)
    assert game.winners


def test_cards_are_named_and_plays_are_announced(desktop):
    deal = "AS 2H | 4C 3H | 9H 6C | 8D 4H | 7S"
    open_game(desktop, upcard.new_game("oh-hell", seed=1, schedule=(2,), dealer=3, deals=[deal]))
    player.act(desktop, "1")
    player.wait(desktop)
    desktop.get_by_role("button", name="2 of hearts").click()
    said = [
        "You play the 2 of hearts",
        "Kristján plays the 3 of hearts",
        "Íris takes the trick",
        "No clubs: play any card",
    ]
    expect(desktop.get_by_role("log").locator("p")).to_contain_text(said)
    expect(desktop.get_by_role("button", name="ace of spades, a trump")).to_be_visible()


def test_reduced_motion_moves_nothing(new_page):
    page = new_page(DESKTOP, settings={"speed": "normal"}, reduced_motion="reduce")
    open_game(page, position("oh-hell-play"))
    player.wait(page)
    page.evaluate("""() => {
        window.moved = [];
        for (const type of ["animationstart", "transitionrun"])
            addEventListener(type, () => moved.push(type));
    }""")
    player.step(page)
    player.wait(page)
    assert page.evaluate("moved") == []


@pytest.mark.parametrize(("theme", "size"), [("light", SIZES[0]), ("dark", SIZES[2])])
def test_axe_finds_nothing_at_the_table(new_page, theme, size):
    page = new_page(size, settings={"theme": theme, "fourColour": theme == "dark", "tipsSeen": []})
    found = []
    for name in (
        "oh-hell-bid",
        "seven-play",
        "six-grid",
        "fifteen",
        "partner",
        "open-misere",
        "seven-result",
    ):
        show(page, position(name))
        found += violations(page)
    show(page, position("oh-hell-play"))
    for dialog in ("Menu", "Score sheet", "Last trick"):
        page.get_by_role("button", name=dialog).press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        found += violations(page)
        page.keyboard.press("Escape")
    player.play_until(page, page.locator(player.GO_ON).count)
    found += violations(page)
    assert not found, "\n".join(found)


def test_the_focus_follows_a_keyboard_from_the_menu_and_the_hand_is_one_stop(desktop):
    desktop.goto("./")
    desktop.get_by_role("button", name="Play: Hearts").press("Enter")
    expect(desktop.locator("button[data-card]").first).to_be_focused()
    desktop.keyboard.press("ArrowRight")
    expect(desktop.locator("button[data-card]").nth(1)).to_be_focused()
    desktop.keyboard.press("Tab")
    expect(desktop.locator("button[data-card]:focus")).to_have_count(0)
