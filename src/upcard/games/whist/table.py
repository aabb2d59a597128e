"""Whist at the table."""

from collections.abc import Mapping

from upcard.core.cards import NO_TRUMPS
from upcard.games.whist.rules.options import WhistRules
from upcard.games.whist.rules.scoring import TRICKS, by_side, odd_tricks
from upcard.games.whist.rules.view import WhistResult, WhistView
from upcard.table.messages import Label, SheetHead
from upcard.table.part import Columns, Headline, TablePart, tricks_so_far
from upcard.table.wording import Names
from upcard.words import Text, gain, msg, sentences


class WhistTable(TablePart[WhistView, WhistResult]):
    sheet_head = SheetHead(column=msg("whist-table-column-trumps"), narrow=False)

    def heading(self, view: WhistView) -> list[Text]:
        return tricks_so_far(view)

    def face_up(self, view: WhistView) -> Mapping[int, str]:
        """The turned card lies at the dealer until the dealer first plays."""
        has_played = view.hand_sizes[view.dealer] < TRICKS
        return {view.dealer: view.turned} if view.turned and not has_played else {}

    def headline(self, rules: WhistRules, result: WhistResult, names: Names) -> Headline:
        us, them = names.listener, (names.listener + 1) % rules.players
        tricks, odd = by_side(result.taken), odd_tricks(result.taken)
        winners = names.of(rules.team_of(us if odd[us] else them))
        title = msg("whist-table-win", ours=odd[us] > 0, names=winners, odd=max(odd))
        notes = [msg("whist-table-by-tricks", most=max(tricks), fewest=min(tricks))]
        if points := max(result.honours):
            holders = names.of(rules.team_of(result.honours.index(points)))
            notes.append(
                msg("whist-table-honours", ours=result.honours[us] > 0, names=holders, points=points)
            )
        return Headline(title, sentences(*notes), good=result.points[us] > result.points[them])

    def columns(self, rules: WhistRules, result: WhistResult) -> Columns:
        odd: Columns = {msg("whist-table-column-odd"): odd_tricks(result.taken)}
        if rules.honours:
            return {**odd, msg("whist-table-column-honours"): result.honours}
        return {msg("table-column-took"): by_side(result.taken), **odd}

    def row_label(self, result: WhistResult) -> Label:
        sign = msg("table-suit-sign", suit=result.trumps or NO_TRUMPS)
        return Label(text=sign, spoken=sign.attribute("spoken"))

    def cell(self, result: WhistResult, seat: int) -> Text:
        points = result.points[seat]
        return msg("whist-table-with-honours", points=points) if result.honours[seat] else gain(points)


TABLE = WhistTable()
