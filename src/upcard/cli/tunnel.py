"""A public HTTPS address through a Cloudflare quick tunnel, which is run by their `cloudflared`."""

import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

PATIENCE_SECONDS = 60
_LAST_WORDS = 3

# These follow quick_tunnel.go, connection/observer.go and supervisor/tunnel.go in cloudflared's source.
_ADDRESS = re.compile(r"\|\s+(https://\S+)\s+\|")
_CONNECTED, _DROPPED = "Registered tunnel connection", "Retrying connection in"

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
_INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
    "linux": f"Download the .deb or .rpm for your processor from {_DOWNLOADS}, and install it.",
}


class TunnelFailed(Exception):
    pass


class Tunnel:
    """Follows what `cloudflared` prints, and says when a tunnel that was open drops or comes back."""

    def __init__(self, process: subprocess.Popen[str], report: Callable[[str], None]) -> None:
        self._process, self.report = process, report
        self._address: str | None = None
        self._connected = False
        self._settled = threading.Event()
        self._said: deque[str] = deque(maxlen=_LAST_WORDS)
        threading.Thread(target=self._follow, daemon=True).start()

    @property
    def url(self) -> str | None:
        """None once `cloudflared` has ended, for the address then never works again."""
        return f"{self._address}/" if self._address and self._process.poll() is None else None

    def wait(self) -> None:
        self._settled.wait(PATIENCE_SECONDS)
        if not (self._connected and self.url):
            raise TunnelFailed(f"The tunnel did not open. {self._last_words()}")

    def _follow(self) -> None:
        assert self._process.stdout
        for line in self._process.stdout:
            self._said.append(line.strip())
            if found := _ADDRESS.search(line):
                self._address = found[1]
            elif _CONNECTED in line and not self._connected:
                self._connected = True
                if self._settled.is_set():
                    self.report("The tunnel is back, at the same address.")
                self._settled.set()
            elif _DROPPED in line and self._connected:
                self._connected = False
                self.report("The tunnel has dropped. It is trying again, and the games will wait.")
        self._process.wait()
        if self._settled.is_set():
            self.report(
                "The tunnel has ended, and its address with it. Stop Upcard and share it again: "
                f"the tables will still be here. {self._last_words()}"
            )
        self._settled.set()

    def _last_words(self) -> str:
        return (
            "\n    ".join(["cloudflared said:", *self._said]) if self._said else "cloudflared said nothing."
        )


@contextmanager
def tunnel_to(url: str, report: Callable[[str], None]) -> Iterator[Tunnel]:
    """Open once it can carry visitors. Raises `TunnelFailed`."""
    program = shutil.which("cloudflared")
    if program is None:
        how = _INSTALL.get(sys.platform, _DOWNLOADS)
        raise TunnelFailed(f"Sharing needs Cloudflare's free program, cloudflared. To get it:\n\n    {how}\n")
    with tempfile.TemporaryDirectory() as folder:
        # A quick tunnel doesn't work with the configuration of a named one, which the user may have.
        config = Path(folder, "config.yml")
        config.write_text("no-autoupdate: true\n", encoding="utf-8")
        command = [program, "tunnel", "--config", str(config), "--grace-period", "1s", "--url", url]
        try:
            process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                encoding="utf-8", errors="replace",
            )  # fmt: skip
        except OSError as error:
            raise TunnelFailed(f"Cannot run {program}: {error.strerror}.") from None
        tunnel = Tunnel(process, report)
        try:
            tunnel.wait()
            yield tunnel
        finally:
            tunnel.report = lambda news: None
            process.terminate()
            try:
                process.wait(3)
            except subprocess.TimeoutExpired:
                process.kill()
