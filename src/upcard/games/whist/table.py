"""Whist at the table."""

from collections.abc import Mapping, Sequence

from upcard.core.cards import NO_TRUMPS, STRAIN_NAMES, SUIT_SYMBOLS
from upcard.games.whist.rules.options import WhistRules
from upcard.games.whist.rules.scoring import TRICKS, by_side, odd_tricks
from upcard.games.whist.rules.view import WhistResult, WhistView
from upcard.table.messages import Label, SheetHead
from upcard.table.part import Outcome, TablePart
from upcard.table.wording import Names, count, gain

TRICKS_SO_FAR = "Tricks: us {us}, them {them}"
TITLE_TO_TARGET = "{deal} · game is {target}"

WE_WIN, THEY_WIN = "Your side wins {odd_tricks}", "They win {odd_tricks}"
BY_TRICKS = "{most} tricks to {fewest}."
OUR_HONOURS, THEIR_HONOURS = "Your side scores {points} for honours.", "They score {points} for honours."
TOOK, ODD, HONOURS = "Took", "Odd", "Honours"
WITH_HONOURS = "{points}, with honours"


class WhistTable(TablePart[WhistView, WhistResult]):
    sheet_head = SheetHead(column="Trumps", narrow=False)

    def heading(self, view: WhistView, names: Names) -> list[str]:
        title, tricks = self.deal_title(view), by_side(view.taken)
        if view.rules.deal_limit is None:
            title = TITLE_TO_TARGET.format(deal=title, target=view.rules.target)
        us, them = view.seat, _opponent(view.seat)
        return [title, TRICKS_SO_FAR.format(us=tricks[us], them=tricks[them])]

    def face_up(self, view: WhistView) -> Mapping[int, str]:
        """The turned card lies at the dealer until the dealer first plays."""
        has_played = view.hand_sizes[view.dealer] < TRICKS
        return {view.dealer: view.turned} if view.turned and not has_played else {}

    def hand_room(self, view: WhistView) -> int:
        return TRICKS

    def outcome(self, rules: WhistRules, result: WhistResult, names: Names) -> Outcome:
        us, them = names.listener, _opponent(names.listener)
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


def _opponent(seat: int) -> int:
    return (seat + 1) % 4


TABLE = WhistTable()
