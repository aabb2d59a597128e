"""The coach, as the library offers it."""

from collections import deque
from collections.abc import Sequence

from upcard.coach import review as reviewing
from upcard.coach.findings import Advice, Review
from upcard.coach.judging import hints
from upcard.core.game import Game
from upcard.core.view import View, must_be_a_view
from upcard.words import Text, in_english, msg


def seat_names(players: int) -> Sequence[Text]:
    return [msg("coach-seat", seat=seat) for seat in range(players)]


def finished_advice(view: View, names: Sequence[Text], seed: int = 0) -> Advice:
    [advice] = deque(hints(view, names, seed), maxlen=1)
    assert advice
    return advice


def advise(view: View, seed: int = 0) -> Advice:
    """The coach's advice for the seat to act. The same view and seed give the same advice.

    best       the move, as a list of actions: one, or all the cards to pass or bury
    reason     a sentence that speaks for it, or None
    outlooks   the likeliest moves, the best first, each with its `move`, `points` and `win_chance`

    Raises `ValueError` if it isn't that seat's turn.
    """
    must_be_a_view(view)
    return in_english(finished_advice(view, seat_names(view.rules.players), seed))


def review(game: Game, seat: int = 0) -> Review:
    """Judges a seat's decisions in a game's finished deals. It has the fields of `upcard review --json`."""
    if not isinstance(game, Game):
        raise TypeError(f"This takes a whole game, not a {type(game).__name__}.")
    seat = game.view(seat).seat
    [found] = deque(filter(None, reviewing.review(game, seat, _names_in(game))), maxlen=1)
    return in_english(found)


def _names_in(game: Game) -> Sequence[Text]:
    players = game.notes.get("players")
    names = (
        [each.get("name") for each in players if isinstance(each, dict)] if isinstance(players, list) else []
    )
    noted = [name for name in names if isinstance(name, str)]
    return noted if len(noted) == game.rules.players else seat_names(game.rules.players)
