"""`upcard`: serves the table and opens it."""

import errno
import ipaddress
import socket
import threading
import webbrowser
from typing import Annotated

import typer

from upcard.cli.errors import fail

# A browser keeps saved games by address, port included, so this must never change.
DEFAULT_PORT = 8500

Host = Annotated[str, typer.Option(help="The address to listen on. 0.0.0.0 lets in phones on your network.")]
Port = Annotated[int, typer.Option(min=0, max=65535, help="Browsers keep saved games apart for each port.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the table in a browser.")]


def serve(
    context: typer.Context, host: Host = "127.0.0.1", port: Port = DEFAULT_PORT, no_browser: NoBrowser = False
) -> None:
    """Oh Hell and Five Hundred. With no command, serves the table and opens it in your browser."""
    if context.invoked_subcommand:
        return

    # Imported here so that the other commands start quickly.
    import uvicorn

    from upcard.server.app import create_app
    from upcard.server.page import PageNotBuilt

    try:
        app = create_app()
    except PageNotBuilt as error:
        fail(str(error))
    listener = _listen(host, port)
    url = _announce(*listener.getsockname()[:2])
    if not no_browser:
        # A browser that runs in the terminal would otherwise hold up the server that it is waiting for.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run(sockets=[listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(
                f"Port {port} is taken. If Upcard is already running, open http://localhost:{port}/. "
                "Otherwise choose another with --port; games saved on one port do not show on another."
            )
        fail(f"Cannot listen on {host}, port {port}: {error.strerror}.")


def _announce(host: str, port: int) -> str:
    """Print where the table is, and return its address on this computer."""
    address = ipaddress.ip_address(host)
    here = _url("localhost" if address.is_unspecified or host == "127.0.0.1" else host, port)
    typer.echo(f"Upcard is at {here}")
    if not address.is_loopback:
        _invite(_network_addresses() if address.is_unspecified else [host], port)
    typer.echo("Press Ctrl+C to stop.")
    return here


def _invite(hosts: list[str], port: int) -> None:
    import segno

    if not hosts:
        typer.echo("This computer does not seem to be on a network.")
        return
    urls = [_url(host, port) for host in hosts]
    typer.echo(f"On your network it is at {' or '.join(urls)}")
    segno.make_qr(urls[0]).terminal(compact=True, border=2)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _network_addresses() -> list[str]:
    """This computer's addresses, the likeliest first: home networks use 192.168, containers use 172."""
    import ifaddr

    found = [ipaddress.IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4]
    hosts = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(hosts, key=lambda host: (not host.startswith("192.168."), host.startswith("172.")))
