"""Playing each action out in the same worlds."""

import itertools
from collections.abc import Generator, Sequence

import numpy as np

from upcard.bots.expert.misere import solved
from upcard.bots.expert.solver import Solver
from upcard.bots.expert.study import Trial
from upcard.bots.net import mind
from upcard.bots.sim.arrays import Array, ints
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.five_hundred import FiveHundred
from upcard.bots.sim.oh_hell import OhHell


def play_out(
    worlds: Batch, moves: Sequence[tuple[tuple[int, ...], int]], horizon: int | None = None
) -> Generator[int, None, list[Trial]]:
    """Tries each move, given as its actions, in the first so many worlds. Yields the positions looked at.

    After `horizon` more actions, a network judges the deals that are still going.
    """
    seat, counts = int(worlds.turn[0]), [count for _, count in moves]
    _, first, twin = np.unique(_identity(worlds), axis=1, return_index=True, return_inverse=True)
    # A world that came up twice is played once.
    originals = first[twin.ravel()]
    tries = np.concatenate([move * len(worlds) + originals[:count] for move, count in enumerate(counts)])
    distinct, copies = np.unique(tries, return_inverse=True)
    deals = worlds.take(distinct % len(worlds))
    for actions in ints([actions for actions, _ in moves]).T:
        deals = deals.step(actions[distinct // len(worlds)])
    # Against an open hand, real defenders are better than the network and worse than the solver.
    solver, by_solver = Solver(), distinct % len(worlds) % 2 == 0
    for step in itertools.count():
        if isinstance(deals, FiveHundred):
            deals = yield from solved(deals, by_solver, solver)
        if step == horizon or deals.done.all():
            break
        actions, looked_at = _next_actions(deals)
        deals = deals.step(actions)
        yield looked_at
    results = np.stack(trial(deals, seat))
    if len(going := np.flatnonzero(~deals.done)):
        results[:, going] = np.nan
        results[Trial._fields.index("worth"), going] = mind.judge(deals.take(going)).worth[seat]
        yield 2 * len(going)
    results = results[:, copies]
    return [Trial(*part) for part in np.split(results, np.cumsum(counts)[:-1], axis=1)]


def _identity(worlds: Batch) -> Array:
    return np.vstack([worlds.hands, worlds.kitty]) if isinstance(worlds, FiveHundred) else worlds.hands


def _next_actions(deals: Batch) -> tuple[Array, int]:
    cards, calls = deals.legal()
    actions = np.bitwise_count(np.maximum(cards - 1, 0)).astype(np.int64)  # Right where there is one card.
    undecided = np.flatnonzero(cards & cards - 1 | calls)
    if len(undecided) > 0.9 * len(deals):
        return mind.best_actions(deals), len(deals)
    if len(undecided):
        actions[undecided] = mind.best_actions(deals.take(undecided))
    return actions, len(undecided)


def trial(deals: Batch, seat: int) -> Trial:
    """What finished deals came to for one seat."""
    worth, points, chance = mind.outcome(deals)
    if isinstance(deals, FiveHundred):
        declaring = deals.side >> seat & 1
        team = deals.team(deals.turn * 0 + seat)
        side = np.where(declaring, deals.side, team) >> deals.seats & 1
        made, misere = deals.made(), deals.misere
    else:
        assert isinstance(deals, OhHell)
        declaring, side = deals.turn * 0 + 1, deals.seats == seat
        made, misere = deals.bids[seat] == deals.taken[seat], deals.turn < 0
    rivals = 1 - side
    margin = points[seat] - (points * rivals).sum(axis=0) / rivals.sum(axis=0)
    tricks = (deals.taken * side).sum(axis=0)
    measures = (worth[seat], points[seat], margin, chance[seat], tricks, made, declaring, misere)
    return Trial(*(measure.astype(np.float64) for measure in measures))
