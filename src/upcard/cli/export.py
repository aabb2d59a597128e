"""`upcard export`: writes the solo game as a static site."""

import json
import shutil
from pathlib import Path
from typing import Annotated

import typer

from upcard.cli.errors import fail
from upcard.core.errors import quoted

FRIENDS = "friends.json"


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or an earlier export.")],
    friends: Annotated[
        str | None, typer.Option(metavar="URL", help="An Upcard server, where the Friends button will lead.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="Where the site will be, so that links get a picture."),
    ] = None,
) -> None:
    """Write the solo game as a static site, which works under any path of any web host."""
    from upcard.server.page import PageNotBuilt, built, front_page

    server = _address("--friends", friends) if friends else None
    site = _address("--url", url) if url else ""
    try:
        page = built()
        if (folder / "index.html").exists() and not any(folder.glob("assets/pyodide-*")):
            fail(f"{folder} holds another site, whose index.html would be lost. Choose a folder of its own.")
        shutil.copytree(page, folder, dirs_exist_ok=True)
        (folder / "index.html").write_text(front_page(page, site), encoding="utf-8")
        if server:
            (folder / FRIENDS).write_text(json.dumps({"url": server}), encoding="utf-8")
        else:
            (folder / FRIENDS).unlink(missing_ok=True)
    except PageNotBuilt as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror or error}.")
    typer.echo(f"Wrote the site to {folder}. Put it on any web host; over HTTPS it also works offline.")


def _address(option: str, typed: str) -> str:
    """Tidies an address that may lack its scheme, or have a screen's address after it."""
    from pydantic import HttpUrl, ValidationError

    site = typed.strip().partition("#")[0].partition("?")[0].rstrip("/")
    try:
        return str(HttpUrl(f"{site}/" if "://" in site else f"https://{site}/"))
    except ValidationError:
        fail(f"{option} takes an address such as https://cards.example.org, and not {quoted(typed)}.")
