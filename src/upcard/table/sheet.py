"""The score sheet, and a deal's summary."""

from collections.abc import Sequence

from upcard.core.deal import Result
from upcard.core.rules import Rules
from upcard.table.messages import Column, Player, SheetRow, Summary
from upcard.table.part import deal_word, table_part
from upcard.table.wording import Names
from upcard.words import Text, msg, shown_name


def sheet_row(rules: Rules, result: Result, players: Sequence[Player]) -> SheetRow:
    part, seats = table_part(rules.game), range(rules.players)
    return SheetRow(
        deal=result.deal_number,
        label=part.row_label(result),
        note=part.row_note(result, [shown_name(player.name) for player in players]),
        cells=[part.cell(result, seat) for seat in seats],
        made=[part.made(result, seat) for seat in seats],
        points=list(result.points),
        scores=list(result.scores),
        thrown_in=not result.tricks,
    )


def summary(rules: Rules, result: Result, names: Names) -> Summary:
    part = table_part(rules.game)
    title, note, good, feat = part.headline(rules, result, names)
    columns = part.columns(rules, result).items()
    return Summary(
        title=title,
        note=note,
        good=good,
        feat=feat,
        columns=[Column(title=title, cells=list(map(_cell, cells))) for title, cells in columns],
        workings=[list(part.workings(rules, result, seat, names)) for seat in range(rules.players)],
        go_on=msg("table-next-deal", word=deal_word(rules)),
    )


def _cell(value: Text | int) -> Text:
    return str(value) if isinstance(value, int) else value
