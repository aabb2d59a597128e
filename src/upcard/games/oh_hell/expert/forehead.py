"""The round with a card on the forehead. No network knows it, so `casual` plays each card we might hold."""

import numpy as np
from numpy.random import Generator

from upcard.bots.casual import CasualBot
from upcard.bots.expert.playout import trial
from upcard.bots.expert.results import SearchResult, Trial
from upcard.bots.expert.sampling import resample
from upcard.bots.sim import replay
from upcard.bots.sim.batch import FIRST_CALL
from upcard.bots.sim.bits import NUMBER, mask
from upcard.core.cards import Card
from upcard.core.deal import Deal
from upcard.core.dealt import Dealt
from upcard.games.oh_hell.rules.view import OhHellView

_WORLDS = 1000
_MISMATCH = 0.25  # The likelihood of a bid that `casual` wouldn't make.
_CASUAL = CasualBot()


def search(view: OhHellView, rng: Generator) -> SearchResult:
    deals, weights = zip(*(_supposing(view, card) for card in view.unseen()), strict=True)
    worlds = resample(rng, np.array(weights), _WORLDS)
    trials = {action: _played_out(view, deals, action).in_worlds(worlds) for action in view.legal}
    best = max(trials, key=lambda action: trials[action].reward.mean())
    return SearchResult(best, trials, np.arange(_WORLDS))


def _casual_move(deal: Deal) -> str:
    assert deal.turn is not None
    return deal.legal[0] if len(deal.legal) == 1 else _CASUAL.choose(deal.view(deal.turn))


def _supposing(view: OhHellView, card: Card) -> tuple[Deal, float]:
    """The round so far if this is our card, and how well that explains the bids."""
    hands = list(view.shown)
    for seat, held in (*view.plays, (view.seat, card)):
        hands[seat] = (held,)
    dealt = Dealt(tuple(hands), (view.turned,) if view.turned else ())
    deal, weight = view.rules.begin(view.deal_number, view.dealer, view.scores, dealt), 1.0
    for _, bid in view.bids:
        expected = _casual_move(deal)
        weight *= 1 if bid in (None, expected) else _MISMATCH
        deal = deal.apply(bid or expected)
    return deal, weight


def _played_out(view: OhHellView, deals: tuple[Deal, ...], action: str) -> Trial:
    histories = []
    for deal in (deal.apply(action) for deal in deals):
        while deal.turn is not None:
            deal = deal.apply(_casual_move(deal))
        bids = [FIRST_CALL + int(bid) for _, bid in deal.moves[: view.rules.players]]
        histories.append(bids + [NUMBER[card] for _, card in deal.play.tricks[0].plays])
    hands = np.array([[mask(hand) for hand in deal.dealt.hands] for deal in deals], dtype=np.int64)
    batch = replay.beginning(view, np.ascontiguousarray(hands.T))
    for actions in np.array(histories, dtype=np.int64).T:
        batch = batch.step(actions)
    return trial(batch, view.seat)
