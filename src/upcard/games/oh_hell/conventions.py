"""What a computer player's bid promises in Oh Hell."""

from upcard.bots.conventions import TOP_OF_A_SEQUENCE, Promise
from upcard.games.oh_hell.rules.options import OhHellRules
from upcard.games.oh_hell.rules.view import OhHellView

A_BID = Promise(
    "Any bid",
    "No fewer than the tricks that its trumps must take, even where failing would spoil the others",
    lambda bid, sure, highest_legal: (bid >= sure) | (bid == highest_legal),
)


def promises(rules: OhHellRules) -> list[Promise]:
    return [A_BID]


def customs(rules: OhHellRules) -> list[str]:
    return [
        "When its trumps are all winners, and all that it needs, it discards sooner than trump.",
        "When it needs all the rest, it leads from the top.",
        TOP_OF_A_SEQUENCE,
    ]


def unsound(view: OhHellView) -> set[str]:
    if view.phase != "bidding":
        return set()
    sure, highest = view.sure_tricks(), max(map(int, view.legal))
    return {bid for bid in view.legal if not A_BID.kept_by(int(bid), sure, highest)}
