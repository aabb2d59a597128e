"""What Spades counts: contracts made, nils, and bags."""

from collections.abc import Iterator

from upcard.games.spades.rules.options import SpadesRules
from upcard.games.spades.rules.view import SpadesResult
from upcard.history.tallies import Tally, TallyTable
from upcard.words import msg

_SMALL = 4
_LARGE = 8
_MANY_BAGS = 3

_CONTRACTS = TallyTable(
    "contracts",
    msg("spades-statistics-contracts"),
    {
        "4": msg("spades-statistics-contracts.small"),
        "5": msg("spades-statistics-contracts.five"),
        "6": msg("spades-statistics-contracts.six"),
        "7": msg("spades-statistics-contracts.seven"),
        "8": msg("spades-statistics-contracts.large"),
    },
)
_NILS = TallyTable(
    "nils",
    msg("spades-statistics-nils"),
    {
        "own": msg("spades-statistics-nils.own"),
        "blind": msg("spades-statistics-nils.blind"),
        "partners": msg("spades-statistics-nils.partners"),
    },
)
_BAGS = TallyTable(
    "bags",
    msg("spades-statistics-bags"),
    {
        "0": msg("spades-statistics-bags.none"),
        "1": msg("spades-statistics-bags.one"),
        "2": msg("spades-statistics-bags.two"),
        "3": msg("spades-statistics-bags.many"),
        "penalty": msg("spades-statistics-bags.penalty"),
    },
)
_SETS = TallyTable(
    "sets",
    msg("spades-statistics-sets"),
    {"contracts": msg("spades-statistics-sets.contracts"), "nils": msg("spades-statistics-sets.nils")},
)
TABLES = (_CONTRACTS, _NILS, _BAGS, _SETS)


def tallies(rules: SpadesRules, result: SpadesResult, seat: int) -> Iterator[Tally]:
    ours = result.account(seat)
    if ours.contract:
        yield _CONTRACTS.once(min(max(ours.contract, _SMALL), _LARGE), ours.made)
    for nil in ours.nils:
        yield _NILS.once("partners" if nil.seat != seat else "blind" if nil.blind else "own", not nil.taken)
    if ours.contract and ours.made and rules.bag_limit:
        for bags in range(_MANY_BAGS + 1):
            yield _BAGS.once(bags, bags == min(ours.bags, _MANY_BAGS))
        yield _BAGS.once("penalty", ours.bags_paid_for > 0)

    for theirs in (result.account(side[0]) for side in rules.teams if seat not in side):
        if theirs.contract:
            yield _SETS.once("contracts", not theirs.made)
        for nil in theirs.nils:
            yield _SETS.once("nils", nil.taken > 0)
