"""What the page does while the engine is on its way, and when it fails to arrive."""

import re

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.no_engine import without_engine
from tests.browser.positions import show
from tests.browser.saves import open_game, past_first_trick, saved_game
from tests.browser.screens import button, eventually


def forget_downloads(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_the_menu_and_a_saved_table_come_before_the_engine_and_a_move_made_meanwhile_is_kept(new_page, host):
    host.app.hold = ".wasm"
    page = new_page(url=host.url)
    page.goto("./")
    page.get_by_role("button", name="Play: Oh Hell").click()
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"0\.[4-8]"))
    host.app.hold = None
    player.wait(page)
    assert not [path for path in host.app.sent if re.search("numpy|bots-|weights", path)]

    game = upcard.new_game("oh-hell", seed=1, dealer=3)
    for bid in "1111":
        game = game.apply(bid)
    show(page, game)
    player.wait(page)
    hand = player.hand(page)

    host.app.hold = ".wasm"
    forget_downloads(page)
    page.reload()
    player.act(page, hand[3])
    assert player.hand(page) == hand[:3] + hand[4:]
    assert saved_game(page, "oh-hell") == game
    page.reload()
    expect(page.locator("button[data-card]")).to_have_count(len(hand) - 1)

    host.app.hold = None
    player.wait(page)
    assert saved_game(page, "oh-hell").moves[4].action == hand[3]


def expect_another_try(page, host, file):
    def sent():
        return sum(size for path, size in host.app.sent.items() if file in path)

    expect(page.get_by_text("The download was interrupted")).to_be_visible()
    before = sent()
    assert eventually(page, lambda: sent() > before), f"{file} was not asked for again."


def test_a_download_that_breaks_off_is_reported_and_tried_again(new_page, host, page_errors):
    page = new_page(url=host.url)
    for file in ("worker-", "asm.mjs", "asm.wasm", "stdlib.zip"):
        page.goto("licenses.txt")
        host.app.cut = file
        forget_downloads(page)
        open_game(page, upcard.new_game("oh-hell", seed=1, dealer=0))
        expect_another_try(page, host, file)
    host.app.cut = None
    player.wait(page)
    page_errors.clear()  # Pyodide makes its own noise about it.
    assert len(saved_game(page, "oh-hell").moves) == 3


def test_the_rules_numpy_and_one_games_weights_come_in_turn_however_they_break_off(
    new_page, host, page_errors
):
    def weights():
        sent = (path for path, size in host.app.sent.items() if size)
        return {found[1] for path in sent if (found := re.search("weights-(.*)-", path))}

    host.app.cut = "rules-"
    page = new_page(url=host.url)
    # As in a daily game, where nobody stands in.
    open_game(page, upcard.new_game("oh-hell", seed=1, dealer=0), level="strong", fixedEffort=True)
    expect(page.get_by_text("The download was interrupted")).to_be_visible()
    host.app.cut = "numpy-"
    page.locator("[data-card]").first.wait_for()
    expect_another_try(page, host, "numpy-")
    assert not weights()

    host.app.cut = "weights"
    expect_another_try(page, host, "weights")
    assert weights() == {"oh_hell"}
    host.app.cut = None
    player.wait(page)
    page_errors.clear()
    assert len(saved_game(page, "oh-hell").moves) == 3
    assert eventually(page, lambda: weights() == {"oh_hell", "large-oh_hell"})


def test_only_the_coach_waits_for_the_large_weights_and_says_why(new_page, host):
    host.app.hold = "weights-large"
    page = new_page(url=host.url)
    open_game(page, upcard.new_game("oh-hell", seed=1, dealer=0), level="expert", fixedEffort=True)
    player.wait(page)
    button(page, "Hint").tap()
    note = page.get_by_role("region", name="Hint")
    expect(note).to_contain_text("Fetching the coach")

    host.app.cut, host.app.hold = "weights-large", None
    expect(note).to_contain_text("needs a connection")
    player.play_until(page, lambda: past_first_trick(saved_game(page, "oh-hell")))
    expect(page.get_by_role("progressbar")).to_be_hidden()

    game = upcard.new_game("oh-hell", seed=1, dealer=3)
    show(page, game)
    player.wait(page)
    button(page, "Hint").tap()
    expect(note).to_contain_text("needs a connection")
    host.app.cut = None
    expect(page.locator("[data-reason]")).to_be_visible()


def test_casual_stands_in_while_the_download_drags_and_the_game_is_then_not_rated(new_page, host):
    host.app.hold = "numpy-"
    page = new_page(url=host.url)
    open_game(page, upcard.new_game("oh-hell", seed=1, dealer=0, schedule=(2, 1)), level="strong")
    expect(page.get_by_role("status")).to_contain_text("Casual makes the first moves")
    player.play_until(page, page.locator(player.GO_ON).count)
    player.step(page)
    expect(page.get_by_text("Fetching the computer players")).to_be_visible()
    assert len(saved_game(page, "oh-hell").deal.moves) == 0
    host.app.hold = None
    player.play_to_end(page)
    expect(page.locator("[data-rating]")).to_have_text("Not rated, since Casual made the first moves.")


def test_an_offline_copy_that_breaks_off_is_not_called_ready_until_it_is_whole(new_page, host):
    host.app.cut = "numpy-"
    page = new_page(url=host.url, service_workers="allow")
    page.goto("#/you")
    expect(page.get_by_text("Getting ready to work offline")).to_be_visible()
    expect(page.get_by_text("offline")).to_be_hidden()
    host.app.cut = None
    expect(page.get_by_text("Works offline")).to_be_visible()


def test_a_screen_that_cannot_be_downloaded_says_so_and_can_be_tried_again(new_page, host):
    host.app.cut = "Settings-"
    page = new_page(url=host.url)
    page.goto("#/settings")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    host.app.cut = None
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_label("Your name")).to_be_visible()


def test_an_unknown_address_leads_back_to_the_menu(phone):
    without_engine(phone)
    for address in ("#/nowhere", "#/constructor", "#%"):
        phone.goto("licenses.txt")
        phone.goto(address)
        phone.get_by_role("link", name="Go to the menu").click()
        expect(phone.get_by_role("button", name="Play: Oh Hell")).to_be_visible()
