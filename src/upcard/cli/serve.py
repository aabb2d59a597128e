"""`upcard`: serves the table and opens it."""

from __future__ import annotations

import signal
import sys
import threading
import webbrowser
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated

import typer

from upcard import __version__
from upcard.cli import addresses
from upcard.cli.errors import fail
from upcard.cli.stores import DATABASE, Data, postgres_store, sqlite_store, use_once
from upcard.cli.tunnel import Tunnel, TunnelFailed, tunnel_to
from upcard.coach.words import listed

if TYPE_CHECKING:
    from upcard.server.store import Store

# A browser keeps saved games by address, port included, so this must never change.
DEFAULT_PORT = 8500
MOST_LISTED = 5

Host = Annotated[
    str, typer.Option(envvar="UPCARD_HOST", help="The address to listen on. 0.0.0.0 lets in your network.")
]
Port = Annotated[
    int, typer.Option(min=0, max=65535, envvar="PORT", help="Browsers keep saved games apart for each port.")
]
Share = Annotated[
    bool, typer.Option("--share", help="Open a public address through Cloudflare, for tonight.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the table in a browser.")]
Metrics = Annotated[
    bool, typer.Option("--metrics", envvar="UPCARD_METRICS", help="Serve /metrics for Prometheus.")
]
Version = Annotated[bool, typer.Option("--version", help="Print Upcard's version.")]


def serve(
    context: typer.Context,
    host: Host = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    share: Share = False,
    no_browser: NoBrowser = False,
    data: Data = None,
    database: Annotated[str | None, DATABASE] = None,
    metrics: Metrics = False,
    version: Version = False,
) -> None:
    """With no command, serves the table and opens it in your browser."""
    if version:
        typer.echo(f"upcard {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        return

    # Imported here so that the other commands start quickly.
    from upcard.server.app import create_app, create_server, tune_process
    from upcard.server.page import PageNotBuilt, built

    try:
        built()
    except PageNotBuilt as error:
        fail(str(error))
    listener = addresses.listen(host, port)
    host, port = listener.getsockname()[:2]

    def new_store() -> Store:
        return postgres_store(database, (host, port)) if database else sqlite_store(data)

    # This also shows at once whether the store can be used.
    unfinished = use_once(new_store(), lambda store: store.unfinished(MOST_LISTED))
    at_home = next(iter(addresses.network_urls(host, port)), None)
    addresses.announce(host, port)
    with ExitStack() as running:
        tunnel = _share(running, host, port, unfinished) if share else None
        app = create_app(
            new_store(), network_url=lambda: (tunnel and tunnel.url) or at_home, shared=share, metrics=metrics
        )
        typer.echo("Press Ctrl+C to stop.")
        if not no_browser:
            # A browser that runs in the terminal would otherwise hold up the server that it is waiting for.
            threading.Thread(
                target=webbrowser.open, args=[addresses.own_url(host, port)], daemon=True
            ).start()
        tune_process()
        create_server(app).run(sockets=[listener])


def _share(running: ExitStack, host: str, port: int, unfinished: list[str]) -> Tunnel:
    from upcard.server.seating import Seating

    # Uvicorn raises the signal again once it has stopped, which would leave no time to end the tunnel.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    typer.echo("Opening a tunnel…")
    try:
        local = addresses.loopback_url(host, port).rstrip("/")
        tunnel = running.enter_context(tunnel_to(local, lambda news: typer.echo(news, err=True)))
    except TunnelFailed as error:
        fail(str(error))
    typer.echo(f"Friends anywhere can reach it at {tunnel.url}")
    addresses.show_code(tunnel.url or "")
    typer.echo(
        "This address is public: anyone who has it can open tables on this computer.\n"
        "All that is sent passes through Cloudflare. The address ends when you stop Upcard."
    )
    if tables := [seating for seating in map(Seating.model_validate_json, unfinished) if seating.people]:
        typer.echo("To go on with an unfinished table, open it here and send its new link:")
    for seating in tables:
        names, here = listed([person.name for person in seating.people]), addresses.own_url(host, port)
        typer.echo(f"  {seating.title.text}, with {names}: {here}#/friends/{seating.id}")
    return tunnel
