"""Oh Hell at the table."""

from collections.abc import Mapping, Sequence

from upcard.core.cards import NO_TRUMPS, SUIT_NAMES, SUIT_SYMBOLS
from upcard.core.view import Bid
from upcard.games.oh_hell.conventions import promises
from upcard.games.oh_hell.rules.deal import BLIND
from upcard.games.oh_hell.rules.options import MAX_HAND, OhHellRules
from upcard.games.oh_hell.rules.view import OhHellResult, OhHellView
from upcard.table.messages import Chip, Decision, Label, SheetHead, Tip
from upcard.table.part import Outcome, TablePart
from upcard.table.wording import BIDS, BIDS_TOTAL, Call, Calling, Names, Playing, Said, count

BIDDING = Calling(
    control="row",
    calls={
        bid: Call(text=bid, spoken=bid, deed=f"Bid {bid}", said=BIDS) for bid in map(str, range(MAX_HAND + 1))
    },
    prompt="How many tricks will you take?",
    waiting="{name} is bidding",
)
PHASES = {"bidding": BIDDING}
PLAY_BLIND = Call(text="Play", spoken="Play", deed="Play", said=Said("You play", "{name} plays"))
FOREHEAD = "the card on your forehead"
ALONE_IN_MAKING = Said("Everyone else missed.", "Only {name} made it.")
HOOK = Tip(
    name="hook",
    text="You deal, so you bid last, and may not make the bids add up to the tricks. Someone has to miss.",
)


class OhHellTable(TablePart[OhHellView, OhHellResult]):
    phases = PHASES
    playing = Playing(calls={BLIND: PLAY_BLIND})
    sheet_head = SheetHead(
        caption="Newest first, with tricks taken / bid. Made bids are ringed.", column="Cards"
    )

    def heading(self, view: OhHellView) -> list[str]:
        if not view.bids or view.step.at_once:
            return [count(view.cards, "card")]
        total = sum([int(bid or 0) for _, bid in view.bids])
        if view.phase == "bidding":
            return [BIDS_TOTAL.format(total=total), count(view.cards, "card")]
        if total == view.cards:
            return ["Bids level"]
        over = total - view.cards
        return [f"Overbid by {over}" if over > 0 else f"Underbid by {-over}"]

    def chip(self, view: OhHellView, seat: int) -> Chip | None:
        bid = dict(view.bids).get(seat)
        if bid is None:
            return None
        chip, over = Chip(text=f"Bid {bid}"), view.taken[seat] - int(bid)
        if over > 0 or -over > view.cards - len(view.tricks):
            chip.tone = "bad"
        elif over == 0 and view.phase != "bidding":
            chip.tone = "good" if view.phase == "over" else "high"
        return chip

    def trump_card(self, view: OhHellView) -> str | None:
        return view.turned

    def face_up(self, view: OhHellView) -> Mapping[int, str]:
        return {seat: cards[0] for seat, cards in enumerate(view.shown) if cards}

    def blind(self, view: OhHellView) -> str | None:
        return FOREHEAD if view.on_forehead else None

    def offered(self, view: OhHellView, calls: Mapping[str, Call]) -> Sequence[str]:
        return list(calls)[: view.cards + 1]

    def refine(self, decision: Decision, view: OhHellView) -> None:
        if any(choice.why_not for choice in decision.choices):
            decision.tips.append(HOOK)

    def promise(
        self, rules: OhHellRules, scores: Sequence[int], dealer: int, bids: Sequence[Bid]
    ) -> str | None:
        return ". ".join(["That it will try for exactly so many tricks", *(p.shows for p in promises(rules))])

    def excuse(self, view: OhHellView, call: str, result: OhHellResult) -> str | None:
        taken = result.taken[view.seat]
        was_hooked = str(taken) not in view.legal and abs(taken - int(call)) == 1
        return f"As the last to bid, I wasn't allowed to say {taken}." if was_hooked else None

    def outcome(self, rules: OhHellRules, result: OhHellResult, names: Names) -> Outcome:
        over = result.taken[names.listener] - result.bids[names.listener]
        note = _who_made_it(result, names)
        if over == 0:
            return Outcome("You made your bid", note, good=True)
        tricks = count(abs(over), "trick")
        return Outcome(f"{tricks} too many" if over > 0 else f"{tricks} short", note, good=False)

    def columns(self, rules: OhHellRules, result: OhHellResult) -> Mapping[str, Sequence[object]]:
        return {"Bid": result.bids, "Took": result.taken}

    def row_label(self, result: OhHellResult) -> Label:
        cards, trumps = result.cards, result.trumps
        if trumps is None or trumps == NO_TRUMPS:
            return Label(text=str(cards), spoken=str(cards))
        return Label(text=f"{cards}{SUIT_SYMBOLS[trumps]}", spoken=f"{cards} {SUIT_NAMES[trumps]}")

    def cell(self, result: OhHellResult, seat: int) -> str:
        return f"{result.taken[seat]}/{result.bids[seat]}"

    def made(self, result: OhHellResult, seat: int) -> bool:
        return result.taken[seat] == result.bids[seat]

    def standing(self, view: OhHellView, seat: int) -> str:
        return f"bid {view.bid_of(seat)} · took {view.taken[seat]}"


def _who_made_it(result: OhHellResult, names: Names) -> str | None:
    """Worth a word only if everyone, nobody or just one player did."""
    made = [seat for seat, bid in enumerate(result.bids) if result.taken[seat] == bid]
    if len(made) == 1:
        return ALONE_IN_MAKING.of(made[0], names)
    return {0: "Everyone missed.", len(result.bids): "Everyone made their bid."}.get(len(made))


TABLE = OhHellTable()
