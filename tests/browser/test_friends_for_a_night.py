"""A guest at the address of `upcard --share`, which will end and take the browser's storage with it."""

import json
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import chromium, player
from tests.browser.devices import SIZES, iphone
from tests.browser.files import bring
from tests.browser.friends import button, deal, play, prepared, sit
from tests.browser.saves import open_game, stored_games
from tests.browser.screens import eventually, faults
from tests.server.hosting import Command

NAME = "some-odd-words.trycloudflare.com"


@pytest.fixture(scope="module")
def browser(playwright):
    """To this one, the stand-in for the tunnel has a real tunnel's name. Nothing leaves loopback."""
    with chromium.launch_lean(
        playwright, "--no-proxy-server", "--host-resolver-rules=MAP * 127.0.0.1"
    ) as own:
        yield own


def test_a_guest_is_handed_the_game_once_and_is_not_told_to_install(site, new_page, tmp_path):
    with Command(tmp_path, site, share=True) as server:
        link, files = f"#/friends/{prepared(server, players=2, schedule=[1])}", []
        host = new_page(url=server.url)
        tunnel = f"https://{NAME}:{urlsplit(server.public_url).port}/"
        guest = iphone(new_page(SIZES[0], url=tunnel, ignore_https_errors=True), installed=False)
        for page, name in [(host, "Ann"), (guest, "Bob")]:
            page.on("download", lambda file: files.append(file))
            sit(page, link, name)
        deal([host, guest])
        play([host, guest])
        assert eventually(guest, lambda: files)
        record = files[0].path().read_bytes()
        guest.get_by_role("link", name="Review").wait_for()
        [filed] = stored_games(guest)
        notes = json.loads(record)["notes"]
        assert (notes["seat"], notes["time"]) == (1, filed["finishedAt"])
        assert upcard.loads(record) == upcard.loads(filed["record"])

        guest.reload()
        expect(guest.get_by_text("the game is in your downloads")).to_be_visible()
        assert faults(guest) == []
        assert [file.page for file in files] == [guest]
        with guest.expect_download():
            button(guest, "Download it again").tap()

        guest.goto("#/you")
        guest.get_by_role("button", name="Your games end with this address").tap()
        expect(guest.get_by_role("dialog")).to_contain_text("This address ends")
        expect(guest.get_by_role("dialog")).not_to_contain_text(re.compile("install|Home Screen"))

    elsewhere = new_page()
    elsewhere.goto("#/history")
    bring(elsewhere, record, "Imported 1", whose="Mine")
    assert [game["seat"] for game in stored_games(elsewhere)] == [1]


def test_so_is_a_game_that_a_guest_plays_there_alone(new_page, server):
    page = new_page(url=server.url.replace("127.0.0.1", NAME))
    open_game(page, upcard.new_game("oh-hell", seed=1, schedule=(1,)))
    with page.expect_download() as file:
        player.play_to_end(page)
    assert upcard.loads(file.value.path().read_bytes()).winners
    expect(page.locator("link[rel=manifest]")).to_have_count(0)
