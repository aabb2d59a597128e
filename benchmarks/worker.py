"""Calls to the page's own worker in Chromium, made as the screens make them, and timed."""

from collections.abc import Iterator
from contextlib import contextmanager
from statistics import fmean, quantiles

from playwright.sync_api import Page, sync_playwright

import upcard
from tests.browser import chromium
from tests.browser.devices import new_device
from tests.browser.saves import open_game
from tests.browser.site import Server, build
from upcard.server.page import Page as PageApp

_LISTEN_IN = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        window.ask = ([name, args]) => new Promise((done, fail) => {
            const id = -Math.random(), began = performance.now(), times = [];
            const hear = ({ data }) => {
                if (data.id !== id || data.type === "delayed") return;
                times.push((performance.now() - began) / 1000);
                if (data.type === "progress") return;
                this.removeEventListener("message", hear);
                data.type === "result" ? done(times) : fail(data.reason);
            };
            this.addEventListener("message", hear);
            post.call(this, { type: "call", id, name, args: JSON.stringify(args) });
        });
        post.call(this, message);
    };
}"""


@contextmanager
def idle_page() -> Iterator[Page]:
    """A table that waits for its player, so that the worker has nothing else to do."""
    site = build()
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        Server(PageApp(site)) as server,
        new_device(browser, server.url) as device,
    ):
        page = device.new_page()
        page.add_init_script(_LISTEN_IN)
        open_game(page, upcard.new_game(seed=1, dealer=3))
        page.locator("[data-card]").first.wait_for()
        yield page


def timed(page: Page, call: str, **arguments: object) -> list[float]:
    """The seconds until each of the call's pauses, and last until its answer."""
    return page.evaluate("ask", [call, arguments])


def waits(seconds: list[float]) -> str:
    slow = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"{len(seconds)} of them, mean {1000 * fmean(seconds):.0f} ms, 95% within {1000 * slow:.0f} ms"
