"""A public HTTPS address through a Cloudflare quick tunnel, which is run by their `cloudflared`."""

import asyncio
import re
import shutil
import sys
import tempfile
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

PATIENCE_SECONDS = 60
# A new name resolves some seconds after its tunnel connects. A look-up before then, even one of our own to
# see whether it is ready, is remembered as a failure for up to half an hour.
NAMING_SECONDS = 10
_LAST_WORDS = 3

# These follow quick_tunnel.go, connection/observer.go and supervisor/tunnel.go in cloudflared's source.
_ADDRESS = re.compile(r"\|\s+(https://\S+)\s+\|")
_CONNECTED = "Registered tunnel connection"
_DROPPED = "Retrying connection in"
# Of a tunnel that was open, this means that Cloudflare has deleted it, though cloudflared tries for ever.
_FORGOTTEN = "Unauthorized:"

_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"
_INSTALL = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
    "linux": f"Download the .deb or .rpm for your processor from {_DOWNLOADS}, and install it.",
}


class TunnelFailed(Exception):
    pass


class Tunnel:
    """It leads to `local`, and has a new address each time that it is opened."""

    def __init__(self, local: str) -> None:
        self.url: str | None = None
        self._local = local
        self._process: Process | None = None
        self._said: deque[str] = deque(maxlen=_LAST_WORDS)
        self._folder = tempfile.TemporaryDirectory()

    async def open(self) -> str:
        """Returns its address once that can be given out. Raises `TunnelFailed`."""
        self._said.clear()
        self._process = await self._start()
        address = None
        with suppress(TimeoutError):
            address = await asyncio.wait_for(self._connect(), PATIENCE_SECONDS)
        if address is None:
            await self._stop()
            words = "\n    ".join(["cloudflared said:", *(self._said or ["nothing"])])
            raise TunnelFailed(f"The tunnel did not open. {words}")
        await asyncio.sleep(NAMING_SECONDS)
        self.url = f"{address}/"
        return self.url

    async def follow(self, report: Callable[[str], None]) -> None:
        """Says when it drops or comes back, and returns when it has ended for good."""
        connected = True
        while (line := await self._hear()) and _FORGOTTEN not in line:
            if _CONNECTED in line and not connected:
                connected = True
                report("The tunnel is back, at the same address.")
            elif _DROPPED in line and connected:
                connected = False
                report("The tunnel has dropped. It is trying again, and the games will wait.")
        await self._stop()

    async def aclose(self) -> None:
        await self._stop()
        self._folder.cleanup()

    async def _start(self) -> Process:
        program = shutil.which("cloudflared")
        if program is None:
            how = _INSTALL.get(sys.platform, _DOWNLOADS)
            raise TunnelFailed(
                f"Sharing needs Cloudflare's free program, cloudflared. To get it:\n\n    {how}\n"
            )
        # A quick tunnel doesn't work with the configuration of a named one, which the user may have.
        config = Path(self._folder.name, "config.yml")
        # Left to itself, it may try only QUIC, and many networks block that.
        options = ["--config", str(config), "--protocol", "http2", "--grace-period", "1s"]
        try:
            config.write_text("no-autoupdate: true\n", encoding="utf-8")
            return await asyncio.create_subprocess_exec(
                program, "tunnel", *options, "--url", self._local, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
            )
        except OSError as error:
            raise TunnelFailed(f"Cannot run {program}: {error.strerror}.") from None

    async def _connect(self) -> str | None:
        address = None
        while line := await self._hear():
            self._said.append(line.strip())
            if found := _ADDRESS.search(line):
                address = found[1]
            elif _CONNECTED in line:
                return address
        return None

    async def _hear(self) -> str:
        """The next line, which is empty once `cloudflared` has ended."""
        assert self._process and self._process.stdout
        return (await self._process.stdout.readline()).decode(errors="replace")

    async def _stop(self) -> None:
        self.url = None
        if self._process is None:
            return
        with suppress(ProcessLookupError):
            self._process.terminate()
        try:
            await asyncio.wait_for(self._process.wait(), 3)
        except TimeoutError:
            self._process.kill()
