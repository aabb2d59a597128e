"""The page in Chromium: its first playable card, its downloads, its start, its longest task and its memory.

Run it as `python -m benchmarks.page [PART ...]`.
"""

import argparse
import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path
from statistics import mean, stdev

from playwright.sync_api import Browser, Page, sync_playwright

import upcard
from benchmarks.many_games import backup, puzzles
from tests.browser import chromium, player
from tests.browser.devices import DESKTOP, GAMES, PHONE, new_device
from tests.browser.faults import Host
from tests.browser.saves import open_game
from tests.browser.site import ROOT, Server, build
from upcard.server.page import Page as PageApp

STARTS = 5
SLOW_VISITS = 3
SLOW_LINE = 1.44e6 / 8
IN_THE_BACKGROUND = ("library-", "numpy-", "bots-", "weights-")
PLAYABLE = "main[data-ready=true] button[data-card][aria-disabled=false]"
GAMES_FOR_MEMORY = 10

BARE_PYODIDE = {
    "index.html": '<script type="module" src="page.js"></script>',
    "page.js": 'new Worker("bare.js", {type: "module"}).onmessage = () => performance.mark("rules-ready");',
    "bare.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("ready");',
}
# From inside the page, as ten games of real presses would take many minutes.
PLAY_TO_END = f"""async () => {{
    for (let next; (next = ({player.NEXT})()) !== "{player.RESULT}"; ) {{
        if (next) document.querySelector(next).click();
        await new Promise((resolve) => setTimeout(resolve, 10));
    }}
}}"""


def spread(values: list[float], unit: str = "") -> str:
    return f"{mean(values):.2f} ± {stdev(values) / len(values) ** 0.5:.2f}{unit}"


def first_card(browser: Browser, site: Path) -> None:
    """A first visit over 1.44 Mbit/s, by someone who taps at once, with the usual opponents and speed."""

    def game(page: Page) -> None:
        page.get_by_role("button", name="Play: Oh Hell").click()
        page.get_by_role("button", name="I know it well").click()
        player.play_until(page, page.locator(PLAYABLE).count)

    def lesson(page: Page) -> None:
        page.get_by_role("link", name="Learn").click()
        page.get_by_role("link", name="Learn: Hearts").click()
        page.get_by_role("button", name="Next").click()
        page.locator(PLAYABLE).first.wait_for()

    new = {
        "settings": {"speed": "normal", "asked": []},
        "storage": {"setups": None},
        "service_workers": "allow",
    }
    for way in (game, lesson):
        seconds, sent = [], []
        for _ in range(SLOW_VISITS):
            host = Host(PageApp(site))
            host.rate = SLOW_LINE
            with Server(host) as server, new_device(browser, server.url, **new) as device:
                page, began = device.new_page(), time.monotonic()
                page.goto("./")
                way(page)
                seconds.append(time.monotonic() - began)
                needed = (
                    size for path, size in host.sent.items() if not any(n in path for n in IN_THE_BACKGROUND)
                )
                sent.append(sum(needed) / 1e6)
        print(f"First playable card of a {way.__name__}: {spread(seconds, ' s')}")
        if way is game:
            print(f"It needs {spread(sent, ' MB')}")


def downloads(browser: Browser, site: Path) -> None:
    """Bytes sent by the server. What a stage must not need is held back until that stage is on screen."""
    host = Host(PageApp(site))

    def sent() -> int:
        return sum(size for path, size in host.sent.items() if not (host.hold and host.hold in path))

    with (
        Server(host) as server,
        new_device(browser, server.url, storage={"setups": None}, service_workers="allow") as device,
    ):
        page = device.new_page()
        host.hold = "assets/worker-"
        page.goto("./")
        page.get_by_role("button", name="Play: Oh Hell").wait_for()
        page.wait_for_timeout(2000)
        print(f"First screen, with its fonts and pictures: {sent() / 1e3:.0f} KB")

        host.hold = None
        page.goto("#/you")
        page.get_by_text("Works offline").wait_for()
        print(f"Everything, ready to work offline: {sent() / 1e6:.2f} MB")


