"""How far an undo goes back."""

from upcard.core.deal import Deal
from upcard.core.game import Game
from upcard.games.five_hundred.calls import OPEN_MISERE
from upcard.games.five_hundred.deal import FiveHundredDeal
from upcard.games.oh_hell.deal import OhHellDeal


class UndoPoints:
    """For each seat, how many moves to keep so that it faces its last real choice again.

    An undo never reaches into a deal that has been scored. Among friends it also stops at what can't be
    unseen: the kitty, a hand laid open, a secret partner, or bids turned over together.
    """

    def __init__(self, game: Game, among_friends: bool) -> None:
        self._among_friends = among_friends
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self._deal = game.deal.restarted()
        self._earlier = sum(len(past.moves) for past in game.past_deals)
        self._points: dict[int, int] = {}

    def point(self, game: Game, seat: int) -> int | None:
        # Asked after every action, so the deal is followed from where it was left, not from its start.
        known = self._deal
        if known.number != game.deal.number or known.moves != game.deal.moves[: len(known.moves)]:
            self._begin(game)
        for mover, action in game.deal.moves[len(self._deal.moves) :]:
            before, self._deal = self._deal, self._deal.apply(action)
            mid_burial = isinstance(before, FiveHundredDeal) and before.phase == "burying" and before.buried
            if len(before.legal) > 1 and not mid_burial:
                self._points[mover] = self._earlier + len(before.moves)
            if self._among_friends and _reveals(before, self._deal):
                self._points.clear()
        return None if game.winners else self._points.get(seat)


def _reveals(before: Deal, after: Deal) -> bool:
    if isinstance(before, OhHellDeal):
        return before.rules.bidding == "at-once" and before.phase == "bidding"
    assert isinstance(before, FiveHundredDeal) and isinstance(after, FiveHundredDeal)
    if before.contract != after.contract or before.called != after.called:
        return True
    if after.contract == OPEN_MISERE:
        return not any(before.view(0).shown) and any(after.view(0).shown)
    return after.called is not None and before.phase == "playing" and after.moves[-1].action == after.called
