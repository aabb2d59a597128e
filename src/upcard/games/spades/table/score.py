"""A finished deal in words: how it went, and the sum that makes each score."""

from collections.abc import Iterator

from upcard.games.spades.rules.options import SpadesRules
from upcard.games.spades.rules.scoring import A_BAG, Account, Nil
from upcard.games.spades.rules.view import SpadesResult
from upcard.games.spades.table import words
from upcard.table.messages import Working
from upcard.table.part import Outcome
from upcard.table.wording import Names, count, gain


def all_kept(side: Account) -> bool:
    return side.made and not any(nil.taken for nil in side.nils)


def outcome(rules: SpadesRules, result: SpadesResult, names: Names) -> Outcome:
    """The listener's own side comes first, and of that its nil."""
    ours = result.account(names.listener)
    own = [_of_nil(nil, names) for nil in sorted(ours.nils, key=lambda nil: nil.seat != names.listener)]
    if ours.contract:
        own.append(_of_contract(rules, ours))
    title, *notes = own
    notes = [f"{note}." for note in notes]
    if ours.bags_paid_for:
        notes.append(words.PAID_FOR_BAGS.format(points=A_BAG * ours.bags_paid_for))
    for seat, *partners in rules.teams:
        if names.listener not in (seat, *partners):
            side = result.account(seat)
            notes += [f"{_of_nil(nil, names)}." for nil in side.nils]
            if not side.made:
                notes.append(
                    words.THEY_WERE_SET if partners else words.WAS_SET.format(name=names.by_seat[seat])
                )
            if side.bags_paid_for:
                paid = words.THEY_PAID_FOR_BAGS if partners else words.ONE_PAID_FOR_BAGS
                notes.append(paid.format(name=names.by_seat[seat], points=A_BAG * side.bags_paid_for))
    feat = (ours.taken == rules.tricks or bool(ours.nils)) and all_kept(ours)
    return Outcome(title, " ".join(notes) or None, good=ours.points > 0, feat="star" if feat else None)


def _of_contract(rules: SpadesRules, side: Account) -> str:
    if side.counted == rules.tricks and side.made:
        return words.TOOK_ALL
    if side.made:
        return words.WE_MADE if rules.partnered else words.YOU_MADE
    short = words.WE_FELL_SHORT if rules.partnered else words.YOU_FELL_SHORT
    return short.format(tricks=count(side.need, "trick"))


def _name_of(nil: Nil) -> str:
    return "blind nil" if nil.blind else "nil"


def _of_nil(nil: Nil, names: Names) -> str:
    return (words.NIL_FAILED if nil.taken else words.NIL_MADE).of(nil.seat, names, bid=_name_of(nil))


def in_brief(side: Account) -> Iterator[str]:
    """For the score sheet."""
    if side.contract:
        yield words.CELL.format(counted=side.counted, contract=side.contract)
    yield from (words.CELL_NIL_FAILED if nil.taken else words.CELL_NIL for nil in side.nils)
    if side.bags_paid_for:
        yield words.CELL_PENALTY.format(points=gain(-A_BAG * side.bags_paid_for))


def workings(side: Account, names: Names) -> Iterator[Working]:
    if side.contract:
        text = words.FOR_MAKING if side.made else words.FOR_SET
        yield Working(
            text=text.format(contract=side.contract, counted=side.counted), points=side.contract_points
        )
    for nil in side.nils:
        said = words.NIL_FAILED if nil.taken else words.FOR_NIL
        yield Working(text=said.of(nil.seat, names, bid=_name_of(nil)), points=nil.points)
    if side.bags:
        yield Working(
            text=count(side.bags, "bag" if side.rules.bag_limit else "extra trick"), points=side.bags
        )
    if side.bags_paid_for:
        yield Working(text=words.PENALTY.format(bags=side.bags_paid_for), points=-A_BAG * side.bags_paid_for)
