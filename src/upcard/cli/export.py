"""`upcard export`: writes the solo game as a static site."""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from upcard.cli.errors import fail


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new folder, or an earlier export.")],
) -> None:
    """Write the solo game as a static site, which works under any path of any web host."""
    from upcard.server.page import PageNotBuilt, built

    try:
        page = built()
        if (folder / "index.html").exists() and not any(folder.glob("assets/pyodide-*")):
            fail(f"{folder} holds another site, whose index.html would be lost. Choose a folder of its own.")
        shutil.copytree(page, folder, dirs_exist_ok=True)
    except PageNotBuilt as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot write to {folder}: {error.strerror or error}.")
    typer.echo(f"Wrote the site to {folder}. Put it on any web host; over HTTPS it also works offline.")
