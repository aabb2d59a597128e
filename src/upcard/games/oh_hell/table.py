"""Oh Hell at the table."""

from collections.abc import Mapping, Sequence

from upcard.core.cards import NO_TRUMPS, SUIT_SYMBOLS
from upcard.core.view import Bid
from upcard.games.oh_hell.conventions import promises
from upcard.games.oh_hell.rules.deal import BLIND
from upcard.games.oh_hell.rules.options import MAX_HAND, OhHellRules
from upcard.games.oh_hell.rules.view import OhHellResult, OhHellView
from upcard.table.messages import Chip, Decision, Label, SheetHead, Tip
from upcard.table.part import Columns, Headline, TablePart
from upcard.table.wording import IS_BIDDING, Call, Calling, Names, Playing, number_bid, plain_call, with_stops
from upcard.words import Text, msg, template

BIDDING = Calling(
    control="row",
    calls={bid: number_bid(bid) for bid in map(str, range(MAX_HAND + 1))},
    prompt=msg("table-how-many-tricks"),
    waiting=IS_BIDDING,
)
PHASES = {"bidding": BIDDING}


class OhHellTable(TablePart[OhHellView, OhHellResult]):
    phases = PHASES
    playing = Playing(calls={BLIND: plain_call(msg("table-play"), template("oh-hell-table-plays", "who"))})
    sheet_head = SheetHead(caption=msg("table-bids-caption"), column=msg("oh-hell-table-column-cards"))

    def heading(self, view: OhHellView) -> list[Text]:
        if not view.bids or view.step.at_once:
            return [msg("oh-hell-table-cards", cards=view.cards)]
        total = sum([int(bid or 0) for _, bid in view.bids])
        if view.phase == "bidding":
            return [msg("table-bids-total", total=total), msg("oh-hell-table-cards", cards=view.cards)]
        if total == view.cards:
            return [msg("oh-hell-table-bids-level")]
        over = total - view.cards
        return [msg("oh-hell-table-overbid" if over > 0 else "oh-hell-table-underbid", by=abs(over))]

    def chip(self, view: OhHellView, seat: int) -> Chip | None:
        bid = dict(view.bids).get(seat)
        if bid is None:
            return None
        chip, over = Chip(text=msg("table-bid-chip", bid=bid)), view.taken[seat] - int(bid)
        if over > 0 or -over > view.cards - len(view.tricks):
            chip.tone = "bad"
        elif over == 0 and view.phase != "bidding":
            chip.tone = "good" if view.phase == "over" else "high"
        return chip

    def trump_card(self, view: OhHellView) -> str | None:
        return view.turned

    def face_up(self, view: OhHellView) -> Mapping[int, str]:
        return {seat: cards[0] for seat, cards in enumerate(view.shown) if cards}

    def blind(self, view: OhHellView) -> Text | None:
        return msg("oh-hell-table-forehead") if view.on_forehead else None

    def offered(self, view: OhHellView, calls: Mapping[str, Call]) -> Sequence[str]:
        return list(calls)[: view.cards + 1]

    def refine(self, decision: Decision, view: OhHellView) -> None:
        if any(choice.why_not for choice in decision.choices):
            decision.tips.append(Tip(name="hook", text=msg("oh-hell-table-hook-tip")))

    def promise(
        self, rules: OhHellRules, scores: Sequence[int], dealer: int, bids: Sequence[Bid]
    ) -> Text | None:
        return with_stops([msg("oh-hell-table-promise"), *(p.shows for p in promises(rules))])

    def excuse(self, view: OhHellView, call: str, result: OhHellResult) -> Text | None:
        taken = result.taken[view.seat]
        was_hooked = str(taken) not in view.legal and abs(taken - int(call)) == 1
        return msg("oh-hell-table-was-hooked", bid=taken) if was_hooked else None

    def headline(self, rules: OhHellRules, result: OhHellResult, names: Names) -> Headline:
        over = result.taken[names.listener] - result.bids[names.listener]
        note = _who_made_it(result, names)
        if over == 0:
            return Headline(msg("table-you-made-bid"), note, good=True)
        title = msg("oh-hell-table-too-many" if over > 0 else "oh-hell-table-short", tricks=abs(over))
        return Headline(title, note, good=False)

    def columns(self, rules: OhHellRules, result: OhHellResult) -> Columns:
        return {msg("table-column-bid"): result.bids, msg("table-column-took"): result.taken}

    def row_label(self, result: OhHellResult) -> Label:
        cards, trumps = result.cards, result.trumps
        if trumps is None or trumps == NO_TRUMPS:
            return Label(text=str(cards), spoken=str(cards))
        spoken = msg("oh-hell-table-round-spoken", cards=cards, suit=trumps)
        return Label(text=f"{cards}{SUIT_SYMBOLS[trumps]}", spoken=spoken)

    def cell(self, result: OhHellResult, seat: int) -> Text:
        return f"{result.taken[seat]}/{result.bids[seat]}"

    def made(self, result: OhHellResult, seat: int) -> bool:
        return result.taken[seat] == result.bids[seat]

    def standing(self, view: OhHellView, seat: int) -> Text:
        return msg("table-bid-and-took", bid=view.bid_of(seat), tricks=view.taken[seat])


def _who_made_it(result: OhHellResult, names: Names) -> Text | None:
    """It is worth a word only if everyone, nobody or just one player did."""
    made = [seat for seat, bid in enumerate(result.bids) if result.taken[seat] == bid]
    if len(made) == 1:
        return msg("oh-hell-table-one-made-it", who=names.who(made[0]))
    if len(made) == len(result.bids):
        return msg("oh-hell-table-all-made-it")
    return None if made else msg("oh-hell-table-all-missed")


TABLE = OhHellTable()
