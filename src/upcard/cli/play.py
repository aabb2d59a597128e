"""`upcard play`: a game in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

import upcard
from upcard.bots import LEVELS, USUAL_LEVEL
from upcard.catalog import DEFAULT, find_preset
from upcard.cli.errors import fail
from upcard.cli.rules import RuleOption, read_rules, refusal
from upcard.cli.terminal.saving import SaveFile
from upcard.core.game import start
from upcard.table.notes import solo_players
from upcard.table.table import Table
from upcard.table.titles import title_of
from upcard.words import NAMELESS, msg

Game = Annotated[str | None, typer.Argument(help="One of the games below.", show_default=DEFAULT)]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot",
        metavar="LEVEL",
        help=f"One of {', '.join(LEVELS)}. Give one for all, or one a seat from your left.",
        show_default=USUAL_LEVEL,
    ),
]
Save = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Where to save, and to resume from.", show_default="your data folder"),
]


def play(
    game: Game = None,
    rule: RuleOption = None,
    bots: Bots = None,
    name: Annotated[str, typer.Option(help="Your name.")] = NAMELESS,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same cards.")] = None,
    save: Save = None,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, in place of the saved game.")] = False,
) -> None:
    """Play in the terminal. The game is saved after every action, and an unfinished one is resumed."""
    # The other commands start sooner without these.
    from rich.console import Console

    from upcard.cli.terminal.sitting import Sitting

    try:
        fresh = _deal(game or DEFAULT, rule or [], bots or [], name, seed)
    except upcard.SetupError as error:
        fail(refusal(error))
    file = SaveFile(save) if save else SaveFile.usual(find_preset(game or DEFAULT).name)
    table = file.read()
    if table is None or new or (table.game.winners and not save):
        table = fresh
    elif not _is_as_asked(table, fresh, bool(rule or (game and save)), bool(bots), seed is not None):
        typer.confirm(str(msg("terminal-replace-game", file=str(file.path))), abort=True)
        table = fresh
    elif len(table.people) != 1:
        fail(msg("terminal-not-solo", file=str(file.path)))
    try:
        Sitting(table, file.write, Console(highlight=False, soft_wrap=True)).run()
    except (EOFError, KeyboardInterrupt):
        parting = msg("terminal-not-saved") if file.failing else msg("terminal-saved", file=str(file.path))
        typer.echo(f"\n{parting}")


def _deal(game: str, typed_rules: list[str], levels: list[str], name: str, seed: int | None) -> Table:
    preset = find_preset(game)
    rules = preset.edited(read_rules(typed_rules))
    others = rules.players - 1
    if len(levels) not in (0, 1, others):
        raise upcard.SetupError(f"Give --bot once, or once for each of the {others} computer players.")
    levels = [level.strip().lower() for level in levels] or [USUAL_LEVEL]
    if len(levels) == 1:
        levels *= others
    dealt = start(rules, seed).with_notes(title_of(rules, preset.name).notes())
    return Table.start(dealt, solo_players(name, levels))


def _is_as_asked(saved: Table, fresh: Table, rules: bool, bots: bool, seed: bool) -> bool:
    """Whether the saved game agrees with each part of the set-up that was given."""
    saved_bots, fresh_bots = ([player.bot for player in table.notes.players] for table in (saved, fresh))
    return (
        (not rules or saved.game.rules == fresh.game.rules)
        and (not bots or saved_bots == fresh_bots)
        and (not seed or saved.game.seed == fresh.game.seed)
    )
