"""`upcard`: serves the table and opens it."""

from __future__ import annotations

import threading
import webbrowser
from typing import TYPE_CHECKING, Annotated

import typer

from upcard import __version__
from upcard.cli import addresses
from upcard.cli.errors import fail
from upcard.cli.stores import DATABASE, Data, postgres_store, sqlite_store, use_once

if TYPE_CHECKING:
    from upcard.server.store import Store

# A browser keeps saved games by address, port included, so this must never change.
DEFAULT_PORT = 8500

Host = Annotated[
    str, typer.Option(envvar="UPCARD_HOST", help="The address to listen on. 0.0.0.0 lets in your network.")
]
Port = Annotated[
    int, typer.Option(min=0, max=65535, envvar="PORT", help="Browsers keep saved games apart for each port.")
]
Share = Annotated[
    bool, typer.Option("--share", help="Open a public address through Cloudflare, for tonight.")
]
Public = Annotated[
    bool,
    typer.Option("--public", envvar="UPCARD_PUBLIC", help="Delete idle tables even if they are unfinished."),
]
OpenTables = Annotated[
    bool, typer.Option("--open-tables", envvar="UPCARD_OPEN_TABLES", help="Let strangers find each other.")
]
AddressHeader = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", envvar="UPCARD_ADDRESS_HEADER", help="The header in which a proxy names each visitor."
    ),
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
    public: Public = False,
    open_tables: OpenTables = False,
    address_header: AddressHeader = None,
    metrics: Metrics = False,
    version: Version = False,
) -> None:
    """Serve the table and open it in a browser, unless a command follows."""
    if version:
        typer.echo(f"upcard {__version__}")
        raise typer.Exit
    if context.invoked_subcommand:
        return

    # Imported here so that the other commands start quickly.
    from upcard.cli.sharing import Sharing
    from upcard.server.app import create_app, create_server, tune_process
    from upcard.server.limits import Limits
    from upcard.server.page import PageNotBuilt, built

    try:
        built()
    except PageNotBuilt as error:
        fail(str(error))
    listener = addresses.listen(host, port)
    host, port = listener.getsockname()[:2]

    def new_store() -> Store:
        return postgres_store(database, (host, port)) if database else sqlite_store(data)

    def get_ready() -> None:
        typer.echo("Press Ctrl+C to stop.")
        if not no_browser:
            # A browser that runs in the terminal would otherwise hold up the server that it is waiting for.
            threading.Thread(
                target=webbrowser.open, args=[addresses.own_url(host, port)], daemon=True
            ).start()
        tune_process()

    # This shows at once whether the store can be used.
    use_once(new_store(), lambda store: store.unfinished(1))
    at_home = next(iter(addresses.network_urls(host, port)), None)
    addresses.announce(host, port)
    sharing = Sharing(listener) if share else None
    app = create_app(
        new_store(),
        limits=Limits(unfinished_expire=public, open_tables=open_tables),
        network_url=lambda: (sharing and sharing.url) or at_home,
        shared=share,
        metrics=metrics,
        address_header=address_header,
    )
    if sharing:
        sharing.run(app, when_open=get_ready)
    else:
        get_ready()
        create_server(app).run(sockets=[listener])
