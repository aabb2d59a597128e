"""Plays a game of each kind in Firefox with the server stopped: `python -m tests.browser.firefox [GAME]`.

Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the installed one.
"""

import itertools
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from websockets.sync.client import connect

from tests.browser import player
from tests.browser.devices import GAMES, IN_BRITISH_ENGLISH, PATIENCE_MS, UNHURRIED
from tests.browser.site import Server, build
from upcard.server.page import Page


class Tab:
    def __init__(self, connection):
        self.connection = connection
        self.numbers = itertools.count()
        self.version = self.command("session.new", capabilities={})["capabilities"]["browserVersion"]
        self.id = self.command("browsingContext.create", type="tab")["context"]

    def command(self, method, **params):
        self.connection.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        reply = json.loads(self.connection.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def load(self, url):
        for address in ("about:blank", url):
            self.command("browsingContext.navigate", context=self.id, url=address, wait="complete")
        self.evaluate(UNHURRIED)

    def evaluate(self, expression):
        outcome = self.command(
            "script.evaluate", expression=expression, target={"context": self.id}, awaitPromise=True
        )
        assert outcome["type"] == "success", outcome
        return outcome["result"].get("value")

    def wait(self, expression):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, self.evaluate("document.body.innerText")
            time.sleep(0.05)
        return value

    def click(self, selector):
        box = f"document.querySelector({json.dumps(selector)})?.getBoundingClientRect()"
        box = json.loads(self.wait(f"JSON.stringify({box})"))
        x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {
            "type": "pointer",
            "id": "mouse",
            "actions": [{"type": "pointerMove", "x": x, "y": y}, *press],
        }
        self.command("input.performActions", context=self.id, actions=[mouse])


def check(tab):
    with Server(Page(build())) as server:
        tab.load(server.url)
        tab.evaluate(f"localStorage.setItem('upcard.settings', '{json.dumps(IN_BRITISH_ENGLISH)}')")
        tab.evaluate("location.hash = '/you'")
        tab.wait("document.body.innerText.includes('Works offline')")
    for name in [GAMES[game] for game in sys.argv[1:] or GAMES]:
        tab.load(server.url)
        tab.click(f'[aria-label="Play: {name}"]')
        clicks = 0
        while (selector := tab.wait(f"({player.NEXT})()")) != player.RESULT:
            tab.click(selector)
            clicks += 1
        print(f"Firefox {tab.version} finished {name} offline, in {clicks} clicks.")


def main():
    program = shutil.which("firefox-esr") or shutil.which("firefox") or sys.exit("Firefox is not installed.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # With no names to look up, Firefox's own background services cannot reach the network.
        Path(profile, "user.js").write_text('user_pref("network.dns.disabled", true);')
        command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        with subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        ) as firefox:
            try:
                address = next(filter(None, (re.search(r"ws://\S+", line) for line in firefox.stderr)))[0]
                with connect(f"{address}/session") as connection:
                    check(Tab(connection))
            finally:
                firefox.terminate()


if __name__ == "__main__":
    main()
