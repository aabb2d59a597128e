"""A pad as a message, and as a file for a spreadsheet."""

from upcard.catalog import GAMES
from upcard.pad.asking import side_name
from upcard.pad.sheet import PadRow, PadSheet, PadSide
from upcard.words import Text, gain, lines, msg, signed


def _about(row: PadRow) -> list[Text]:
    return [text for text in (row.label and row.label.text, row.note) if text]


def _standing(side: PadSide) -> Text:
    line = msg("pad-share-standing", place=side.place, name=side.name, total=side.total)
    return _with_remarks(line, [text for text in (side.won and msg("pad-share-winner"), side.aside) if text])


def _with_remarks(text: Text, remarks: list[Text]) -> Text:
    return msg("pad-share-with-remarks", text=text, remarks=remarks) if remarks else text


def as_text(sheet: PadSheet) -> Text:
    word, sides = GAMES[sheet.game].deal_word, sheet.sides
    standings = [_standing(side) for side in sorted(sides, key=lambda side: side.place)]
    if not sheet.rows:
        return lines([sheet.title, *standings])
    title = msg("pad-share-title", title=sheet.title, word=word, deals=sheet.rows[-1].number)
    texts = [title, *standings, "", msg("pad-share-sides", sides=[side.name for side in sides])]
    if any(side.start for side in sides):
        starts = [signed(side.start) for side in sides]
        texts.append(msg("pad-share-row", label=msg("pad-brought-forward"), figures=starts))
    for row in sheet.rows:
        label = _with_remarks(msg("deal-title", word=word, number=row.number), _about(row))
        texts.append(msg("pad-share-row", label=label, figures=list(map(gain, row.points))))
    return lines(texts)


def _escaped(text: Text) -> Text:
    """A name may hold the mark that would end its cell."""
    return text.replace('"', '""') if isinstance(text, str) else text


def _inert(side: PadSide) -> Text:
    """A spreadsheet runs a cell that begins with a sign."""
    first, *others = side.players
    if isinstance(first, str) and not first[0].isalnum():
        first = f"'{first}"
    return side_name([_escaped(name) for name in (first, *others)])


def _csv_row(*cells: Text | int) -> Text:
    return msg("pad-csv-row", cells=[c if isinstance(c, int) else msg("pad-csv-cell", text=c) for c in cells])


def as_csv(sheet: PadSheet) -> Text:
    """It begins with a byte order mark, without which Excel misreads accents."""
    word, sides = GAMES[sheet.game].deal_word, sheet.sides
    head = [msg("pad-csv-deal", word=word), msg("pad-csv-about")]
    for name in map(_inert, sides):
        head += [msg("pad-csv-points", name=name), msg("pad-csv-total", name=name)]
    rows = [_csv_row(*head)]
    if any(side.start for side in sides):
        starts: list[Text | int] = [cell for side in sides for cell in ("", side.start)]
        rows.append(_csv_row("", msg("pad-brought-forward"), *starts))
    for row in sheet.rows:
        figures = (figure for pair in zip(row.points, row.totals, strict=True) for figure in pair)
        about = list(map(_escaped, _about(row)))
        text = msg("pad-csv-about-deal", word=word, number=row.number, about=about) if about else ""
        rows.append(_csv_row(row.number, text, *figures))
    return msg("pad-csv", rows=["\ufeff", *rows])
