"""Whist at the table."""

from collections.abc import Mapping, Sequence

from upcard.core.cards import NO_TRUMPS, STRAIN_NAMES, SUIT_SYMBOLS
from upcard.games.whist.rules.options import WhistRules
from upcard.games.whist.rules.scoring import TRICKS, by_side, odd_tricks
from upcard.games.whist.rules.view import WhistResult, WhistView
from upcard.table.messages import Label, SheetHead
from upcard.table.part import Outcome, TablePart, tricks_so_far
from upcard.table.wording import Names, count, gain

WE_WIN, THEY_WIN = "Your side wins {odd_tricks}", "They win {odd_tricks}"
BY_TRICKS = "{most} tricks to {fewest}."
OUR_HONOURS, THEIR_HONOURS = "Your side scores {points} for honours.", "They score {points} for honours."
TOOK, ODD, HONOURS = "Took", "Odd", "Honours"
WITH_HONOURS = "{points}, with honours"


class WhistTable(TablePart[WhistView, WhistResult]):
    sheet_head = SheetHead(column="Trumps", narrow=False)

    def heading(self, view: WhistView) -> list[str]:
        return tricks_so_far(view)

    def face_up(self, view: WhistView) -> Mapping[int, str]:
        """The turned card lies at the dealer until the dealer first plays."""
        has_played = view.hand_sizes[view.dealer] < TRICKS
        return {view.dealer: view.turned} if view.turned and not has_played else {}

    def outcome(self, rules: WhistRules, result: WhistResult, names: Names) -> Outcome:
        us, them = names.listener, (names.listener + 1) % rules.players
        tricks, odd = by_side(result.taken), odd_tricks(result.taken)
        title = (WE_WIN if odd[us] else THEY_WIN).format(odd_tricks=count(max(odd), "odd trick"))
        notes = [BY_TRICKS.format(most=max(tricks), fewest=min(tricks))]
        if points := max(result.honours):
            notes.append((OUR_HONOURS if result.honours[us] else THEIR_HONOURS).format(points=points))
        return Outcome(title, " ".join(notes), good=result.points[us] > result.points[them])

    def columns(self, rules: WhistRules, result: WhistResult) -> Mapping[str, Sequence[object]]:
        if rules.honours:
            return {ODD: odd_tricks(result.taken), HONOURS: result.honours}
        return {TOOK: by_side(result.taken), ODD: odd_tricks(result.taken)}

    def row_label(self, result: WhistResult) -> Label:
        trumps = result.trumps or NO_TRUMPS
        return Label(text=SUIT_SYMBOLS.get(trumps, NO_TRUMPS), spoken=STRAIN_NAMES[trumps])

    def cell(self, result: WhistResult, seat: int) -> str:
        points = gain(result.points[seat])
        return WITH_HONOURS.format(points=points) if result.honours[seat] else points


TABLE = WhistTable()
