"""The bots that fill the seats which agents don't."""

from collections.abc import Mapping

from upcard.bots import bot
from upcard.bots.chooser import AnyBot, Chooser
from upcard.core.errors import SetupError, quoted


def seated(bots: AnyBot | Mapping[int, AnyBot] | None, players: int) -> dict[int, AnyBot]:
    """Who sits where. One player alone takes every seat but 0."""
    if bots is None:
        return {}
    seats = dict(bots) if isinstance(bots, Mapping) else dict.fromkeys(range(1, players), bots)
    for seat, player in seats.items():
        if seat not in range(players):
            raise SetupError(f"There is no seat {quoted(seat)} for a bot: they run from 0 to {players - 1}.")
        if not hasattr(started(player, 0), "choose"):
            raise SetupError(
                f"A bot is a level or an object with choose(view), not {quoted(player)}. For different "
                "bots, give a dict of them by seat."
            )
    if len(seats) == players:
        raise SetupError("Every seat has a bot. Leave at least one for an agent.")
    return seats


def started(player: AnyBot, seed: int) -> Chooser:
    """An object is not copied, so that an agent can play against the policy that it is training."""
    if isinstance(player, str):
        return bot(player, seed)
    return player() if isinstance(player, type) else player
