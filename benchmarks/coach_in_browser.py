"""How long a hint and a whole review take in Chromium. Run it as `python -m benchmarks.coach_in_browser`."""

import argparse
import random
from statistics import fmean, quantiles
from time import perf_counter

from playwright.sync_api import sync_playwright

from benchmarks.coaching.trials import play
from tests.browser import chromium
from tests.browser.devices import GAMES, new_device
from tests.browser.saves import open_game, seated
from tests.browser.site import Server, build
from upcard.coach.review import finished_deals, turns
from upcard.core.game import Game
from upcard.server.page import Page

HINT_SECONDS = 1  # As in web/src/coach/hints.svelte.ts.

# Asks the page's own worker, as the screens do.
ASK = """{
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
        window.ask = ([name, args]) => new Promise((done, fail) => {
            const id = -Math.random();
            const hear = ({ data }) => {
                if (data.id !== id || data.type === "progress") return;
                this.removeEventListener("message", hear);
                data.type === "result" ? done() : fail(data.reason);
            };
            this.addEventListener("message", hear);
            post.call(this, { type: "call", id, name, args });
        });
        post.call(this, message);
    };
}"""


def decisions(game: Game) -> list[int]:
    """How many actions come before each of seat 0's decisions."""
    found, earlier = [], 0
    for whole in finished_deals(game):
        found += [earlier + len(d.moves) for d, _ in turns(whole) if d.turn == 0 and len(d.legal) > 1]
        earlier += len(whole.moves)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=60, help="of each game")
    parser.add_argument("--reviews", type=int, default=3, help="of Oh Hell games played by casual")
    args, site, dice = parser.parse_args(), build(), random.Random(0)
    with (
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        Server(Page(site)) as server,
        new_device(browser, server.url) as device,
    ):
        system, page = browser.new_browser_cdp_session(), device.new_page()

        def processor_time() -> float:
            processes = system.send("SystemInfo.getProcessInfo")["processInfo"]
            return sum(process["cpuTime"] for process in processes if process["type"] == "renderer")

        def timed(name: str, **arguments: object) -> tuple[float, float]:
            """Seconds by the clock, and of processor time, which a busy machine disturbs far less."""
            began, used = perf_counter(), processor_time()
            page.evaluate("ask", [name, arguments])
            return perf_counter() - began, processor_time() - used

        def hint(preset: str) -> tuple[float, float]:
            game = play(preset, dice, ["casual"] * 4)
            record = seated(game.rewind(dice.choice(decisions(game))))
            return timed("coach.hint", record=record, seconds=HINT_SECONDS)

        page.add_init_script(ASK)
        open_game(page, play("oh-hell", dice, ["casual"] * 4))
        page.wait_for_function("() => window.ask")
        for preset, name in GAMES.items() if args.hints else ():
            hint(preset)  # The first waits for NumPy and the weights.
            times = zip(*(hint(preset) for _ in range(args.hints)), strict=True)
            for by, seconds in zip(("the clock", "processor time"), times, strict=True):
                most = quantiles(seconds, n=20)[-1]
                print(f"{name} hints, by {by}: mean {fmean(seconds):.2f} s, 95% within {most:.2f} s")
        for _ in range(args.reviews):
            record = seated(play("oh-hell", dice, ["casual"] * 4))
            clock, processor = timed("review.judge", record=record, seat=0, known=[], first=0)
            print(f"A whole Oh Hell review: {clock:.1f} s by the clock, {processor:.1f} s of processor time")


if __name__ == "__main__":
    main()
