"""What a computer player's bid promises in Oh Hell."""

from upcard.bots.conventions import TOP_OF_A_SEQUENCE, Promise
from upcard.games.oh_hell.rules.options import OhHellRules
from upcard.games.oh_hell.rules.view import OhHellView
from upcard.words import Message, msg

A_BID = Promise(
    msg("oh-hell-conventions-a-bid"), lambda bid, sure, highest_legal: (bid >= sure) | (bid == highest_legal)
)


def promises(rules: OhHellRules) -> list[Promise]:
    return [A_BID] if rules.has_trumps else []


def customs(rules: OhHellRules) -> list[Message]:
    kept = [msg("oh-hell-conventions-leads-from-the-top"), TOP_OF_A_SEQUENCE]
    saving = msg("oh-hell-conventions-saves-trumps")
    return [saving, *kept] if rules.has_trumps else kept


def unsound(view: OhHellView) -> set[str]:
    if view.phase != "bidding":
        return set()
    sure, highest = view.sure_tricks(), max(map(int, view.legal))
    return {bid for bid in view.legal if not A_BID.kept_by(int(bid), sure, highest)}
