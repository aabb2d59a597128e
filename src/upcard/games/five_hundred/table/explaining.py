"""What a bid promises in Five Hundred, and why a computer player made one that looks odd."""

from collections.abc import Sequence

from upcard.coach.words import count, number
from upcard.core.cards import JOKER, NO_TRUMPS, SUIT_NAMES, SUITS
from upcard.core.view import Bid
from upcard.games.five_hundred import conventions
from upcard.games.five_hundred.conventions import Auction, Holding
from upcard.games.five_hundred.rules.calls import BIDS, TRICKS
from upcard.games.five_hundred.rules.options import FiveHundredRules
from upcard.games.five_hundred.rules.view import FiveHundredResult, FiveHundredView

_WELL_SHORT = 2


def promise(rules: FiveHundredRules, scores: Sequence[int], bids: Sequence[Bid]) -> str | None:
    seat, bid = bids[-1]
    if bid not in BIDS:
        return None
    terms, auction = BIDS[bid], Auction.of(rules, scores, bids[:-1], seat)
    if not terms.tricks:
        return conventions.misere_promise(bid, rules).shows
    if terms.trumps == NO_TRUMPS:
        in_reply = any(auction.partner_bid.values())
        higher = conventions.NO_TRUMPS_IN_REPLY if in_reply else conventions.HIGHER_NO_TRUMPS
        made = [conventions.SIX_NO_TRUMPS if terms.tricks == 6 else higher]
    elif auction.to_save_the_game:
        return conventions.SACRIFICE.shows
    else:
        made = [conventions.PARTNERS_SUIT if auction.partner_bid[terms.trumps] else conventions.NEW_SUIT]
    if terms.tricks == TRICKS and not auction.partner_bid[NO_TRUMPS]:
        made.append(conventions.TEN._replace(shows="The joker as well"))
    if _suit_left(auction, bid):
        made.append(conventions.TAKING_OVER)
    return ". ".join(each.shows for each in made)


def _suit_left(auction: Auction, bid: str) -> str | None:
    """That of a partner's contract, if this bid takes it away."""
    return next(
        (s for s, stands in auction.partners_contract.items() if stands and s != BIDS[bid].trumps), None
    )


def excuse(view: FiveHundredView, bid: str, result: FiveHundredResult) -> str | None:
    if (result.bidder, result.contract) != (view.seat, bid):
        return None
    terms, hand = BIDS[bid], Holding.in_view(view)
    auction = Auction.of(view.rules, view.scores, view.bids, view.seat)
    if left := _suit_left(auction, bid):
        support = count(hand.trumps[left], SUIT_NAMES[left][:-1])
        return f"I had {support} for my partner, but {_holding(view, hand, bid)} for {terms.name}."
    if result.made:
        return None
    if auction.to_save_the_game and view.standing and view.standing.action:
        return f"I had to: {BIDS[view.standing.action].name} would have won the game."
    if conventions.wins_the_game(view.rules, view.scores[view.seat], bid) and not view.rules.calls_partner:
        return "Making it would have won the game, so I took the risk."
    if terms.tricks - sum(result.taken[seat] for seat in result.bidders) >= _WELL_SHORT or not terms.tricks:
        backed = auction.partner_bid[terms.trumps] and terms.tricks
        return f"I had {_holding(view, hand, bid)}{', and my partner had bid them too' if backed else ''}."
    return None


def _holding(view: FiveHundredView, hand: Holding, bid: str) -> str:
    terms = BIDS[bid]
    if not terms.tricks:
        return count(hand.low, "low card")
    if terms.trumps not in SUITS:
        return f"{'the joker and ' if JOKER in view.hand else ''}{count(hand.aces, 'ace')}"
    tops = hand.top_trumps[terms.trumps]
    among = f" (with {number(tops)} of the top four)" if tops else ""
    return count(hand.trumps[terms.trumps], "trump") + among
