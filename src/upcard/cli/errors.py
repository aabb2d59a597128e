from typing import NoReturn

import typer

from upcard.words import Text


def fail(message: Text) -> NoReturn:
    """End the command with `message` and no traceback."""
    typer.echo(message, err=True)
    raise typer.Exit(1)
