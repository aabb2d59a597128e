"""Why one card beats another: for a nil, to cover or to set one, for the contract, or against bags."""

from collections.abc import Iterator

from upcard.coach.catching import to_catch
from upcard.coach.contrast import Contrast, Purpose
from upcard.coach.losing import to_lose
from upcard.coach.winning import to_win
from upcard.coach.words import count
from upcard.games.spades.rules.calls import BLIND_NIL, NIL, tricks_in
from upcard.games.spades.rules.view import SpadesView

_A_BAG = 0.1
"""What a spare trick counts for, beside the chance of a contract."""
_HOPELESS, _SAFE = 0.02, 0.85


def purposes(view: SpadesView, pair: Contrast) -> Iterator[Purpose]:
    names = pair.facts.names
    if view.on_nil(view.seat) and pair.best.made[view.seat] > _HOPELESS:
        yield Purpose("you bid nil", to_lose(pair), pair.more_made(view.seat))
        return
    for seat in filter(view.on_nil, view.opponents):
        yield Purpose(f"{names[seat]} bid nil", to_catch(pair, seat), -pair.more_made(seat))
    partner = view.partner
    if partner is not None and view.on_nil(partner) and pair.best.made[partner] > _HOPELESS:
        yield Purpose(f"{names[partner]} bid nil", _to_cover(pair, partner), pair.more_made(partner))
    yield from _for_the_contracts(view, pair)


def _for_the_contracts(view: SpadesView, pair: Contrast) -> Iterator[Purpose]:
    side = view.rules.team_of(view.seat)
    allies = [seat for seat in side if seat != view.seat and not view.on_nil(seat)]
    need, left, more = view.account(view.seat).need, view.tricks_left, _A_BAG * pair.more_tricks(*side)
    if 0 < need <= left:
        who = "your side needs" if view.rules.partnered else "you need"
        what = (
            "every trick that is left"
            if need == left
            else count(need, "more trick" if view.tricks else "trick")
        )
        bidder = next((seat for seat in side if tricks_in(view.bid_of(seat) or NIL)), view.seat)
        yield Purpose(f"{who} {what}", to_win(pair, allies), pair.more_made(bidder) + more / 4)
    for seat in view.opponents:
        theirs = view.account(seat).need
        within_reach = left - theirs < max(2 * theirs, 3) and pair.best.made[seat] < _SAFE
        if view.bid_of(seat) not in (NIL, BLIND_NIL) and 0 < theirs <= left and within_reach:
            whom = "them" if view.rules.partnered else pair.facts.names[seat]
            standing = f"{count(left - theirs + 1, 'more trick')} would set {whom}"
            yield Purpose(standing, to_win(pair, allies), -pair.more_made(seat), obvious=not 0 < need <= left)
    if view.rules.bag_limit:
        standing = "you should make your bid with tricks to spare, which are bags"
        if not need or pair.best.success > _SAFE:
            yield Purpose(standing if need else "more tricks would be bags", to_lose(pair), -more, not need)


def _to_cover(pair: Contrast, partner: int) -> Iterator[str]:
    facts, card, rival, trick = pair.facts, pair.card, pair.rival, pair.facts.view.trick
    name = facts.names[partner]
    if trick and partner not in facts.later:
        if trick.winner == partner and facts.ahead(card) and not facts.ahead(rival):
            yield f"this takes the trick away from {name}, which {pair.named} wouldn't"
        elif (trick.winner != partner or facts.ahead(card)) and not pair.higher:
            yield f"{name} is safe in this trick, so save {pair.named} to cover with"
    elif not trick and facts.lacks(partner, facts.suit[card]) and not facts.lacks(partner, facts.suit[rival]):
        yield f"unlike {pair.named}, this leads a suit that {name} is out of and can discard on"
    elif facts.ahead(card) and (not facts.ahead(rival) or facts.exposure(card) < facts.exposure(rival)):
        yield f"this leaves {name} more room to get under than {pair.named} would"
    elif not pair.higher and pair.same_suit and pair.more_now(partner) <= 0:
        yield f"this covers {name} just as well, and saves {pair.named} to cover with later"
