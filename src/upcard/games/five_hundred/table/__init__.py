"""Five Hundred at the table."""

from collections.abc import Mapping, Sequence

from upcard.core.cards import SUIT_SYMBOLS
from upcard.core.deal import Move
from upcard.core.view import Bid
from upcard.games.five_hundred.rules.calls import BIDS, OPEN_MISERE, PASS, TRICKS
from upcard.games.five_hundred.rules.deal import FiveHundredDeal
from upcard.games.five_hundred.rules.options import FiveHundredRules
from upcard.games.five_hundred.rules.view import FiveHundredResult, FiveHundredView
from upcard.games.five_hundred.table import decisions, explaining, words
from upcard.table.claim import loses_the_rest, takes_the_rest
from upcard.table.messages import Chip, Decision, Label, Pile
from upcard.table.part import Outcome, TablePart, sank
from upcard.table.wording import Call, Names, count, in_signs

_AUCTION = ("bidding", "raising")


class FiveHundredTable(TablePart[FiveHundredView, FiveHundredResult]):
    phases = words.PHASES
    playing = words.PLAYING
    sheet_head = words.SHEET_HEAD
    extra_word = words.KITTY
    takes = words.TAKES_KITTY

    def heading(self, view: FiveHundredView) -> list[str]:
        if view.contract is None:
            return [words.TENS] if view.trumps else []
        heading = [_progress(view, view.contract)]
        if view.called and view.called not in [card for _, card in view.plays]:
            heading.insert(0, words.CALLED.format(card=in_signs(view.called)))
        if view.shown[view.seat]:
            heading.insert(0, words.FACE_UP)
        elif view.joker_suit:
            heading.insert(0, words.JOKER_IS_IN.format(suit=SUIT_SYMBOLS[view.joker_suit]))
        return heading

    def chip(self, view: FiveHundredView, seat: int) -> Chip | None:
        if view.phase in _AUCTION:
            action = dict(view.bids).get(seat)
            if action is None:
                return None
            chip = _chip_of(action)
            if not (view.standing and view.standing.seat == seat):
                chip.tone = "faint" if action == PASS else "plain"
            return chip
        return _chip_of(view.contract) if view.contract and seat == view.bidder else None

    def news(self, view: FiveHundredView, names: Names) -> str | None:
        seat, card = view.plays[-1]
        if card == view.called and seat != view.bidder:
            return words.PARTNER_SHOWN.of(seat, names)
        if view.trick or view.contract is None or view.misere or view.partner_unknown:
            return None
        need = _need(view, view.contract)
        if view.tricks[-1].winner in view.bidders:
            return words.IS_MADE if need == 0 else None
        return words.IS_SET if need == TRICKS - len(view.tricks) + 1 else None

    def middle(self, view: FiveHundredView) -> Pile | None:
        if view.phase not in _AUCTION:
            return None
        return Pile(name=words.KITTY, cards=[None for _ in range(view.rules.kitty_size)])

    def partners(self, view: FiveHundredView) -> Mapping[int, str]:
        if view.rules.calls_partner:
            return {seat: words.BIDDERS_PARTNER for seat in view.bidders if seat != view.bidder}
        return super().partners(view)

    def arrivals(self, view: FiveHundredView) -> Mapping[str, str]:
        return dict.fromkeys(view.kitty, words.FROM_KITTY) if view.phase == "burying" else {}

    def recalled(self, view: FiveHundredView, names: Names) -> list[Pile]:
        return [Pile(name=words.BURIED, cards=list(view.buried))] if view.buried else []

    def offered(self, view: FiveHundredView, calls: Mapping[str, Call]) -> Sequence[str]:
        return (PASS, *view.rules.ladder) if view.phase in _AUCTION else view.legal

    def refine(self, decision: Decision, view: FiveHundredView) -> None:
        decisions.refine(decision, view)

    def can_claim(self, view: FiveHundredView) -> bool:
        return loses_the_rest(view) if view.misere and view.seat == view.bidder else takes_the_rest(view)

    def reveals(self, before: FiveHundredDeal, after: FiveHundredDeal) -> bool:
        """A partner's card is called or played, or a hand is laid open."""
        if after.contract == OPEN_MISERE:
            return not any(before.view(0).shown) and any(after.view(0).shown)
        return before.called != after.called or after.moves[-1].action == after.called

    def promise(
        self, rules: FiveHundredRules, scores: Sequence[int], dealer: int, bids: Sequence[Bid]
    ) -> str | None:
        return explaining.promise(rules, scores, bids)

    def excuse(self, view: FiveHundredView, call: str, result: FiveHundredResult) -> str | None:
        return explaining.excuse(view, call, result)

    def outcome(self, rules: FiveHundredRules, result: FiveHundredResult, names: Names) -> Outcome:
        if not result.tricks:
            return Outcome(words.THROWN_IN, words.THROWN_IN_NOTE)
        if result.contract is None or result.bidder is None:
            return Outcome(words.PLAYED_FOR_TENS)
        terms, won = BIDS[result.contract], sum(result.taken[seat] for seat in result.bidders)
        if result.slam:
            note = words.SLAM
        elif terms.tricks:
            note = words.TAKEN.format(tricks=count(won, "trick"), needs=terms.tricks, value=terms.value)
        else:
            note = (words.CAUGHT if won else words.NOT_CAUGHT).format(value=terms.value)
        if rules.calls_partner and terms.tricks:
            note = f"{note} {_of_partner(result, names)}"
        title = (words.MADE if result.made else words.WENT_DOWN).of(result.bidder, names, bid=terms.name)
        ours = names.listener in result.bidders
        feat = ours and result.made and (won == TRICKS or not terms.tricks)
        return Outcome(title, note, good=result.made == ours, feat="star" if feat else None)

    def ending(self, rules: FiveHundredRules, result: FiveHundredResult, names: Names) -> str | None:
        return sank(rules, result.scores, -rules.target, names) if rules.deal_limit is None else None

    def row_label(self, result: FiveHundredResult) -> Label | None:
        return words.AUCTION[result.contract].label if result.contract else None

    def row_note(self, result: FiveHundredResult, names: Sequence[str]) -> str:
        if result.bidder is not None:
            return names[result.bidder]
        return words.FOR_TENS if result.tricks else words.THROWN_IN

    def made(self, result: FiveHundredResult, seat: int) -> bool | None:
        return result.made if seat in result.bidders else None

    def contract(self, view: FiveHundredView) -> Move | None:
        return None if view.contract is None or view.bidder is None else Move(view.bidder, view.contract)


def _chip_of(action: str) -> Chip:
    call = words.AUCTION[action]
    return Chip(text=call.brief, spoken=call.spoken, tone="high")


def _progress(view: FiveHundredView, contract: str) -> str:
    if view.misere:
        return words.AUCTION[contract].text
    need = _need(view, contract)
    if need <= 0:
        return words.BID_MADE
    # A secret partner may have taken some already.
    if need > TRICKS - len(view.tricks) and not view.partner_unknown:
        return words.BID_SET
    ours, theirs = words.NEEDS if len(view.bidders) == 1 else words.SIDE_NEEDS
    return (ours if view.seat in view.bidders else theirs).format(tricks=need)


def _need(view: FiveHundredView, contract: str) -> int:
    return BIDS[contract].tricks - sum(view.taken[seat] for seat in view.bidders)


def _of_partner(result: FiveHundredResult, names: Names) -> str:
    partner = next((seat for seat in result.bidders if seat != result.bidder), None)
    if partner is None:
        return words.NO_PARTNER
    return words.SHARES.of(partner, names, what=words.POINTS if result.made else words.LOSS)


TABLE = FiveHundredTable()
