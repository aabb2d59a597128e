"""Spades at the table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from upcard.core.view import Bid
from upcard.games.spades.rules.calls import NIL, NUMBER_BIDS, tricks_in
from upcard.games.spades.rules.deal import SpadesDeal
from upcard.games.spades.rules.options import SpadesRules
from upcard.games.spades.rules.scoring import A_BAG
from upcard.games.spades.rules.view import SpadesResult, SpadesView
from upcard.games.spades.table import explaining, score, words
from upcard.table.messages import Chip, Decision, Working
from upcard.table.part import Outcome, TablePart, sank
from upcard.table.wording import BIDS_TOTAL, Call, Names, count

NEAR_PENALTY = 3
"""Within so many bags of the penalty, they matter more than the tricks still needed."""


class SpadesTable(TablePart[SpadesView, SpadesResult]):
    phases = words.PHASES
    sheet_head = words.SHEET_HEAD
    trumps_vary = False

    def heading(self, view: SpadesView) -> list[str]:
        # From the player's own seat, round to the left.
        seats = view.rules.bidding_order(view.seat - 1)[: len(view.rules.teams)]
        sides = [view.account(seat) for seat in seats]
        if view.rules.partnered and view.phase not in self.phases:
            heading = _needs(*(side.need if 0 < side.need <= view.tricks_left else 0 for side in sides))
        else:
            bid = sum(side.contract for side in sides)
            heading = [BIDS_TOTAL.format(total=bid)] if bid else []
        own, *others = bags = [side.old_bags + side.bags for side in sides]
        if view.rules.bag_limit and any(bags):
            line = words.BAGS if view.rules.partnered else words.ALL_BAGS
            urgent = view.phase in self.phases or max(bags) >= view.rules.bag_limit - NEAR_PENALTY
            heading.insert(0 if urgent else 1, line.format(own=own, others=", ".join(map(str, others))))
        return heading

    def chip(self, view: SpadesView, seat: int) -> Chip | None:
        bid, taken = view.bid_of(seat), view.taken[seat]
        if bid is None:
            return None
        if not tricks_in(bid):
            return _nil_chip(self.bid(bid), taken, over=view.phase == "over")
        # A mark needs both the side's result and the player's own tricks, so that it never belies either.
        side, chip = view.account(seat), Chip(text=words.BID_CHIP.format(bid=bid))
        if side.made and taken >= tricks_in(bid):
            chip.tone = "good"
        elif side.need > view.tricks_left and taken < tricks_in(bid):
            chip.tone = "bad"
        return chip

    def news(self, view: SpadesView, names: Names) -> str | None:
        if view.trick is None and (of_trick := _news_of_trick(view, names)):
            return of_trick
        spades = view.ranking.of_suit(tuple(card for _, card in view.plays), view.trumps)
        return words.SPADES_BROKEN if view.rules.break_spades and spades == (view.plays[-1].card,) else None

    def blind(self, view: SpadesView) -> str | None:
        return words.FACE_DOWN if view.phase == "blind" and not view.hand else None

    def offered(self, view: SpadesView, calls: Mapping[str, Call]) -> Sequence[str]:
        if view.phase == "blind":
            return list(calls)
        return NUMBER_BIDS[0 if view.rules.nil else 1 : view.rules.tricks + 1]

    def refine(self, decision: Decision, view: SpadesView) -> None:
        rules, ours = view.rules, view.account(view.seat)
        if view.phase == "bidding":
            if partners := view.bid_of(view.partner):
                decision.prompt = words.AFTER_PARTNER.format(bid=self.bid(partners).spoken)
            if rules.nil:
                decision.tips.append(words.NIL_TIP)
        elif view.phase == "playing" and rules.bag_limit and ours.contract and ours.made:
            text = words.BAGS_TIP.text.format(bags=rules.bag_limit, points=A_BAG * rules.bag_limit)
            decision.tips.append(replace(words.BAGS_TIP, text=text))

    def is_final(self, deal: SpadesDeal) -> bool:
        """Whichever is chosen, the player then sees their cards."""
        return deal.phase == "blind"

    def promise(
        self, rules: SpadesRules, scores: Sequence[int], dealer: int, bids: Sequence[Bid]
    ) -> str | None:
        return explaining.promise(bids[-1].action)

    def excuse(self, view: SpadesView, call: str, result: SpadesResult) -> str | None:
        return explaining.excuse(view, call, result)

    def outcome(self, rules: SpadesRules, result: SpadesResult, names: Names) -> Outcome:
        return score.outcome(rules, result, names)

    def ending(self, rules: SpadesRules, result: SpadesResult, names: Names) -> str | None:
        if rules.deal_limit is not None or rules.floor is None:
            return None
        return sank(rules, result.scores, rules.floor, names)

    def columns(self, rules: SpadesRules, result: SpadesResult) -> Mapping[str, Sequence[object]]:
        sides = [result.account(seat) for seat in range(rules.players)]
        # A nil beside a contract has a line of its own in the workings.
        return {
            words.BID_COLUMN: [side.contract or self.bid(NIL).text for side in sides],
            words.TOOK_COLUMN: [side.taken for side in sides],
        }

    def workings(
        self, rules: SpadesRules, result: SpadesResult, seat: int, names: Names
    ) -> Sequence[Working]:
        return list(score.workings(result.account(seat), names))

    def cell(self, result: SpadesResult, seat: int) -> str:
        return ", ".join(score.in_brief(result.account(seat)))

    def made(self, result: SpadesResult, seat: int) -> bool:
        return score.all_kept(result.account(seat))

    def standing(self, view: SpadesView, seat: int) -> str:
        bid = view.bid_of(seat)
        return words.STANDING.format(bid=self.bid(bid).spoken, taken=view.taken[seat]) if bid else ""


def _needs(ours: int, theirs: int) -> list[str]:
    """The tricks that each side still plays for, which is none once its bid is made or set."""
    if not ours:
        return [words.THEY_NEED.format(theirs=theirs)] if theirs else []
    return [(words.BOTH_NEED if theirs else words.WE_NEED).format(ours=ours, theirs=theirs)]


def _nil_chip(call: Call, taken: int, over: bool) -> Chip:
    if not taken:
        return Chip(text=call.text, tone="good" if over else "high")
    spoken = words.NIL_FAILED_SPOKEN.format(bid=call.text, tricks=count(taken, "trick"))
    return Chip(text=call.brief, spoken=spoken, tone="bad")


def _news_of_trick(view: SpadesView, names: Names) -> str | None:
    """A nil that this trick has ended, a contract that it has put out of reach, or the player's own, made."""
    winner = view.tricks[-1].winner
    if any(nil.seat == winner and nil.taken == 1 for nil in view.account(winner).nils):
        return words.NIL_FAILS.of(winner, names)
    for seat in (view.seat, *view.opponents):
        if view.account(seat).need == view.tricks_left + 1 and winner not in view.rules.team_of(seat):
            if not view.rules.partnered:
                return words.IS_SET.of(seat, names)
            return words.WE_ARE_SET if seat == view.seat else words.THEY_ARE_SET
    ours = view.account(view.seat)
    if winner in view.rules.team_of(view.seat) and ours.counted == ours.contract > 0:
        counted = all(nil.seat != winner for nil in ours.nils)
        return (words.WE_HAVE_IT if view.rules.partnered else words.YOU_HAVE_IT) if counted else None
    return None


TABLE = SpadesTable()
