"""What the bots play for: each seat's chance of winning the game, and what a finished deal is worth."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from upcard.bots.net.oh_hell import stake
from upcard.bots.sim.arrays import Array, clip, floats
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.five_hundred import ENDLESS, FiveHundred
from upcard.bots.sim.oh_hell import OhHell

Odds = Callable[[Array], Array]
"""Five Hundred's smallest network: it corrects a guess at each side's prospects from the scores."""

ODDS_INPUTS = 16


class Outcome(NamedTuple):
    """Each is seats by deals."""

    worth: Array
    """What the networks were trained to raise. Making a bid is worth about 1 more than missing it."""
    points: Array
    chance: Array
    """Of winning the game."""


def point_unit(batch: Batch) -> Array:
    return floats(stake(batch.rules) if isinstance(batch, OhHell) else batch.turn * 0 + 250)


def _shares(batch: Batch, strength: Array) -> Array:
    """Strengths on a log scale, as chances that add up to one over the sides."""
    players = batch.rules.players
    strength = strength - 1e6 * floats(batch.seats >= players)
    odds = np.exp(strength - strength.max(axis=0))
    team = np.where(players % 2 == 0, players // 2, 1) if isinstance(batch, FiveHundred) else players * 0 + 1
    shares: Array = odds / odds.sum(0) * floats(team)
    return shares


def _strength(batch: Batch, scores: Array, deals: Array) -> Array:
    """A lead counts for less the more that luck can still move the scores."""
    luck = floats(deals) ** 0.5 + 1e-3
    if isinstance(batch, OhHell):
        return floats(scores - scores[0]) / (0.4 * point_unit(batch) * luck)
    endless = floats(deals >= ENDLESS)
    return floats(scores - scores[0]) / (300 * endless + 180 * luck * (1 - endless))


def rough_chances(batch: Batch) -> Array:
    """The chances before this deal by formula alone: a fixed mark to measure its outcomes from."""
    return _shares(batch, _strength(batch, batch.scores, batch.deals_left + 1))


def chances(batch: FiveHundred, odds: Odds, scores: Array, dealer: Array, deals: Array) -> Array:
    """Each seat's chance in a game that goes on from these scores, with this dealer next."""
    rules, seats = batch.rules, batch.seats
    sides = np.where(rules.players % 2 == 0, 2, rules.players)
    rival = (seats[:, None] % sides != seats % sides) & (seats[:, None] < rules.players)
    best = np.where(rival, scores[:, None], -(10**7)).max(axis=0)
    worst = -np.where(rival, -scores[:, None], -(10**7)).max(axis=0)
    gaps = [rules.target - scores, rules.target + scores, rules.target - best, rules.target + worst]
    inputs = [floats(clip(gap, 0, 1500)) / 300 - 2 for gap in gaps]
    flags = [(seats - dealer - 1) % sides == place for place in (0, 1)] + [(seats - dealer) % sides == 0]
    flags += [rules.players == players for players in range(3, 7)]
    flags += [rules.must_make, rules.inkles, rules.one_call, rules.tens_stop, rules.kitty_size > 3]
    inputs += [floats(flag) + 0 * inputs[0] for flag in flags]
    correction = odds(np.array(inputs).reshape(ODDS_INPUTS, -1))[0].reshape(scores.shape)
    return _shares(batch, _strength(batch, scores, deals) + correction * floats(deals >= ENDLESS))


def outcome(batch: Batch, odds: Odds) -> Outcome:
    """Meaningful for finished deals only."""
    players, points = batch.rules.players, batch.points()
    scores, seated = batch.scores + points, floats(batch.seats < players)
    if isinstance(batch, FiveHundred):
        winners = batch.winners()
        over = floats(winners.any(0))
        going_on = chances(batch, odds, scores, batch.dealer + 1, batch.deals_left)
        chance = over * _shares(batch, 100 * floats(winners)) + (1 - over) * going_on
        team = np.where(players % 2 == 0, players // 2, 1)
        # Points and tricks count a little, so that play stays sensible when the game's fate is sealed.
        declarers = batch.side >> batch.seats & 1
        tricks = ((batch.taken * declarers).sum(0) - 7) * ((batch.side > 0) & ~batch.misere)
        worth = 4 * (chance - rough_chances(batch)) + 0.02 * floats(tricks * (2 * declarers - 1))
        worth = worth + floats(points * players - points.sum(0)) / floats(1000 * (players - team))
    else:
        chance = _shares(batch, _strength(batch, scores, batch.deals_left))
        margin = floats(points * players - points.sum(0)) / floats(players - 1)
        worth = margin / point_unit(batch) + 2 * (chance - rough_chances(batch))
    return Outcome(worth * seated, floats(points), chance)
