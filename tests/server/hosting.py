"""Real servers on loopback: in a thread, or as the `upcard` command in a process that can be killed."""

import math
import re
import subprocess
import sys

from tests.threads import InThread
from upcard.server.app import create_app, create_server
from upcard.server.limits import Limits, Rate
from upcard.server.sqlite import SqliteStore
from upcard.server.store import StoreError

# Tests play far faster than people, and all from one address.
UNHURRIED = {
    "messages": Rate(1e6, 10**6),
    "requests": Rate(1e6, 10**6),
    "unfinished_tables_per_address": 10**6,
}


def blank_page(folder):
    folder.mkdir(exist_ok=True)
    (folder / "index.html").write_text("<!doctype html>")
    return folder


class FallibleStore(SqliteStore):
    """Once `saves_left` is spent, saves fail as they would on a full disk."""

    saves_left = math.inf

    async def save(self, table):
        if self.saves_left < 1:
            raise StoreError("database or disk is full")
        self.saves_left -= 1
        await super().save(table)


class Hosted(InThread):
    """The app in a thread. `limits` are those that differ from the usual."""

    def __init__(self, data, page=None, network_url=None, **limits):
        self.data = data
        self._app = {
            "page": page or blank_page(data / "page"),
            "network_url": network_url,
            "limits": Limits(**UNHURRIED | limits),
        }

    def create(self):
        self.store = FallibleStore(self.data)
        return create_server(create_app(self.store, **self._app))


class Command:
    """`upcard --data DATA`, serving `page`. What it prints is gathered in `log`."""

    def __init__(self, data, page=None):
        self.data, self.port, self.log = data, 0, data / "log.txt"
        self._page = page or blank_page(data / "page")

    url = Hosted.url

    def start(self):
        program = (
            "import pathlib, sys, upcard.cli, upcard.server.page as page;"
            "page.PAGE = pathlib.Path(sys.argv.pop(1)); upcard.cli.main()"
        )
        options = [self._page, "--no-browser", "--data", self.data, "--port", str(self.port)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", program, *options], stdout=subprocess.PIPE, stderr=log, text=True
            )
        announcement = self.process.stdout.readline()
        assert announcement, self.log.read_text()
        self.port = int(re.search(r":(\d+)/", announcement)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()
