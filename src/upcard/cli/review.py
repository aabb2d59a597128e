"""`upcard review`: judges a seat's decisions in a saved game."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from upcard.cli import saved_games
from upcard.cli.errors import fail
from upcard.coach import review as reviewing
from upcard.coach.findings import Moment, Outlook, Review
from upcard.coach.part import Aim, Coach, coach_of
from upcard.core.errors import UpcardError
from upcard.core.game import Game
from upcard.core.view import View
from upcard.history.summaries import own_seat
from upcard.table.table import Table
from upcard.words import Message, Text, in_english, msg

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
            typer.echo(f"{chosen.line()}\n{msg('report-more-games', games=len(games))}\n", err=True)
        table = chosen.table()
        if left_out := saved_games.left_out(table):
            typer.echo(left_out, err=True)
        found = _reviewed(table, own_seat(table.notes) if seat is None else seat)
    except UpcardError as error:
        fail(str(error))
    typer.echo(json.dumps(asdict(in_english(found))) if as_json else "\n".join(report(table.game, found)))


def _reviewed(table: Table, seat: int) -> Review:
    from rich.console import Console
    from rich.progress import Progress

    if not table.game.results:
        fail(msg("report-no-finished-deal"))
    console, names = Console(stderr=True), [player.name for player in table.notes.players]
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(str(msg("report-reviewing")), total=len(table.game.results))
        for found in filter(None, reviewing.review(table.game, seat, names)):
            bar.update(task, completed=len(found.deals))
    return found


def report(game: Game, found: Review) -> Iterator[str]:
    coach = coach_of(found.game)
    moments = [moment for deal in found.deals for moment in deal.moments]
    mistakes, split = sum(moment.is_mistake for moment in moments), found.split
    name, ending = found.names[found.seat], saved_games.ending(game, found.seat)
    yield str(msg("report-title", game=found.game, seat=found.seat, who=name, ending=ending))
    yield str(msg("report-counts", deals=len(found.deals), decisions=len(moments), mistakes=mistakes))
    yield f"\n{msg('report-split')}"
    parts = [
        (msg("report-split-cards"), split.cards),
        (msg("report-split-fall"), split.fall),
        *([(msg("report-split-bidding"), split.bidding)] if coach.bidding_phases else []),
        (msg("report-split-play"), split.play),
        (msg("report-split-lead"), split.lead),
    ]
    yield from (f"  {label!s:<18}{points:+8.1f}" for label, points in parts)
    others = [moment for moment in moments if moment.is_mistake and moment not in found.costliest]
    for title, listed in ((msg("report-costliest"), found.costliest), (msg("report-others"), others)):
        if listed:
            yield f"\n{title}"
            for moment in listed:
                yield from _moment(game, coach, moment)


def _moment(game: Game, coach: Coach[View], moment: Moment) -> Iterator[str]:
    cost, advice = moment.cost, moment.advice
    best = advice.outlooks[0]
    played = next(outlook for outlook in advice.outlooks if outlook.move == moment.played)
    aim = next(aim for aim in coach.aims if aim.name == advice.aim)
    lost = msg("report-points", points=f"{cost.points:.1f}")
    if round(cost.win_chance, 3) > 0:
        lost = msg("report-chance-and-points", chance=f"{cost.win_chance:.1%}", points=f"{cost.points:.1f}")
    number, when = moment.deal + 1, _when(game, moment)
    yield f"\n  {msg('report-moment', deal=number, when=when, verdict=moment.verdict, cost=lost)}"
    chosen, better = (coach.describe(tuple(outlook.move), advice.phase) for outlook in (played, best))
    yield f"    {msg('report-chosen', move=_with_odds(chosen, played, aim))}"
    yield f"    {msg('report-better', move=_with_odds(better, best, aim))}"
    yield f"      {advice.reason or advice.odds}"


def _when(game: Game, moment: Moment) -> Text:
    deal = reviewing.finished_deals(game)[moment.deal]
    before = next(before for before, _ in reviewing.turns(deal) if len(before.moves) == moment.at)
    trick = msg("report-trick", number=len(before.play.tricks) + 1)
    return trick if before.phase == "playing" else before.phase


def _with_odds(move: Message, outlook: Outlook, aim: Aim) -> Message:
    if outlook.success is None or not aim.chance:
        return move
    return msg("report-move-with-odds", move=move, does=aim.chance(percent=round(100 * outlook.success)))
