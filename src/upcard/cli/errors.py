from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    """End the command with `message` and no traceback."""
    typer.echo(message, err=True)
    raise typer.Exit(1)
