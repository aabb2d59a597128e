"""Stands in for `cloudflared`: an HTTPS proxy on loopback, which prints what the real one does.

A visitor's address is the header X-Test-Visitor. SIGUSR1 drops the tunnel for a moment, and SIGUSR2 has
Cloudflare forget it. A file named `offline` beside the program keeps it from opening. As on many networks,
only HTTP/2 gets through.
"""

import asyncio
import re
import signal
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

CONNECTED = "INF Registered tunnel connection connIndex=0 protocol=http2"
RETRYING = "INF Retrying connection in up to 1s"
NOT_FOUND = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0'


def on_the_path(folder):
    """An environment whose only `cloudflared` is this one."""
    (folder / "bin").mkdir(exist_ok=True)
    program = folder / "bin" / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{Path(__file__).read_text(encoding='utf-8')}", encoding="utf-8")
    program.chmod(0o755)
    return {"PATH": str(program.parent)}


def say(*lines):
    print(*(f"2030-01-01T20:00:00Z {line}" for line in lines), sep="\n", file=sys.stderr, flush=True)


async def pump(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    writer.close()


async def forward(reader, writer):
    with suppress(OSError, asyncio.IncompleteReadError):
        head = (await reader.readuntil(b"\r\n\r\n")).decode()[:-2]
        visitor = re.search(r"(?im)^x-test-visitor: (\S+)", head)
        # Cloudflare adds to what the visitor claims.
        claimed = re.findall(r"(?im)^x-forwarded-for: (.*)\r", head)
        chain = ", ".join([*claimed, visitor[1] if visitor else "203.0.113.1"])
        head = re.sub(r"(?im)^(x-forwarded-for: .*|connection: keep-alive\r)\n", "", head)
        ending = "" if "websocket" in head.lower() else "Connection: close\r\n"
        origin = urlsplit(sys.argv[sys.argv.index("--url") + 1])
        theirs, to_them = await asyncio.open_connection(origin.hostname, origin.port)
        to_them.write(f"{head}X-Forwarded-For: {chain}\r\nX-Forwarded-Proto: https\r\n{ending}\r\n".encode())
        await asyncio.gather(pump(reader, to_them), pump(theirs, writer))


async def main():
    import trustme

    say("INF Requesting new quick Tunnel on trycloudflare.com...")
    if Path(__file__).with_name("offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    if "--protocol http2" not in " ".join(sys.argv):
        sys.exit("failed to dial to edge with quic: timeout: no recent network activity")
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    trustme.CA().issue_cert("table.test").configure_cert(tls)
    server = await asyncio.start_server(forward, "127.0.0.1", 0, ssl=tls)
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, say, RETRYING, CONNECTED)
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR2, say, RETRYING, NOT_FOUND, RETRYING)
    say(
        "INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |",
        f"INF |  https://table.test:{server.sockets[0].getsockname()[1]}    |",
        # A new tunnel may not have reached all of Cloudflare yet.
        NOT_FOUND,
        RETRYING,
        CONNECTED,
    )
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
