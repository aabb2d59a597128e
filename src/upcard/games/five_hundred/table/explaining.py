"""What a bid promises in Five Hundred, and why a computer player made one that looks odd."""

from collections.abc import Sequence

from upcard.core.cards import JOKER, NO_TRUMPS, SUITS
from upcard.core.view import Bid
from upcard.games.five_hundred import conventions
from upcard.games.five_hundred.conventions import BiddingContext, Holding
from upcard.games.five_hundred.rules.calls import BIDS, TRICKS
from upcard.games.five_hundred.rules.options import FiveHundredRules
from upcard.games.five_hundred.rules.view import FiveHundredResult, FiveHundredView
from upcard.table.wording import with_stops
from upcard.words import Text, msg

_WELL_SHORT = 2


def promise(rules: FiveHundredRules, scores: Sequence[int], bids: Sequence[Bid]) -> Text | None:
    seat, bid = bids[-1]
    if bid not in BIDS:
        return None
    terms, auction = BIDS[bid], BiddingContext.of(rules, scores, bids[:-1], seat)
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
        made.append(conventions.TEN_UNAIDED)
    if _suit_left(auction, bid):
        made.append(conventions.TAKING_OVER)
    return with_stops([each.shows for each in made])


def _suit_left(auction: BiddingContext, bid: str) -> str | None:
    """The suit of a partner's contract, if this bid takes it away."""
    return next(
        (s for s, stands in auction.partners_contract.items() if stands and s != BIDS[bid].trumps), None
    )


def excuse(view: FiveHundredView, bid: str, result: FiveHundredResult) -> Text | None:
    if (result.bidder, result.contract) != (view.seat, bid):
        return None
    terms, hand = BIDS[bid], Holding.in_view(view)
    auction = BiddingContext.of(view.rules, view.scores, view.bids, view.seat)
    holding = _holding(view, hand, bid)
    if left := _suit_left(auction, bid):
        support = hand.trumps[left]
        return msg(
            "five-hundred-table-excuse-left", support=support, suit=left, holding=holding, bid=terms.name
        )
    if result.made:
        return None
    if auction.to_save_the_game and view.standing and view.standing.action:
        return msg("five-hundred-table-excuse-sacrifice", bid=BIDS[view.standing.action].name)
    if conventions.wins_the_game(view.rules, view.scores[view.seat], bid) and not view.rules.calls_partner:
        return msg("five-hundred-table-excuse-to-win")
    if terms.tricks - sum(result.taken[seat] for seat in result.bidders) >= _WELL_SHORT or not terms.tricks:
        backed = bool(auction.partner_bid[terms.trumps] and terms.tricks)
        return msg("five-hundred-table-excuse-holding", holding=holding, backed=backed)
    return None


def _holding(view: FiveHundredView, hand: Holding, bid: str) -> Text:
    terms = BIDS[bid]
    if not terms.tricks:
        return msg("five-hundred-table-holding-low", cards=hand.low)
    if terms.trumps not in SUITS:
        return msg("five-hundred-table-holding-aces", joker=JOKER in view.hand, aces=hand.aces)
    trumps, tops = hand.trumps[terms.trumps], hand.top_trumps[terms.trumps]
    return msg("five-hundred-table-holding-trumps", trumps=trumps, tops=tops)
