"""`upcard review`: judges a seat's decisions in a saved game."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from upcard.cli import saved_games
from upcard.cli.errors import fail
from upcard.coach import review as reviewing
from upcard.coach.findings import Moment, Outlook, Review
from upcard.coach.part import Aim, Coach, coach_of
from upcard.coach.words import count
from upcard.core.errors import UpcardError
from upcard.core.game import Game
from upcard.core.view import View
from upcard.history.summaries import own_seat
from upcard.table.names import on_one_line
from upcard.table.table import Table
from upcard.table.wording import count as figures

File = Annotated[Path, typer.Argument(help="A game's record, a backup from the page, or an .egn file.")]
Number = Annotated[
    int | None,
    typer.Option("--game", help="Which of a backup's, as --list numbers them.", show_default="the latest"),
]


def review(
    file: File,
    seat: Annotated[int | None, typer.Option(help="From 0.", show_default="the player's own")] = None,
    number: Number = None,
    listing: Annotated[bool, typer.Option("--list", help="List the file's games, the latest first.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print every decision as JSON.")] = False,
) -> None:
    """Review a saved game: its mistakes, what they cost, and how much was luck."""
    try:
        games = saved_games.read(file)
        if listing:
            for game in games:
                typer.echo(game.line())
            return
        chosen = saved_games.choose(games, number)
        if len(games) > 1 and number is None:
            typer.echo(
                f"{chosen.line()}\nThe file has {len(games):,} games: see --list and --game.\n", err=True
            )
        table = chosen.table()
        if left_out := table.notes.more.get("left_out"):
            typer.echo(on_one_line(str(left_out)), err=True)
        found = _reviewed(table, own_seat(table.notes) if seat is None else seat)
    except UpcardError as error:
        fail(str(error))
    typer.echo(json.dumps(asdict(found)) if as_json else "\n".join(report(table.game, found)))


def _reviewed(table: Table, seat: int) -> Review:
    if not table.game.results:
        fail("This game has no finished deal to review.")
    console, names = Console(stderr=True), [player.name for player in table.notes.players]
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reviewing", total=len(table.game.results))
        for found in filter(None, reviewing.review(table.game, seat, names)):
            bar.update(task, completed=len(found.deals))
    return found


def report(game: Game, found: Review) -> Iterator[str]:
    coach = coach_of(found.game)
    moments = [moment for deal in found.deals for moment in deal.moments]
    mistakes, split = sum(moment.is_mistake for moment in moments), found.split
    ending = saved_games.ending(game, found.seat)
    yield f"{found.game}, seat {found.seat} ({found.names[found.seat]}): {ending}"
    deals, decisions = figures(len(found.deals), "deal"), figures(len(moments), "decision")
    yield f"{deals}, {decisions}, {count(mistakes, 'mistake')}"
    yield "\nPoints against the opponents"
    yield f"  {'The cards dealt':<18}{split.cards:+8.1f}"
    yield f"  {'How they fell':<18}{split.fall:+8.1f}"
    if coach.bidding_phases:
        yield f"  {'Bidding':<18}{split.bidding:+8.1f}"
    yield f"  {'Play':<18}{split.play:+8.1f}"
    yield f"  {'In all':<18}{split.lead:+8.1f}"
    others = [moment for moment in moments if moment.is_mistake and moment not in found.costliest]
    for title, listed in (("Costliest moments", found.costliest), ("Other mistakes", others)):
        if listed:
            yield f"\n{title}"
            for moment in listed:
                yield from _moment(game, coach, moment)


def _moment(game: Game, coach: Coach[View], moment: Moment) -> Iterator[str]:
    cost, advice = moment.cost, moment.advice
    best = advice.outlooks[0]
    played = next(outlook for outlook in advice.outlooks if outlook.move == moment.played)
    aim = next(aim for aim in coach.aims if aim.name == advice.aim)
    lost = f"{cost.points:.1f} points"
    if round(cost.win_chance, 3) > 0:
        lost = f"{cost.win_chance:.1%} of the chance of winning and {lost}"
    yield f"\n  Deal {moment.deal + 1}, {_when(game, moment)}: a {moment.verdict}, costing {lost}"
    for label, outlook in (("Chosen", played), ("Better", best)):
        yield f"    {label}: {coach.describe(tuple(outlook.move), advice.phase)}{_odds(outlook, aim)}"
    yield f"      {advice.reason or advice.odds}"


def _when(game: Game, moment: Moment) -> str:
    deal = reviewing.finished_deals(game)[moment.deal]
    before = next(before for before, _ in reviewing.turns(deal) if len(before.moves) == moment.at)
    return f"trick {len(before.play.tricks) + 1}" if before.phase == "playing" else before.phase


def _odds(outlook: Outlook, aim: Aim) -> str:
    return "" if outlook.success is None else f" ({aim.phrase} {outlook.success:.0%} of the time)"
