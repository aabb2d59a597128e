from collections.abc import Iterable
from functools import partial

from benchmarks.blunders import Fault, cards, over_partners_sure_winner, shuffled, winners
from upcard.bots.counting import Count
from upcard.games.whist.rules.view import WhistView


def another_suit(view: WhistView) -> Iterable[str]:
    """It is the seat's first lead, its partner opened a plain suit, and it has no long suit or winner."""
    count, leads = Count(view, unseen_only=True), [(trick.plays[0].seat, trick.led) for trick in view.tricks]
    theirs = {suit for seat, suit in leads if seat != view.partner}
    asked = {suit for seat, suit in leads if seat == view.partner} - theirs - {view.trumps}
    ruffed = count.voids[(view.seat + 1) % 4] | count.voids[(view.seat + 3) % 4]
    if view.trick or any(seat == view.seat for seat, _ in leads) or max(count.length.values()) >= 5:
        return ()
    owed = {suit for suit in asked - ruffed if count.length[suit]}
    # It is as good to return a partner's trumps, or to lead a suit that the partner can ruff.
    wanted = (
        owed | count.voids[view.partner] | ({view.trumps} & {s for seat, s in leads if seat == view.partner})
    )
    return [card for card in cards(view) if card.suit not in wanted and count.above(card)] if owed else ()


def low_in_third_hand(view: WhistView) -> Iterable[str]:
    """It is a suit's first round, only small cards have been played, and the seat holds an honour."""
    trick, held = view.trick, cards(view)
    if not trick or len(trick.plays) != 2 or any(past.led == trick.led for past in view.tricks):
        return ()
    small = all(card.suit == trick.led and card[0].isdigit() for _, card in trick.plays)
    honour = any(card.suit == trick.led and card.rank in ("A", "K", "Q") for card in winners(view))
    return [card for card in held if card[0] in "2345678"] if small and honour else ()


deal = partial(shuffled, "whist")
FAULTS = [
    Fault("Trumps or overtakes a partner's sure winner", deal, over_partners_sure_winner),
    Fault("Doesn't return its partner's suit", deal, another_suit),
    Fault("Plays third hand low", deal, low_in_third_hand),
]
