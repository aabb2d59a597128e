"""A pad as a message, and as a file for a spreadsheet."""

import csv
from io import StringIO

from upcard.catalog import GAMES
from upcard.pad.sheet import PadRow, PadSheet
from upcard.table.wording import count, gain, signed


def _about(row: PadRow) -> str:
    return ", ".join(filter(None, [row.label.text if row.label else "", row.note]))


def as_text(sheet: PadSheet) -> str:
    word = GAMES[sheet.game].deal_word
    lines = [f"{sheet.title}, after {count(sheet.rows[-1].number, word)}" if sheet.rows else sheet.title]
    for side in sorted(sheet.sides, key=lambda side: side.place):
        remarks = ", ".join(filter(None, ["winner" * side.won, side.aside]))
        lines.append(f"{side.place}. {side.name}: {signed(side.total)}{f' ({remarks})' if remarks else ''}")
    if sheet.rows:
        lines += ["", " / ".join(side.name for side in sheet.sides)]
        if any(side.start for side in sheet.sides):
            lines.append(f"Brought forward: {' / '.join(signed(side.start) for side in sheet.sides)}")
    for row in sheet.rows:
        about = f" ({_about(row)})" if _about(row) else ""
        lines.append(f"{word.capitalize()} {row.number}{about}: {' / '.join(map(gain, row.points))}")
    return "\n".join(lines)


def _inert(text: str) -> str:
    """A spreadsheet runs a cell that begins with a sign."""
    return text if text[0].isalnum() else f"'{text}"


def as_csv(sheet: PadSheet) -> str:
    """It begins with a byte order mark, without which Excel misreads accents."""
    file, title = StringIO(), GAMES[sheet.game].deal_word.capitalize()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    columns = [_inert(f"{side.name} {kind}") for side in sheet.sides for kind in ("points", "total")]
    writer.writerow([title, "About", *columns])
    if any(side.start for side in sheet.sides):
        writer.writerow(["", "Brought forward", *(cell for side in sheet.sides for cell in ("", side.start))])
    for row in sheet.rows:
        figures = (figure for pair in zip(row.points, row.totals, strict=True) for figure in pair)
        # Words come before a name here, or one such as "May 5" would be read as a date.
        about = f"{title} {row.number}: {_about(row)}" if _about(row) else ""
        writer.writerow([row.number, about, *figures])
    return "\ufeff" + file.getvalue()
