"""A step that all take at once. The engine takes it in turn, so a seat that comes early waits here."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from upcard.core.deal import Deal, evolve
from upcard.core.errors import IllegalAction
from upcard.core.game import Game
from upcard.core.view import Bid, View
from upcard.words import msg

Early: TypeAlias = Mapping[str, str]
"""By seat, its actions with spaces between them. This is how a record's notes hold them."""


def is_open(game: Game) -> bool:
    return game.turn is not None and game.deal.step.at_once


def yet_to_act(game: Game, early: Early) -> list[int]:
    deal, seats = game.deal, set()
    while deal.turn is not None and deal.phase == game.deal.phase:
        seats.add(deal.turn)
        deal = deal.apply(deal.legal[0])
    return sorted(seat for seat in seats if str(seat) not in early)


def are_sound(game: Game, early: Early) -> bool:
    later = {str(seat) for seat in yet_to_act(game, {}) if seat != game.turn} if is_open(game) else set()
    try:
        return all(
            seat in later
            and isinstance(actions, str)
            and _whole_step(game.deal.ahead_to(int(seat)), actions.split()) == actions
            for seat, actions in early.items()
        )
    except IllegalAction:
        return False


def seal(game: Game, early: Early, seat: int, actions: Sequence[str]) -> Early:
    """Add the step of a seat whose turn has yet to come."""
    return {**early, str(seat): _whole_step(game.deal.ahead_to(seat), actions)}


def release(game: Game, early: Early) -> tuple[Game, Early]:
    """Hand the engine every step that it is ready for."""
    waiting = dict(early)
    while str(game.turn) in waiting:
        for action in waiting.pop(str(game.turn)).split():
            game = game.apply(action)
    return game, waiting


def with_early(view: View, early: Early) -> View:
    """A view as if the engine had taken the early steps too, with the other seats' kept hidden."""
    if not early:
        return view
    if view.step.kind == "call":
        bids = [Bid(int(seat), call if int(seat) == view.seat else None) for seat, call in early.items()]
        return evolve(view, {"bids": (*view.bids, *bids)})
    chosen = [early.get(str(seat), "").split() for seat in range(view.rules.players)]
    hand = tuple(card for card in view.hand if card not in chosen[view.seat])
    sizes = tuple(size - len(cards) for size, cards in zip(view.hand_sizes, chosen, strict=True))
    return evolve(view, {"hand": hand, "hand_sizes": sizes})


def _whole_step(deal: Deal, actions: Sequence[str]) -> str:
    """The actions in written notation, if they are all that the seat to act must do."""
    step = deal.step
    if len(actions) != step.remaining:
        count = step.remaining
        raise IllegalAction(
            msg("table-choose-cards" if step.kind == "cards" else "table-choose-calls", count=count)
        )
    for action in actions:
        deal = deal.apply(action)
    return " ".join(move.action for move in deal.moves[-len(actions) :])
