"""How long `expert` thinks in Chromium, and how many of its worlds it reaches within the table's cap.

Run it as `python -m benchmarks.expert_in_browser`.
"""

import argparse
import random
from collections.abc import Iterator
from statistics import fmean, quantiles

from playwright.sync_api import sync_playwright

import upcard
from tests.browser import chromium
from tests.browser.devices import GAMES, new_device
from tests.browser.saves import open_game, seated
from tests.browser.site import Server, build
from upcard.bots.expert.chance import dice_for
from upcard.bots.expert.search import PLAY, Search, paced
from upcard.server.page import Page
from upcard.table.table import Table

CAPS = {"normal speed": 0.85, "a device half as fast": 0.85 / 2, "a quarter as fast": 0.85 / 4}

# Asks the page's own worker, and notes when each pause and the answer come.
THINK = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        window.think = (record) => new Promise((done) => {
            const id = -Math.random(), began = performance.now(), times = [];
            const hear = ({ data }) => {
                if (data.id !== id) return;
                times.push((performance.now() - began) / 1000);
                if (data.type === "progress") return;
                this.removeEventListener("message", hear);
                done(times);
            };
            this.addEventListener("message", hear);
            post.call(this, { type: "call", id, name: "solo.think", args: { record, seconds: null } });
        });
        post.call(this, message);
    };
}"""


def records(preset: str) -> Iterator[str]:
    """A fifth of the computer players' choices, from whole games."""
    rng, bot = random.Random(0), upcard.bot("strong")
    while True:
        game = upcard.new_game(preset, seed=rng.getrandbits(64))
        while game.turn is not None:
            if game.turn and len(game.legal_actions()) > 1 and rng.random() < 0.2:
                yield seated(game, "expert")
            game = game.apply(bot.choose(game.view(game.turn)))


def progress(record: str) -> list[tuple[int, str]]:
    """The worlds finished and the move in the lead, at each pause and at the end."""
    turn = Table.resume(record).bot_turn()
    search = Search(turn.view, dice_for(turn.seed, turn.view))
    pauses = [(len(search.families), search.leader.move) for _ in paced(search.weigh(PLAY))]
    return [*pauses, (len(search.families), search.leader.move)]


def show(name: str, times: list[list[float]], found: list[list[tuple[int, str]]]) -> None:
    whole = [pauses[-1] for pauses in times]
    slow = quantiles(whole, n=20, method="inclusive")[-1]
    print(f"{name}: {len(whole)} choices, mean {fmean(whole):.2f} s, 95% within {slow:.2f} s")
    print(f"  Uncapped: {fmean(steps[-1][0] for steps in found):.0f} worlds a choice")
    for about, cap in CAPS.items():
        stops = [
            min(sum(t < cap for t in pauses), len(steps) - 1)
            for pauses, steps in zip(times, found, strict=True)
        ]
        reached = [(steps[stop], steps[-1]) for steps, stop in zip(found, stops, strict=True)]
        print(
            f"  At {about}: {fmean(capped[0] for capped, _ in reached):.0f} worlds; "
            f"cut short {fmean(capped[0] < full[0] for capped, full in reached):.1%}, "
            f"with another move {fmean(capped[1] != full[1] for capped, full in reached):.1%}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=200)
    choices, site = parser.parse_args().choices, build()
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        Server(Page(site)) as server,
    ):
        system = browser.new_browser_cdp_session()

        def processor_time() -> float:
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return sum(process["cpuTime"] for process in processes if process["type"] == "renderer")

        with new_device(browser, server.url) as device:
            page = device.new_page()
            page.add_init_script(THINK)
            open_game(page, upcard.new_game(seed=1, dealer=3))
            page.locator("[data-card]").first.wait_for()
            for preset, name in GAMES.items():
                positions, by_clock, by_processor, found = records(preset), [], [], []
                for _ in range(3):  # The first wait for NumPy and the weights.
                    page.evaluate("think", next(positions))
                for record in (next(positions) for _ in range(choices)):
                    before, times = processor_time(), page.evaluate("think", record)
                    share = min(1, (processor_time() - before) / times[-1])
                    by_clock.append(times)
                    by_processor.append([seconds * share for seconds in times])
                    found.append(progress(record))
                show(f"{name}, by the clock", by_clock, found)
                show(f"{name}, by processor time", by_processor, found)


if __name__ == "__main__":
    main()
