"""Whole games that fit one seat's view. Standard library only.

The unseen cards are dealt evenly among the places that could hold them, the game's `sampling` part traces
them back to the start of the deal, and the deal is played again. The rules have the last word: a guess is
kept only if every action is legal and the seat ends with the same view.
"""

from functools import lru_cache
from random import Random
from typing import SupportsIndex

from upcard.core.errors import SetupError, UpcardError, quoted
from upcard.core.game import Game
from upcard.core.view import View, must_be_a_view
from upcard.sampling.hidden import HiddenCards
from upcard.sampling.replaying import fitting
from upcard.words import msg

# At worst about one guess in a hundred fits, so a true view is never refused.
_MOST_GUESSES = 5000

# A search draws many samples from one view.
_hidden = lru_cache(maxsize=8)(HiddenCards)


def sample(view: View, seed: SupportsIndex | None = None) -> Game:
    """A whole game, hidden cards and all, that this seat can't tell from the real one.

    >>> import upcard
    >>> view = upcard.new_game(seed=1).view(0)
    >>> upcard.sample(view).view(view.seat) == view
    True

    Every history that would give the view is equally likely. A history is the cards as dealt, with what
    was passed, buried or bid out of sight. So a sample obeys all that the rules imply, such as voids, and
    reads nothing into a bid or a card that was merely a good choice.

    Each call gives another game, unless it has a ``seed``: the same view and seed give the same one.

    The game can be played to its end, with fresh cards in later deals. A view holds nothing of earlier
    deals but the scores, so ``moves``, ``rewind`` and ``results`` begin with the view's deal: that
    deal's result will be ``results[0]``. ``dumps`` refuses a game sampled after the first deal.
    """
    must_be_a_view(view)
    for game in fitting(view, _hidden(view), _random(seed), _MOST_GUESSES):
        return game
    raise UpcardError(msg("sampling-no-game-fits"))


def _random(seed: SupportsIndex | None) -> Random:
    if seed is None:
        return Random()
    if isinstance(seed, bool) or not isinstance(seed, SupportsIndex):
        raise SetupError(msg("sampling-bad-seed", given=quoted(seed)))
    # The seed goes as text, because Random would drop a number's sign.
    return Random(hex(seed))
