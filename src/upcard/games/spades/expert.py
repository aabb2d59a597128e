"""What the search knows of Spades."""

import numpy as np
from numpy.random import Generator

from upcard.bots.casual import CasualBot
from upcard.bots.conventions import sound_actions
from upcard.bots.expert.opponent_model import neighbours
from upcard.bots.expert.part import CustomSearch, Expertise, Prior
from upcard.bots.expert.playout import trial
from upcard.bots.expert.results import SearchResult, Trial
from upcard.bots.net import inference
from upcard.bots.sim import dealing, replay
from upcard.bots.sim.arrays import ints
from upcard.bots.sim.batch import Batch
from upcard.games.spades.rules.calls import MOST_TRICKS
from upcard.games.spades.rules.view import SpadesView

_BIDS = np.arange(MOST_TRICKS + 1)
_BLIND_WORLDS = 150


class SpadesExpertise(Expertise):
    # Nil is no neighbour of one.
    opponents = Expertise.opponents._replace(near_bids=neighbours(_BIDS, ints(_BIDS > 0)))

    def prior(self, view: SpadesView) -> Prior:
        # The network leaves more to be found in this game's play than in any other.
        return Prior(0.015, 0.03) if view.phase == "bidding" else Prior(0.008, 0.04)

    def custom_search(self, view: SpadesView) -> CustomSearch | None:
        return _search_blind if view.phase == "blind" else None


def _search_blind(view: SpadesView, rng: Generator) -> SearchResult:
    """Nobody's call so far says anything of the cards, so any deal is as likely as another."""
    position = replay.position(view).copies(_BLIND_WORLDS)
    noise = rng.random((dealing.CARD_NUMBERS, _BLIND_WORLDS), dtype=np.float32)
    dealt = dealing.deal(type(position), position.rules, noise, position.dealer, position.scores)
    worlds = position.but(hands=dealt.hands)
    trials = {call: _played_out(worlds, worlds.number(call), view.seat) for call in view.legal}
    result = SearchResult(CasualBot().choose(view), trials, np.arange(_BLIND_WORLDS))
    # So few worlds overrule the rule of thumb only when they are sure.
    for call in sound_actions(view):
        gain = result.gap(call, result.best, "reward")
        if gain.mean > 2 * gain.error:
            return SearchResult(call, trials, result.clusters)
    return result


def _played_out(worlds: Batch, call: int, seat: int) -> Trial:
    deals = worlds.step(np.full_like(worlds.turn, call))
    while not deals.done.all():
        deals = deals.step(inference.best_actions(deals))
    return trial(deals, seat)


EXPERTISE = SpadesExpertise()
