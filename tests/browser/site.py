"""Builds the page and serves it on loopback."""

import os
import shutil
import socket
import subprocess
import threading
import time
from pathlib import Path

import uvicorn

from upcard.server.page import PAGE

ROOT = Path(__file__).parents[2]


def build():
    """The folder of the page, built again if any source is newer. $UPCARD_PAGE chooses another folder."""
    folder = Path(os.environ.get("UPCARD_PAGE", PAGE))
    # A build that fails still writes its service worker, and one that is under way has not yet.
    written = [folder / "index.html", folder / "service-worker.js"]
    sources = [
        *(ROOT / "web").glob("*.*"),
        *(path for name in ("src", "public", "scripts") for path in (ROOT / "web" / name).rglob("*.*")),
        *(path for kind in ("py", "npz") for path in (ROOT / "src").rglob(f"*.{kind}")),
    ]
    newest = max(path.stat().st_mtime for path in sources)
    while not all(path.exists() and path.stat().st_mtime >= newest for path in written):
        command = [shutil.which("npm"), "run", "build", "--", "--logLevel", "warn"]
        outcome = subprocess.run(command, cwd=ROOT / "web", capture_output=True, encoding="utf-8")
        if "Found another Vite build" not in outcome.stderr:
            assert outcome.returncode == 0, outcome.stdout + outcome.stderr
            break
        time.sleep(5)  # Vite allows one build at a time, and another test process has begun one.
    return folder


class Server:
    """An ASGI app on a free port. It can be stopped, and started again on the same port."""

    def __init__(self, app):
        self.app = app
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        config = uvicorn.Config(self.app, log_level="critical", timeout_graceful_shutdown=1)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        while self._thread.is_alive() and not self._server.started:
            time.sleep(0.01)
        return self

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    __enter__ = start

    def __exit__(self, *error):
        self.stop()
