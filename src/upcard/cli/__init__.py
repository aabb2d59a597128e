"""The `upcard` command."""

import typer

from upcard.cli.export import export
from upcard.cli.serve import serve

app = typer.Typer(add_completion=False)
app.callback(invoke_without_command=True)(serve)
app.command()(export)


def main() -> None:
    app()
