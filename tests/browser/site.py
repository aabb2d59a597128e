"""Builds the page and serves it on loopback."""

import asyncio
import os
import random
import shutil
import subprocess
from pathlib import Path

import uvicorn
from filelock import FileLock

from tests.browser.devices import LAG_MS
from tests.threads import InThread
from upcard.server.page import PAGE

ROOT = Path(__file__).parents[2]


def build():
    """The folder of the page, built again if any source is newer. $UPCARD_PAGE chooses another folder."""
    folder = Path(os.environ.get("UPCARD_PAGE", PAGE))
    # A build that fails still writes its service worker, and one that was cut short has not yet.
    written = [folder / "index.html", folder / "service-worker.js"]
    sources = [
        *(ROOT / "web").glob("*.*"),
        *(path for name in ("src", "public", "scripts") for path in (ROOT / "web" / name).rglob("*.*")),
        *(path for kind in ("py", "npz", "ftl") for path in (ROOT / "src").rglob(f"*.{kind}")),
    ]
    newest = max(path.stat().st_mtime for path in sources)
    # Several test processes may come here at once, and two builds would spoil each other.
    with FileLock(ROOT / "web/node_modules/.building"):
        if not all(path.exists() and path.stat().st_mtime >= newest for path in written):
            command = [shutil.which("npm"), "run", "build", "--", "--logLevel", "warn"]
            outcome = subprocess.run(command, cwd=ROOT / "web", capture_output=True, encoding="utf-8")
            assert outcome.returncode == 0, outcome.stdout + outcome.stderr
    return folder


class Server(InThread):
    def __init__(self, app):
        self.app = app

    async def _answer(self, scope, receive, send):
        await asyncio.sleep(LAG_MS / 1000 * random.random() ** 3)
        await self.app(scope, receive, send)

    def create(self):
        config = uvicorn.Config(
            self._answer, interface="asgi3", log_level="critical", timeout_graceful_shutdown=1
        )
        return uvicorn.Server(config)
