"""Chances against what came of them, decile by decile, and the plot."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import sqrt
from statistics import fmean
from typing import NamedTuple

_SIZE = 200
_LEFT = 46
_TOP = 34
_PANEL = 264


class ClusteredMean(NamedTuple):
    mean: float
    error: float
    count: int


def clustered(values: Iterable[tuple[object, float]]) -> ClusteredMean:
    """The mean of values that each name their game. A game counts as one piece of evidence."""
    games: dict[object, list[float]] = defaultdict(list)
    for game, value in values:
        games[game].append(value)
    count = sum(map(len, games.values()))
    mean = sum(map(sum, games.values())) / count
    spread = sum((sum(found) - mean * len(found)) ** 2 for found in games.values())
    return ClusteredMean(mean, sqrt(spread * len(games) / max(1, len(games) - 1)) / count, count)


class Decile(NamedTuple):
    said: float
    off: ClusteredMean
    """What happened, less what was said."""


def deciles(forecasts: Iterable[tuple[object, float, float]]) -> list[Decile]:
    """From each forecast's game, its chance and its outcome."""
    bins = defaultdict(list)
    for game, chance, came in forecasts:
        bins[min(9, int(10 * chance))].append((game, chance, came))
    return [
        Decile(
            fmean(chance for _, chance, _ in found), clustered((game, came - p) for game, p, came in found)
        )
        for _, found in sorted(bins.items())
    ]


def plot(panels: Mapping[str, list[Decile]]) -> str:
    drawn = "".join(
        f'<g transform="translate({_LEFT + _PANEL * place} {_TOP})">{_panel(title, found)}</g>\n'
        for place, (title, found) in enumerate(panels.items())
    )
    size = f'width="{_PANEL * len(panels)}" height="{_SIZE + _TOP + 44}"'
    style = 'font-family="sans-serif" font-size="11" text-anchor="middle" fill="#1c2623"'
    paper = f'<rect {size} fill="#fff"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>\n{paper}\n{drawn}</svg>\n'


def _panel(title: str, found: list[Decile]) -> str:
    def at(said: float, came: float) -> str:
        return f"{_SIZE * said:.1f},{_SIZE * (1 - min(1, max(0, came))):.1f}"

    band = [(0, 0), (0.05, 0), (1, 0.95), (1, 1), (0.95, 1), (0, 0.05)]
    parts = [
        f'<text x="{_SIZE / 2}" y="-14" font-size="13" font-weight="bold">{title}</text>',
        f'<polygon points="{" ".join(at(*corner) for corner in band)}" fill="#dfeee3"/>',
        f'<path d="M0,0V{_SIZE}H{_SIZE}M0,{_SIZE}L{_SIZE},0" fill="none" stroke="#837d6c"/>',
        f'<text x="{_SIZE / 2}" y="{_SIZE + 32}">The coach said (%)</text>',
        f'<text transform="translate(-30 {_SIZE / 2}) rotate(-90)">It happened (%)</text>',
    ]
    for tick in range(0, 101, 25):
        parts.append(f'<text x="{_SIZE * tick / 100}" y="{_SIZE + 15}">{tick}</text>')
        parts.append(f'<text x="-5" y="{_SIZE * (1 - tick / 100) + 4}" text-anchor="end">{tick}</text>')
    for said, off in found:
        low, came, high = (said + off.mean + side * off.error for side in (-1, 0, 1))
        parts.append(f'<path d="M{at(said, low)}L{at(said, high)}" stroke="#0f6148"/>')
        parts.append(f'<circle transform="translate({at(said, came)})" r="3" fill="#0f6148"/>')
    return "".join(parts)
