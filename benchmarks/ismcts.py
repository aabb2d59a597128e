"""OpenSpiel's stock ISMCTS as an entrant in standard Oh Hell.

It is not a fair player. It reshuffles only the cards really dealt, so it has to be told them, and
knows which are out of play.
"""

import pyspiel

from upcard.arena.entrants import Entrant
from upcard.arena.match import Match
from upcard.core.cards import ORDINARY_RANKS
from upcard.core.dealt import from_seed
from upcard.core.view import View

SIMULATIONS = 1000
EXPLORATION = 5.0

_GAME = pyspiel.load_game("oh_hell", {"players": 4})
_CARDS = [rank + suit for rank in ORDINARY_RANKS for suit in "CDSH"]
_ACTIONS = [*_CARDS, *map(str, range(13))]


class Ismcts:
    def __init__(self, seed: int, deals_seed: int) -> None:
        self._deals_seed, seed = deals_seed, seed % 2**31
        self._bot = pyspiel.ISMCTSBot(
            seed, pyspiel.RandomRolloutEvaluator(1, seed), EXPLORATION, SIMULATIONS, -1,
            pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT, False, False,
        )  # fmt: skip

    def choose(self, view: View) -> str:
        if len(view.legal) == 1:
            return view.legal[0]
        hands, turned = from_seed(view.rules, self._deals_seed, view.deal_number, view.dealer)
        cards = [*(card for one_each in zip(*hands, strict=True) for card in one_each), *turned]
        moves = [action for _, action in (*view.bids, *view.plays)]
        state = _GAME.new_initial_state()
        for action in (len(hands[0]), view.dealer, *map(_ACTIONS.index, (*cards, *moves))):
            state.apply_action(action)
        assert state.current_player() == view.seat
        assert {_ACTIONS[action] for action in state.legal_actions()} == set(view.legal)
        return _ACTIONS[self._bot.step(state)]


def entrant(match: Match, number: int) -> Entrant:
    """The entrant for one set of a match."""
    return Entrant("ISMCTS", lambda seed: Ismcts(seed, match.seed_for(number, "deals")))