def seconds_to_start(browser: Browser, url: str) -> float:
    with new_device(browser, url) as device:
        page = device.new_page()
        page.goto("./")
        ready = "() => performance.getEntriesByName('rules-ready')[0]?.startTime"
        return float(page.wait_for_function(ready, polling=200).json_value()) / 1000


def start(browser: Browser, site: Path) -> None:
    """From opening the address to the rules being ready, with empty caches, beside Pyodide as it ships."""
    with tempfile.TemporaryDirectory() as folder:
        bare = Path(shutil.copytree(ROOT / "web/node_modules/pyodide", Path(folder, "bare")))
        for name, text in BARE_PYODIDE.items():
            (bare / name).write_text(text)
        with Server(PageApp(site)) as ours, Server(PageApp(bare)) as theirs:
            rounds = [[seconds_to_start(browser, s.url) for s in (ours, theirs)] for _ in range(STARTS + 1)]
    del rounds[0]  # The servers were compressing their files.
    print(f"Rules ready: {spread([a for a, _ in rounds], ' s')}")
    print(f"Bare Pyodide ready: {spread([b for _, b in rounds], ' s')}")
    print(f"Ratio: {spread([a / b for a, b in rounds])}")


def play_deals(page: Page, deals: int) -> None:
    for _ in range(deals):
        player.play_until(page, lambda: player.wait(page) == player.GO_ON)
        player.step(page)


def tasks(browser: Browser, site: Path) -> None:
    """The main thread in an animated deal of each game, at two sizes. Thread time leaves out any waits."""
    with (
        Server(PageApp(site)) as server,
        new_device(browser, server.url, settings={"speed": "fast"}) as device,
    ):
        page = device.new_page()
        for (width, height), (preset, name) in product((PHONE, DESKTOP), GAMES.items()):
            page.set_viewport_size({"width": width, "height": height})
            open_game(page, upcard.new_game(preset, seed=1), "strong")
            player.wait(page)
            browser.start_tracing(page=page, categories=["toplevel"])
            play_deals(page, 1)
            player.wait(page)
            events = json.loads(browser.stop_tracing())["traceEvents"]
            main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
            ran = [
                e for e in events if (e["pid"], e["tid"]) in main and "tdur" in e and "RunTask" in e["name"]
            ]
            cpu, wall = (max(e[key] for e in ran) / 1000 for key in ("tdur", "dur"))
            print(f"{name}, {width} px: longest of {len(ran):,} tasks {cpu:.0f} ms; {wall:.0f} ms clock")


def memory(browser: Browser, site: Path) -> None:
    """After each of ten games in one tab: the page's heap, and its whole process, engine included."""
    with Server(PageApp(site)) as server, new_device(browser, server.url) as device:
        page = device.new_page()
        tab, system = device.new_cdp_session(page), browser.new_browser_cdp_session()
        open_game(page, upcard.new_game("oh-hell", seed=1), "strong")
        for number in range(1, GAMES_FOR_MEMORY + 1):
            page.evaluate(PLAY_TO_END)
            tab.send("HeapProfiler.collectGarbage")
            heap = tab.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = tab.send("Memory.getDOMCounters")["nodes"]
            ids = [
                str(p["id"])
                for p in system.send("SystemInfo.getProcessInfo")["processInfo"]
                if p["type"] == "renderer"
            ]
            resident = max(
                map(int, subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(ids)]).split())
            )
            print(
                f"Game {number}: heap {heap:.1f} MB, {nodes:,} nodes, process {resident / 1e3:.0f} MB",
                flush=True,
            )
            page.get_by_role("button", name="Play again").click()
            page.locator(player.RESULT).wait_for(state="hidden")


def main() -> None:
    parts: dict[str, Callable[[Browser, Path], None]] = {
        part.__name__: part for part in (first_card, downloads, start, tasks, memory, puzzles, backup)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=f"any of: {', '.join(parts)}")
    chosen = [parts[name] for name in parser.parse_args().parts]
    site = build()
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        for part in chosen:
            part(browser, site)


if __name__ == "__main__":
    main()
