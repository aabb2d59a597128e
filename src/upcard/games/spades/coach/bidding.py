"""Why one bid beats another in Spades."""

from collections.abc import Iterator

from upcard.coach.contrast import MARKED, Contrast, Purpose, Thin
from upcard.coach.counting import Tricks
from upcard.coach.words import the
from upcard.core.cards import SUIT_NAMES
from upcard.games.spades.conventions import conceding_bids
from upcard.games.spades.rules.calls import BLIND_NIL, NIL, tricks_in
from upcard.games.spades.rules.view import SpadesView

_UNLIKELY = 0.35


def purposes(view: SpadesView, pair: Contrast) -> Iterator[Purpose]:
    if view.phase == "blind":
        yield Purpose(None, _unseen(view, pair))
    elif NIL in (pair.best.action, pair.other.action):
        yield Purpose(_cover(view, pair) if pair.best.action == NIL else None, _nil(pair))
    elif _concedes(view, pair, pair.other.action):
        yield Purpose("their contract would end the game", [_not_enough(pair.other.action)])
    else:
        is_next = abs(int(pair.best.action) - int(pair.other.action)) == 1
        yield Purpose(_standing(view, pair), map(str if is_next else Thin, _number(view, pair)))


def _concedes(view: SpadesView, pair: Contrast, bid: str) -> bool:
    """It gives up a game that the best bid may save."""
    conceding = conceding_bids(view)
    return bid in conceding and pair.best.action not in conceding


def _not_enough(bid: str) -> str:
    return f"a bid of {bid} would leave you behind even if you made it"


def _standing(view: SpadesView, pair: Contrast) -> str | None:
    if _concedes(view, pair, one_less := str(int(pair.best.action) - 1)):
        return _not_enough(one_less)
    if view.partner is not None and view.on_nil(view.partner):
        return f"{pair.facts.names[view.partner]} bid nil, so the contract is all yours"
    return None


def _unseen(view: SpadesView, pair: Contrast) -> Iterator[str]:
    if pair.best.action == BLIND_NIL:
        behind = max(view.scores) - view.scores[view.seat]
        yield f"you are {behind} behind, and a blind nil could make up more of that than an ordinary bid"
    elif pair.other.own_tricks[0] < 0.5:
        yield "a blind nil fails more often than not, and looking still lets you bid an ordinary one"


def _cover(view: SpadesView, pair: Contrast) -> str | None:
    bid = view.bid_of(view.partner)
    return (
        f"{pair.facts.names[view.partner or 0]} bid {bid} and can cover you"
        if bid and tricks_in(bid)
        else None
    )


def _nil(pair: Contrast) -> Iterator[str]:
    if pair.best.action == NIL:
        if max(pair.best.wins.values()) < _UNLIKELY:
            yield (
                f"none of your cards is likely to win a trick, so nil is worth more than {pair.other.action}"
            )
        return
    facts = pair.facts
    dangers = {suit: sum(pair.other.wins[card] for card in facts.mine(suit)) for suit in SUIT_NAMES}
    if dangers[suit := max(dangers, key=dangers.__getitem__)] >= MARKED:
        cards = facts.mine(suit)
        danger = the(cards[0]) if len(cards) == 1 else f"your {SUIT_NAMES[suit]}"
        clause = f"{danger} would win a trick too often for nil"
        yield clause if int(pair.best.action) == 1 else Thin(clause)


def _number(view: SpadesView, pair: Contrast) -> Iterator[str]:
    bid, other, held = int(pair.best.action), int(pair.other.action), Tricks.of(pair)
    if other > bid:
        if pair.best.success > pair.other.success:
            yield f"{held.against(other)}, {other} would be set too often for the little that it adds"
    elif held.most >= bid and view.rules.bag_limit and pair.other.taken[view.seat] > other:
        yield f"with {held}, {other} would turn tricks that could score into bags"
    elif held.most >= bid and pair.best.success >= max(0.5, pair.other.success - 2 * MARKED):
        yield f"with {held}, {bid} is about as safe as {other}, and scores more"
    elif view.scores[view.seat] < max(view.scores) and pair.best.success < pair.other.success:
        yield f"you are behind, and {other} would be safer but would not score enough"
