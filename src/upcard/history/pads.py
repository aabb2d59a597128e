"""Score pads from storage or a backup, and what an import adds to those that are here."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from upcard.core.errors import RecordError, UpcardError
from upcard.history import shapes
from upcard.pad.scoring import Scoring
from upcard.pad.stored import MAX_PADS, VERSION, Pad


def read(data: object) -> Scoring:
    """Raises an `UpcardError` that says what is wrong."""
    match data:
        case {"version": int(version)} if version > VERSION:
            raise RecordError("This score pad was made by a newer Upcard. Update this one to open it.")
    try:
        pad = shapes.read(Pad, data)
    except RecordError as error:
        raise RecordError(f"This score pad is damaged. {error}") from None
    if not shapes.is_time(pad.time):
        raise RecordError("This score pad is damaged. It has no date.")
    return Scoring(pad)


def readable(stored: Iterable[object]) -> list[Pad]:
    found = []
    for data in stored:
        try:
            found.append(read(data).pad)
        except UpcardError:
            continue
    return found


def _includes(pad: Pad, other: Pad) -> bool:
    """The pad is the other, or a later stage of it."""
    same_table = replace(
        other, id=pad.id, time=pad.time, lines=pad.lines, entry=pad.entry, correction=pad.correction
    )
    answers = [*pad.lines, pad.entry]
    if same_table != pad or len(other.lines) >= len(answers):
        return False
    *earlier, reached = answers[: len(other.lines) + 1]
    return earlier == other.lines and other.entry.items() <= reached.items()


def to_store(brought: Iterable[Pad], here: Sequence[Pad], ids_in_use: Iterable[str]) -> list[Pad]:
    """A later stage takes a pad's place. One that was scored differently is kept beside it."""
    pads, in_use = {pad.id: pad for pad in here}, set(ids_in_use)
    changed: dict[str, Pad] = {}
    for pad in brought:
        name = pad.id
        while name in in_use and not (
            name in pads and (_includes(pads[name], pad) or _includes(pad, pads[name]))
        ):
            name = hashlib.sha256(name.encode()).hexdigest()[:16]
        if name not in pads or not _includes(pads[name], pad):
            pads[name] = changed[name] = replace(pad, id=name)
            in_use.add(name)
    if changed and len(in_use) > MAX_PADS:
        raise RecordError(f"That would make more than {MAX_PADS} score pads. Delete some first.")
    return list(changed.values())
