"""Euchre at the table."""

from collections.abc import Mapping, Sequence

from upcard.core.cards import STRAIN_NAMES, SUITS
from upcard.core.deal import Move
from upcard.core.view import Bid
from upcard.games.euchre.rules.bidding import ROUND
from upcard.games.euchre.rules.calls import MAKINGS, PASS, SWAP, Making
from upcard.games.euchre.rules.options import EuchreRules
from upcard.games.euchre.rules.scoring import TO_MAKE, side_tricks
from upcard.games.euchre.rules.view import EuchreResult, EuchreView
from upcard.games.euchre.table import explaining, words
from upcard.games.euchre.table.outcome import outcome
from upcard.table.claim import takes_the_rest
from upcard.table.messages import Chip, Decision, Label, Pile
from upcard.table.part import Outcome, TablePart, tricks_so_far
from upcard.table.wording import Call, Names, in_signs


class EuchreTable(TablePart[EuchreView, EuchreResult]):
    phases = words.PHASES
    sheet_head = words.SHEET_HEAD

    def heading(self, view: EuchreView) -> list[str]:
        if view.trumps:
            return tricks_so_far(view)
        suit = STRAIN_NAMES[view.offered]
        heading = [words.SWAPPED.format(cards=" ".join(map(in_signs, view.swapped)))] if view.swapped else []
        if view.turned_down:
            heading.append(words.OFF_OFFER.format(suit=suit.capitalize()))
        elif not view.turned.suit:
            heading.append(words.JOKER_ON_OFFER.format(suit=suit))
        return heading

    def chip(self, view: EuchreView, seat: int) -> Chip | None:
        if view.trumps is None:
            return self._latest_call(view, seat)
        if seat == view.lone_defender:
            return Chip(text=words.ALONE, tone="high")
        if seat != view.maker:
            return None
        call = words.BIDDING[Making(view.trumps, view.alone).written]
        text = call.brief if view.alone else words.MAKER
        return Chip(text=text, spoken=words.MAKER_SPOKEN.format(call=call.spoken), tone="high")

    def _latest_call(self, view: EuchreView, seat: int) -> Chip | None:
        """In this round. The dealer's first pass stays until the next call, so that it can be seen."""
        calls = [bid for bid in view.bids if bid.action != SWAP]
        action = dict(calls[ROUND:] or calls[ROUND - 1 :] or calls).get(seat)
        if action is None:
            return None
        call = self.bid(action)
        return Chip(text=call.brief, spoken=call.spoken, tone="faint" if action == PASS else "high")

    def middle(self, view: EuchreView) -> Pile | None:
        if view.phase not in ("bidding", "swapping", "defending"):
            return None
        if view.turned_down:
            return Pile(name=words.TURNED_DOWN, cards=[None])
        return Pile(name=words.TURNED, cards=[view.turned])

    def news(self, view: EuchreView, names: Names) -> str | None:
        if view.maker is None or view.trick:
            return None
        defender = (view.maker + 1) % 4
        by_defence = view.tricks[-1].winner in view.rules.team_of(defender)
        return words.EUCHRED if by_defence and side_tricks(view.taken, defender) == TO_MAKE else None

    def arrivals(self, view: EuchreView) -> Mapping[str, str]:
        return {view.turned: words.PICKED_UP} if view.phase == "burying" else {}

    def recalled(self, view: EuchreView, names: Names) -> list[Pile]:
        turned = words.TURNED_DOWN if view.turned_down else words.TURNED
        piles = {
            words.TOOK_TURNED.of(view.dealer, names) if view.picked_up else turned: view.turned_up,
            words.DISCARDED: view.buried,
            words.FARMERS_CARDS: view.swapped,
        }
        return [Pile(name=name, cards=list(cards)) for name, cards in piles.items() if cards]

    def offered(self, view: EuchreView, calls: Mapping[str, Call]) -> Sequence[str]:
        if view.phase == "defending":
            return list(calls)
        others = [
            strain for strain in (STRAIN_NAMES if view.rules.no_trumps else SUITS) if strain != view.offered
        ]
        strains = others if view.turned_down else [view.offered]
        makings = [action for action, making in MAKINGS.items() if making.trumps in strains]
        return [*makings, SWAP, PASS] if SWAP in view.legal else [*makings, PASS]

    def call(self, view: EuchreView, action: str) -> Call:
        if view.phase == "bidding" and not view.turned_down:
            by_dealer = view.turn == view.dealer
            if action in MAKINGS:
                return words.ordering_up(MAKINGS[action], by_dealer)
            if action == PASS and by_dealer:
                return words.TURN_DOWN
        return super().call(view, action)

    def refine(self, decision: Decision, view: EuchreView) -> None:
        if view.phase == "bidding" and not view.turned_down:
            prompt = words.PICK_UP if view.seat == view.dealer else words.ORDER_UP
            decision.prompt, decision.tips = (
                prompt.format(suit=STRAIN_NAMES[view.offered]),
                [words.ORDERING_TIP],
            )
        elif view.phase == "bidding" and PASS not in view.legal:
            decision.prompt = words.STUCK
        on_table = [card for _, card in view.trick.plays] if view.trick else []
        if any(card.suit not in (view.ranking.suit[card], None) for card in (*view.hand, *on_table)):
            decision.tips = [words.LEFT_BOWER_TIP]

    def can_claim(self, view: EuchreView) -> bool:
        """Often the score is settled early: the makers are euchred, or have their point and no march."""
        if view.maker is None or view.phase != "playing" or len(view.hand) < 2:
            return False
        won = side_tricks(view.taken, view.maker)
        lost = len(view.tricks) - won
        return lost >= TO_MAKE or (won >= TO_MAKE and lost > 0) or takes_the_rest(view)

    def promise(
        self, rules: EuchreRules, scores: Sequence[int], dealer: int, bids: Sequence[Bid]
    ) -> str | None:
        return explaining.promise(rules, scores, dealer, bids)

    def excuse(self, view: EuchreView, call: str, result: EuchreResult) -> str | None:
        return explaining.excuse(view, call, result)

    def outcome(self, rules: EuchreRules, result: EuchreResult, names: Names) -> Outcome:
        return outcome(rules, result, names)

    def row_label(self, result: EuchreResult) -> Label | None:
        return words.BIDDING[result.call].label if result.call else None

    def row_note(self, result: EuchreResult, names: Sequence[str]) -> str:
        return words.THROWN_IN if result.maker is None else names[result.maker]

    def made(self, result: EuchreResult, seat: int) -> bool | None:
        return result.made if result.maker in (seat, (seat + 2) % 4) else None

    def contract(self, view: EuchreView) -> Move | None:
        if view.maker is None or view.trumps is None:
            return None
        return Move(view.maker, Making(view.trumps, view.alone).written)


TABLE = EuchreTable()
