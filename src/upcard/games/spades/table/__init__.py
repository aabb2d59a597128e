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
from upcard.table.wording import Call, Names, against_bid, count


class SpadesTable(TablePart[SpadesView, SpadesResult]):
    phases = words.PHASES
    sheet_head = words.SHEET_HEAD

    def heading(self, view: SpadesView, names: Names) -> list[str]:
        rules, title = view.rules, self.deal_title(view)
        if rules.deal_limit is None:
            title = words.TO_TARGET.format(deal=title, target=rules.target)
        if rules.partnered:
            return [
                title,
                _side_line(view, view.seat, words.WE),
                _side_line(view, view.opponents[0], words.THEY),
            ]
        # From the player's own seat, round to the left.
        sides = [view.account(seat) for seat in rules.bidding_order(view.seat - 1)]
        bids = words.ALL_BIDS.format(bid=sum(side.contract for side in sides), tricks=rules.tricks)
        own, *others = (str(side.old_bags + side.bags) for side in sides)
        bags = words.ALL_BAGS.format(own=own, others=", ".join(others))
        return [title, bids, bags] if rules.bag_limit else [title, bids]

    def chip(self, view: SpadesView, seat: int) -> Chip | None:
        bid, taken = view.bid_of(seat), view.taken[seat]
        if bid is None:
            return None
        if not tricks_in(bid):
            return _nil_chip(self.bid(bid), taken, over=view.phase == "over")
        if view.phase in self.phases:
            return Chip(text=words.BID_CHIP.format(bid=bid))
        side = view.account(seat)
        return Chip(
            text=against_bid(taken, tricks_in(bid)),
            spoken=words.TOOK_SPOKEN.format(bid=bid, taken=taken),
            tone="good" if side.made else "bad" if side.need > view.tricks_left else "plain",
        )

    def news(self, view: SpadesView, names: Names) -> str | None:
        if view.trick is None and (of_trick := _news_of_trick(view, names)):
            return of_trick
        spades = view.ranking.of_suit(tuple(card for _, card in view.plays), view.trumps)
        return words.SPADES_BROKEN if view.rules.break_spades and spades == (view.plays[-1].card,) else None

    def blind(self, view: SpadesView) -> str | None:
        return words.FACE_DOWN if view.phase == "blind" and not view.hand else None

    def hand_room(self, view: SpadesView) -> int:
        return view.rules.tricks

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


def _side_line(view: SpadesView, seat: int, name: str) -> str:
    side = view.account(seat)
    if not (side.contract or side.nils):
        standing = words.NO_BID_YET.format(side=name)
    elif view.phase in words.PHASES or not side.contract:
        standing = words.BID.format(side=name, bid=score.bid_of(side).lower())
    else:
        line = words.MADE if side.made else words.SET if side.need > view.tricks_left else words.NEED
        standing = line.format(side=name, bid=side.contract, need=side.need)
    if not view.rules.bag_limit:
        return standing
    return words.WITH_BAGS.format(standing=standing, bags=count(side.old_bags + side.bags, "bag"))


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
