"""`upcard advise`: the coach on one position."""

import json
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Annotated, Any

import typer

import upcard
from upcard.catalog import find_preset
from upcard.cli.errors import fail
from upcard.cli.rules import RuleOption, read_rules, refusal
from upcard.coach.findings import Advice
from upcard.coach.part import coach_of
from upcard.coach.words import sentence
from upcard.core.errors import UpcardError
from upcard.table.typed_numbers import read_number


def _option(about: str) -> Any:
    return typer.Option(help=about, show_default=False)


def advise(
    game: Annotated[str, typer.Argument(help="A game or a preset: `upcard play --help` lists them.")],
    hand: Annotated[str, typer.Argument(help="Your cards as they were dealt, in quotes.")],
    actions: Annotated[str, _option("Every call and card since, in order.")] = "",
    seat: Annotated[int, typer.Option(help="Yours, clockwise from 0.")] = 0,
    dealer: Annotated[int | None, typer.Option(help="A seat.", show_default="on your right")] = None,
    scores: Annotated[str, _option("Each seat's total, with spaces between them.")] = "",
    turned: Annotated[str | None, _option("The turned card.")] = None,
    kitty: Annotated[str, _option("The cards that you picked up.")] = "",
    received: Annotated[str, _option("The cards that were passed to you.")] = "",
    shown: Annotated[str, _option("The others' cards that are face up.")] = "",
    leader: Annotated[int | None, _option("The seat that led first, if the actions don't show it.")] = None,
    rule: RuleOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the advice as JSON.")] = False,
) -> None:
    """Advise on one hand, from what its player knows."""
    try:
        totals = [read_number(total) for total in re.findall(r"[^\s,;]+", scores)] or None
        rules = find_preset(game).edited(read_rules(rule or []))
        view = upcard.position(
            game, hand=hand, seat=seat, dealer=dealer, actions=actions, scores=totals, turned=turned,
            kitty=kitty, received=received, shown=shown, leader=leader, **rules.values(),
        )  # fmt: skip
        if view.turn != seat:
            fail(f"Seat {view.turn} is to act, not seat {seat}. Give the actions up to your turn.")
        advice = upcard.advise(view)
    except upcard.SetupError as error:
        fail(re.sub(r"`(\w+)`", r"--\1", refusal(error)))
    except UpcardError as error:
        fail(str(error))
    typer.echo(json.dumps(asdict(advice)) if as_json else "\n".join(report(view.game, advice)))


def report(game: str, advice: Advice) -> Iterator[str]:
    coach = coach_of(game)
    moves = [coach.describe(tuple(outlook.move), advice.phase) for outlook in advice.outlooks]
    yield " ".join(filter(None, [sentence(moves[0]), advice.reason or advice.odds]))
    for move, outlook in zip(moves, advice.outlooks, strict=True):
        points = f"{outlook.lead:+.1f} net points" if coach.net_points else f"{outlook.points:.1f} points"
        odds = f"wins the game {outlook.win_chance:.0%} of the time"
        yield f"  {move:<{max(map(len, moves))}}  {points:>17}, {odds}"
