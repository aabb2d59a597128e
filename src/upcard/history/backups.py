"""The file that carries everything a player has, and reading it or one record. See docs/page.md."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import starmap
from typing import Any, NamedTuple

from upcard import record
from upcard.core.errors import RecordError, UpcardError, quoted
from upcard.core.game import Game
from upcard.history import pads, shapes
from upcard.history.preferences import Preferences, usable
from upcard.pad.stored import MAX_PADS, Pad
from upcard.table.house_rules import Setting, describe
from upcard.table.table import Table
from upcard.table.titles import MAX_NAME

FORMAT = "upcard-backup"
VERSION = 2
MAX_CHARACTERS = 50_000_000
MAX_GAMES = 10_000
MAX_RULE_SETS = 100


@dataclass(kw_only=True, slots=True)
class SavedRules:
    name: str
    preset: str
    options: dict[str, Setting]


@dataclass(kw_only=True, slots=True)
class Try:
    """How far the player has got with the puzzle that is made of one of their mistakes."""

    deal: int
    at: int
    solved: int
    """Right answers in a row."""
    due: int


@dataclass(kw_only=True, slots=True)
class Entry:
    """One game, and all that goes with it."""

    record: str
    time: int | None
    """When it was last played, in milliseconds since 1970."""
    aside: bool = False
    """It is unfinished, and is not the game that the menu continues."""
    findings: str | None = None
    """The coach's reviews and comparisons, packed."""
    tries: list[Try] = field(default_factory=list)


class Backup(NamedTuple):
    games: Iterator[tuple[Game, Entry]]
    """Each game has an id in its notes.

    They are replayed as they are asked for, since thousands would not fit in memory together.
    """
    size: int
    rules: list[SavedRules]
    preferences: Preferences
    pads: Sequence[Pad] = ()
    lone: bool = False
    """The file was one game by itself, which anyone may have sent."""


def write(
    games: Iterable[Entry],
    rules: Sequence[object],
    preferences: Mapping[str, object],
    score_pads: Iterable[Pad] = (),
) -> list[str]:
    """The text of a backup; or of several, each whole in itself, where one would be too large to import."""
    kept = {"rules": rules, "preferences": preferences, "pads": list(map(asdict, score_pads))}
    head = _compact({"format": FORMAT, "version": VERSION, **kept})
    opening, closing = head.removesuffix("}") + ',"games":[\n', "\n]}\n"
    room = MAX_CHARACTERS - len(opening) - len(closing)
    parts: list[list[str]] = [[]]
    used = 0
    for entry in games:
        line = _compact(asdict(entry) | {"record": json.loads(entry.record)})
        if len(parts[-1]) == MAX_GAMES or used + len(line) > room:
            parts.append([])
            used = 0
        parts[-1].append(line)
        used += len(line) + 2
    return [opening + ",\n".join(lines) + closing for lines in parts]


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def read(text: str) -> Backup:
    """Open a backup or a single record. Any fault, now or among its games, is a ``RecordError``."""
    if len(text) > MAX_CHARACTERS:
        raise RecordError(f"This file is over {MAX_CHARACTERS // 10**6} MB, too large to be an export.")
    text = text.removeprefix("\ufeff")
    if f'"{FORMAT}"' not in text[:50] and not _is_backup(text):
        return Backup(iter([_lone(text)]), 1, [], usable(None), lone=True)
    backup = _parse(text)
    games, rules = _list(backup, "games", MAX_GAMES), _list(backup, "rules", MAX_RULE_SETS)
    return Backup(
        starmap(_entry, enumerate(games, 1)),
        len(games),
        list(starmap(_rules, enumerate(rules, 1))),
        usable(backup.get("preferences")),
        list(starmap(_pad, enumerate(_list(backup, "pads", MAX_PADS) if "pads" in backup else [], 1))),
    )


def _lone(text: str) -> tuple[Game, Entry]:
    """A game exported by itself has its time among its notes."""
    game = _game(text)
    notes = game.notes
    time = notes.pop("time") if shapes.is_time(notes.get("time")) else None
    return game.with_notes(notes), Entry(record=text, time=time)


def _entry(number: int, data: object) -> tuple[Game, Entry]:
    try:
        match data:
            case {"time": time, "record": dict(game), **more} if shapes.is_time(time):
                entry = shapes.read(Entry, {"time": time, "record": json.dumps(game)} | more)
                return _game(entry.record), entry
        raise RecordError("It needs a time and a record.")
    except RecordError as error:
        raise RecordError(f"Game {number} of this backup is damaged. {error}") from None


def _is_backup(text: str) -> bool:
    try:
        return bool(json.loads(text)["format"] == FORMAT)
    except (ValueError, RecursionError, TypeError, KeyError):
        return False


def _parse(text: str) -> dict[str, Any]:
    try:
        backup = json.loads(text)
    except (ValueError, RecursionError):
        raise RecordError("This backup is cut short or damaged.") from None
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise RecordError("This is not an Upcard game record.")
    version = backup.get("version")
    if type(version) is not int or version < 1:
        raise RecordError(f"This backup is damaged: its version is {quoted(version)}.")
    if version > VERSION:
        raise RecordError("This backup was made by a newer Upcard. Update this one to open it.")
    return backup


def _list(backup: dict[str, Any], name: str, most: int) -> list[Any]:
    entries = backup.get(name)
    if not isinstance(entries, list):
        raise RecordError(f'This backup is damaged: it has no list of "{name}".')
    if len(entries) > most:
        raise RecordError(f"This backup has {len(entries):,} {name}, and the limit is {most:,}.")
    return entries


def _game(text: str) -> Game:
    table = Table.resume(text)
    game = table.game
    if not game.winners and len(table.people) != 1:
        raise RecordError("This game is unfinished, and isn't one person's against computer players.")
    if re.fullmatch(r"[A-Za-z0-9_-]{1,64}", game.notes.get("id", "")):
        return game
    # Made from all of the record, since a program may play many games from one seed.
    name = hashlib.sha256(record.dumps(game.with_notes({})).encode()).hexdigest()[:32]
    return game.with_notes(game.notes | {"id": name})


def _pad(number: int, data: object) -> Pad:
    try:
        return pads.read(data).pad
    except UpcardError as error:
        raise RecordError(f"Score pad {number} of this backup can't be read. {error}") from None


def _rules(number: int, entry: object) -> SavedRules:
    match entry:
        case {"name": str(name), "preset": str(preset), "options": dict(options)} if name.strip():
            form = describe(preset, options)
            if not form.problem:
                return SavedRules(name=name[:MAX_NAME], preset=form.rules.preset, options=form.rules.options)
            raise RecordError(
                f"The rules named {quoted(name)} in this backup can't be played. {form.problem.why}"
            )
    raise RecordError(f"Set of rules {number} in this backup is damaged.")
