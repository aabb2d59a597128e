"""How strong a level is: against `casual` at every preset and table size, and against an outside bot."""

import argparse
import os
from collections.abc import Iterator
from math import ceil

from upcard.arena.entrants import entrant
from upcard.arena.match import Match
from upcard.arena.summary import MatchSummary, summarise
from upcard.arena.workers import play_sets
from upcard.catalog import PRESETS, STANDARD
from upcard.core.rules import Rules

PARTS = ("rival", "standard", "tables")


def play(
    args: argparse.Namespace, rules: Rules, games: int, rival: str, partner: str | None = None
) -> MatchSummary:
    match = Match(
        rules, entrant(args.level), entrant(rival), entrant(partner) if partner else None, args.seed
    )
    sets = range(ceil(games * args.scale / len(match.lineups)))
    return summarise(match, list(play_sets(match, sets, args.jobs)))


def row(title: str, result: MatchSummary) -> str:
    points, wins, other = result.points, result.wins, result.bots["second"]
    a_game = result.deals / result.games
    miseres = f", {other.miseres_made} of its {other.miseres} misères made" if other.miseres else ""
    return (
        f"| {title} | {result.games:,} | {points.mean:+.1f} ± {points.error:.1f} "
        f"| {points.mean / a_game:+.3f} ± {points.error / a_game:.3f} "
        f"| {wins.mean:.1%} ± {wins.error:.1%} | {result.even_wins:.0%} "
        f"| {result.bots['first'].mean_ms:.2f} ms{miseres} |"
    )


def rival(args: argparse.Namespace) -> Iterator[str]:
    for game in args.games if args.rival else ():
        yield row(f"{game}, against the outside bot", play(args, STANDARD[game], 480, args.rival))


def standard(args: argparse.Namespace) -> Iterator[str]:
    for game in args.games:
        rules = STANDARD[game]
        yield row(f"{game}, against casual", play(args, rules, 120, "casual"))
        if len(rules.teams) < rules.players:
            yield row(f"{game}, with a casual partner", play(args, rules, 400, "casual", "casual"))


def tables(args: argparse.Namespace) -> Iterator[str]:
    for name, preset in PRESETS.items():
        if preset.rules.game not in args.games:
            continue
        for players in [n for n in preset.players if n != 4] if name in STANDARD else [4]:
            games = 40 if preset.rules.game == "oh-hell" else 100
            yield row(
                f"{name}, {players} players", play(args, preset.edited({"players": players}), games, "casual")
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--games", nargs="+", choices=STANDARD, default=list(STANDARD))
    parser.add_argument("--level", default="strong")
    parser.add_argument("--rival", help="the command of an outside bot that plays those standard games")
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    print("| Match | Games | Points a game | A deal | Games won | Even | Thinking |\n" + "|---" * 7 + "|")
    for part in args.parts:
        for line in {"rival": rival, "standard": standard, "tables": tables}[part](args):
            print(line, flush=True)


if __name__ == "__main__":
    main()
