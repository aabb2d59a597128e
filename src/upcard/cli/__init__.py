"""The `upcard` command."""

import typer

from upcard.cli.arena import arena
from upcard.cli.export import export
from upcard.cli.play import play
from upcard.cli.review import review
from upcard.cli.rules import games_help
from upcard.cli.serve import serve

app = typer.Typer(add_completion=False)
app.callback(invoke_without_command=True)(serve)
app.command()(export)
app.command(epilog=games_help())(play)
app.command()(arena)
app.command()(review)


def main() -> None:
    app()
