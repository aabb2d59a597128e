"""The page in real WebKit, the engine of every browser on an iPhone."""

import pytest

import upcard
from tests.browser import webkit
from tests.browser.devices import GAMES, USER_AGENTS
from tests.browser.friends import prepared
from tests.browser.saves import past_first_trick, save_of
from tests.browser.site import Server
from tests.server.hosting import Hosted
from upcard.server.page import Page

pytestmark = [
    pytest.mark.skipif(not webkit.mini_browser(), reason="`make browser` installs WebKit on Debian"),
    # Selenium's own driver for WebKitGTK sets it.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]


SHORT = upcard.new_game("oh-hell", seed=2, schedule=(2, 1))


def finish_the_short_game(tab):
    """Against experts, so that NumPy, the weights and the kernel all run."""
    tab.play()
    assert tab.saved_game("short").winners
    assert tab.evaluate("performance.getEntriesByName('bots-ready').length") >= 1


def test_every_game_plays_with_the_server_stopped(site, tmp_path):
    with webkit.launch(tmp_path, USER_AGENTS["iPhone 18"]) as tab:
        with Server(Page(site)) as server:
            tab.store(server.url, **{"save.short": save_of(SHORT, "expert")})
            tab.load(f"{server.url}#/you")
            tab.wait_for_text("Works offline")
        assert tab.evaluate("navigator.userAgent") == USER_AGENTS["iPhone 18"]
        tab.load(f"{server.url}#/play/short")
        finish_the_short_game(tab)
        for slot, name in GAMES.items():
            tab.go("#/")
            tab.click(f'[aria-label="Play: {name}"]')
            tab.play(until=lambda slot=slot: past_first_trick(tab.saved_game(slot)))
            assert past_first_trick(tab.saved_game(slot))


def test_a_newer_iphone_which_starts_pyodide_another_way_finishes_a_game(server, tmp_path):
    with webkit.launch(tmp_path, USER_AGENTS["iPhone 26"]) as tab:
        tab.store(server.url, **{"save.short": save_of(SHORT, "expert")})
        tab.load(f"{server.url}#/play/short")
        assert tab.evaluate("navigator.userAgent") == USER_AGENTS["iPhone 26"]
        finish_the_short_game(tab)


def test_a_friends_deal_over_plain_http(site, tmp_path):
    with Hosted(tmp_path, site) as server, webkit.launch(tmp_path, USER_AGENTS["iPhone 18"]) as tab:
        # Loopback, but to WebKit an address like any on a home network.
        at_home = f"http://[::ffff:127.0.0.1]:{server.port}/"
        tab.store(at_home)
        tab.load(f"{at_home}#/friends/{prepared(server, schedule=[3])}")
        assert tab.evaluate("isSecureContext") is False
        tab.find("input").send_keys("Ann")
        tab.press_button("Sit down")
        tab.press_button("Deal")
        tab.play()
        tab.find("[data-fairness=fair]")


def test_without_webassembly_as_in_lockdown_mode_the_cause_is_named(server, tmp_path):
    with webkit.launch(tmp_path, USER_AGENTS["iPhone 18"], JSC_useWasm="0") as tab:
        tab.load(server.url)
        tab.wait_for_text("Lockdown Mode")
        tab.load(f"{server.url}#/new/oh-hell")
        tab.press_button("Deal")
        tab.click("dialog .body button:last-child")
        tab.wait("location.hash.includes('play')")
        tab.wait_for_text("Lockdown Mode")
