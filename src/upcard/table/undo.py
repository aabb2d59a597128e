"""How far an undo goes back."""

from upcard.core.deal import Deal
from upcard.core.game import Game
from upcard.table.frames import picked_up
from upcard.table.part import table_part


class UndoPoints:
    """For each seat, how many moves to keep so that it faces its last real choice again.

    It stops at a choice that the game calls final. Among friends it also stops at what can't be unseen: a
    deal's score, cards picked up, a step taken all at once, and whatever else the game says.
    """

    def __init__(self, game: Game, among_friends: bool) -> None:
        self._among_friends = among_friends
        self._begin(game.deal)

    def point(self, game: Game, seat: int) -> int | None:
        """In the deal in progress."""
        return None if game.winners else self._point(game, game.deal, seat)

    def point_in_finished_deal(self, game: Game, seat: int, finished_from: object) -> int | None:
        """In the deal just scored, for someone who plays alone and has made no move since.

        If they had it played out, `finished_from` is the number of moves that the game had then.
        """
        if self._among_friends or not game.results:
            return None
        if not game.winners and any(move.seat == seat for move in game.deal.moves):
            return None
        deal = game.deal if game.winners else game.past_deals[-1]
        if type(finished_from) is int and 0 <= finished_from - _moves_before(game, deal) < len(deal.moves):
            return finished_from
        return self._point(game, deal, seat)

    def _begin(self, deal: Deal) -> None:
        self._deal = deal.restarted()
        self._points: dict[int, int] = {}
        self._mid_step = False

    def _point(self, game: Game, deal: Deal, seat: int) -> int | None:
        # Asked after every action, so the deal is followed from where it was left, not from its start.
        known, part = self._deal, table_part(deal.rules.game)
        if known.number != deal.number or known.moves != deal.moves[: len(known.moves)]:
            self._begin(deal)
        for mover, action in deal.moves[len(self._deal.moves) :]:
            before, self._deal = self._deal, self._deal.apply(action)
            if len(before.legal) > 1 and not self._mid_step:
                self._points[mover] = len(before.moves)
            self._mid_step = before.step.remaining > 1
            if part.is_final(before) or (self._among_friends and _reveals(before, self._deal)):
                self._points.clear()
        return _moves_before(game, deal) + self._points[seat] if seat in self._points else None


def _moves_before(game: Game, deal: Deal) -> int:
    return sum(len(past.moves) for past in game.past_deals[: deal.number])


def _reveals(before: Deal, after: Deal) -> bool:
    if before.step.at_once or picked_up(before, after) is not None:
        return True
    return table_part(before.rules.game).reveals(before, after)
