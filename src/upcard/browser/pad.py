"""Score pads. The page stores them, and sends one with every call."""

from dataclasses import dataclass
from typing import Any

from upcard.browser.calls import call
from upcard.catalog import PRESETS
from upcard.core.errors import UpcardError
from upcard.history import pads
from upcard.pad import editing, sharing, stored, wins
from upcard.pad.scoring import Scoring
from upcard.pad.sheet import PadSheet, sheet_of
from upcard.pad.stored import Pad
from upcard.table.house_rules import PresetEntry
from upcard.words import Text


@dataclass(kw_only=True, slots=True)
class OpenPad:
    pad: Pad
    sheet: PadSheet


@dataclass(kw_only=True, slots=True)
class ListedPad:
    id: str
    time: int
    sheet: PadSheet | None
    problem: Text | None = None
    """Why there is no sheet."""


@dataclass(kw_only=True, slots=True)
class Pads:
    pads: list[ListedPad]
    """The latest first."""
    regulars: list[wins.Regular]


@dataclass(kw_only=True, slots=True)
class SharedPad:
    text: Text
    csv: Text


@call
def presets() -> list[PresetEntry]:
    return [
        PresetEntry(
            name=name, game=p.rules.game, title=p.title, about=p.about, players=list(stored.table_sizes(p))
        )
        for name, p in PRESETS.items()
    ]


@call
def sides(preset: str, options: dict[str, Any], players: int) -> list[list[int]]:
    return [list(team) for team in stored.rules_for(preset, options, players).teams]


@call
def begin(
    preset: str,
    options: dict[str, Any],
    rules_name: str,
    names: list[str],
    dealer: int,
    totals: list[str],
    played: str,
) -> OpenPad:
    return _opened(editing.begin(preset, options, names, dealer, rules_name, totals, played))


@call
def show(pad: Any) -> OpenPad:
    return _opened(_read(pad))


@call
def answer(pad: Any, key: str, value: str) -> OpenPad:
    return _opened(editing.answered(_read(pad), key, value))


@call
def take_back(pad: Any) -> OpenPad:
    return _opened(editing.taken_back(_read(pad)))


@call
def correct(pad: Any, line: int) -> OpenPad:
    return _opened(editing.correcting(_read(pad), line))


@call
def end_correction(pad: Any, keep: bool) -> OpenPad:
    return _opened(editing.corrected(_read(pad), keep))


@call
def rename(pad: Any, names: list[str]) -> OpenPad:
    return _opened(editing.renamed(_read(pad), names))


@call
def share(pad: Any) -> SharedPad:
    sheet = sheet_of(pads.read(pad))
    return SharedPad(text=sharing.as_text(sheet), csv=sharing.as_csv(sheet))


@call
def overview(by_id: dict[str, Any]) -> Pads:
    listed, scorings = [], []
    for name, data in by_id.items():
        try:
            scorings.append(scoring := pads.read(data))
            listed.append(ListedPad(id=name, time=scoring.pad.time, sheet=sheet_of(scoring)))
        except UpcardError as error:
            listed.append(ListedPad(id=name, time=0, sheet=None, problem=error.text))
    scorings.sort(key=lambda scoring: -scoring.pad.time)
    games = pads.one_of_each(scoring for scoring in scorings if scoring.winners)
    return Pads(pads=sorted(listed, key=lambda pad: -pad.time), regulars=wins.regulars(games))


def _read(data: object) -> Pad:
    return pads.read(data).pad


def _opened(pad: Pad) -> OpenPad:
    return OpenPad(pad=pad, sheet=sheet_of(Scoring(pad)))
