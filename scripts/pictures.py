"""Photographs the page, for the README and for a link that is pasted in a chat.

Run it as `python -m scripts.pictures`.
"""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.browser import chromium
from tests.browser.devices import PHONE, new_device
from tests.browser.layout import settle
from tests.browser.positions import first, last_to_play, position, show
from tests.browser.site import ROOT, Server, build
from upcard.core.game import Game
from upcard.server.page import PREVIEW, Page

SIDE_BY_SIDE = """<style>
body { display: flex; gap: 20px; margin: 0; padding: 20px; box-sizing: border-box; height: 100vh;
       justify-content: center; background: #08261d }
img { height: 100%; border-radius: 18px }
</style>"""


def photograph(browser: Browser, url: str, size: tuple[int, int], game: Game | None = None) -> bytes:
    """The table of a game, or else the menu."""
    with new_device(browser, url, size, reduced_motion="reduce") as device:
        page = device.new_page()
        if game:
            show(page, game)
        else:
            page.goto("./")
            page.get_by_role("button", name="Play: Hearts").wait_for()
        page.wait_for_load_state("networkidle")
        settle(page)
        return page.screenshot()


def arrange(browser: Browser, pictures: list[bytes], size: tuple[int, int], path: Path) -> None:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    images = (f'<img src="data:image/png;base64,{b64encode(picture).decode()}">' for picture in pictures)
    page.set_content(SIDE_BY_SIDE + "".join(images))
    page.screenshot(path=path)


def main() -> None:
    hearts = first(
        "hearts",
        lambda view: view.deal_number and len(view.legal) > 9 and any(view.penalties) and last_to_play(view),
    )
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        Server(Page(build())) as server,
    ):
        menu = photograph(browser, server.url, (1240, 900))
        tables = [photograph(browser, server.url, PHONE, game) for game in (hearts, position("maker"))]
        arrange(browser, [menu, *tables], (1870, 800), ROOT / "docs/images/table.jpg")
        arrange(browser, [menu, tables[0]], (1200, 600), ROOT / "web/public" / PREVIEW)


if __name__ == "__main__":
    main()
