"""A match's figures, in words and as HTML. Styles are inline, since notebooks strip style sheets."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from upcard.arena.summary import Estimate, MatchSummary, Showing

_COMMONEST = 12
_FELT = (
    "background:#12603f;color:#fff;display:inline-block;padding:2px 16px;border-radius:14px;"
    "font:14px/1.5 sans-serif"
)
_LABEL = '<span style="display:inline-block;width:110px;opacity:.8">{}</span>'

_Line = tuple[str, str]


def _with_error(estimate: Estimate, style: str) -> str:
    error = "?" if estimate.error is None else format(estimate.error, style)
    return f"{abs(estimate.mean):{style}} ± {error}"


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({part / whole:.0%})"


def _result(summary: MatchSummary) -> Iterator[_Line]:
    way = "worse" if summary.points.mean < 0 else "better"
    yield "Points a game", f"{_with_error(summary.points, '.1f')} {way} than its opponents' mean"
    yield "Games won", f"{_with_error(summary.wins, '.1%')}, where an equal wins {summary.even_wins:.0%}"
    sets = "one set" if summary.sets == 1 else f"{summary.sets:,} sets"
    played = f"{summary.games:,} games of {summary.game} on {sets} of deals, seed {summary.seed}"
    yield "Played", f"{played}; ± is one standard error"
    if summary.abandoned:
        yield "Abandoned", f"{summary.abandoned:,} games that would not end, counted as ties"


def _showing(bot: Showing) -> Iterator[_Line]:
    if bot.bids:
        yield "Bids made", _share(bot.bids_made, bot.bids)
    if bot.miseres:
        yield "Misères made", _share(bot.miseres_made, bot.miseres)
    if bot.mix:
        commonest = list(bot.mix.items())[:_COMMONEST]
        yield "Commonest", ", ".join(f"{bid}: {times / bot.bids:.0%}" for bid, times in commonest)
    yield "Thinking", f"{bot.mean_ms:.2f} ms a choice; 95% within {bot.p95_ms:.2f} ms"


def _sections(summary: MatchSummary) -> Iterator[tuple[str, Iterable[_Line]]]:
    bots = summary.bots
    partner = f" with {bots['partner'].name}" if "partner" in bots else ""
    yield f"{bots['first'].name}{partner} against {bots['second'].name}", _result(summary)
    yield from ((f"{bot.name} ({role})", _showing(bot)) for role, bot in bots.items())


def report(summary: MatchSummary) -> str:
    return "\n\n".join(
        "\n".join([heading, *(f"  {label:15}{text}" for label, text in lines)])
        for heading, lines in _sections(summary)
    )


def drawn(summary: MatchSummary) -> str:
    parts = []
    for heading, lines in _sections(summary):
        rows = "".join(f"<div>{_LABEL.format(label)}{escape(text)}</div>" for label, text in lines)
        parts.append(f'<div style="margin:10px 0"><b>{escape(heading)}</b>{rows}</div>')
    parts.insert(1, _wins_bar(summary))
    return f'<div style="{_FELT}">{"".join(parts)}</div>'


def _wins_bar(summary: MatchSummary) -> str:
    """The share of games won, with its error, against the mark that an equal bot would reach."""

    def block(start: float, end: float, style: str) -> str:
        start, end = max(start, 0), min(end, 1)
        return f'<div style="position:absolute;left:{start:.1%};width:{end - start:.1%};{style}"></div>'

    won, error, even = summary.wins.mean, summary.wins.error or 0, summary.even_wins
    marks = (
        block(0, won, "top:0;height:18px;background:#f0c75e"),
        block(won - error, won + error, "top:7px;height:4px;background:#fff;box-shadow:0 0 0 1px #191c24"),
        block(even, even, "top:-3px;height:24px;border-left:2px solid #fff"),
    )
    bar = f'<div style="position:relative;height:18px;background:#0a3d28">{"".join(marks)}</div>'
    return f'{bar}<div style="margin:3px 0 0 {even:.1%};font-size:12px">an equal’s share of the games</div>'
