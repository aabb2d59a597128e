"""From a move's play-outs to the figures that the coach shows, and those that its reasons draw on."""

from dataclasses import replace

import numpy as np

from upcard.bots.expert.candidates import Candidate
from upcard.bots.expert.results import Measure, Trial
from upcard.bots.sim.arrays import Array
from upcard.bots.sim.bits import NUMBER
from upcard.coach.contrast import PlayoutStats
from upcard.coach.findings import Cost, Outlook
from upcard.coach.part import PlayoutResult, coach_of
from upcard.coach.thinking import Playouts, actions_of, trial_of
from upcard.core.view import View

_FEWEST_TO_QUOTE = 16
_PSEUDO_WORLDS = 2


def cost(playouts: Playouts, best: Candidate, move: Candidate) -> Cost:
    chance, points = playouts.gap(best, move, "chance"), playouts.gap(best, move, "margin")
    return Cost(
        win_chance=round(chance.mean, 4),
        win_chance_error=round(chance.error, 4),
        points=round(points.mean, 2),
        points_error=round(points.error, 2),
    )


def best_outlook(view: View, best: Candidate) -> Outlook:
    trial = trial_of(best)
    return _outlook(view, best, trial.points.mean(), trial.margin.mean(), trial.chance.mean(), close=True)


def rival_outlook(playouts: Playouts, move: Candidate, best: Candidate, top: Outlook, close: bool) -> Outlook:
    """Measured from `top`, the best move's, in the worlds that both met."""

    def figure(of_best: float, measure: Measure) -> float:
        own = getattr(trial_of(move), measure)
        return float(np.clip(of_best + playouts.gap(move, best, measure).mean, own.min(), own.max()))

    figures = figure(top.points, "points"), figure(top.lead, "margin"), figure(top.win_chance, "chance")
    return _no_better(playouts.view, _outlook(playouts.view, move, *figures, close=close), top)


def _no_better(view: View, rival: Outlook, top: Outlook) -> Outlook:
    """A lead on both counts that was too slight to make a move the best is taken for luck, and levelled."""
    direction = view.rules.direction
    more_points = max(rival.lead - top.lead, direction * (rival.points - top.points))
    # Behind by less than the last place that is shown, it would look level.
    if more_points <= -(10 ** -coach_of(view.game).decimals) or rival.win_chance <= top.win_chance - 0.01:
        return rival
    return replace(
        rival,
        points=direction * min(direction * rival.points, direction * top.points),
        lead=min(rival.lead, top.lead),
        win_chance=min(rival.win_chance, top.win_chance),
    )


def _outlook(view: View, move: Candidate, points: float, lead: float, chance: float, close: bool) -> Outlook:
    trial, coach = trial_of(move), coach_of(view.game)
    aim, counted = coach.aim(view), _counted(view, trial)
    worlds = int(counted.sum())
    # After most passes the side gets the contract only with a lucky partner, which would flatter the pass.
    fewest = len(counted) / 2 if move.move == coach.pass_action else _FEWEST_TO_QUOTE
    success = None
    if aim.reached and worlds >= fewest:
        outcomes = map(PlayoutResult, trial.points[counted], trial.tricks[counted], trial.made[counted] > 0)
        reached = np.array([aim.reached(outcome) for outcome in outcomes], dtype=np.bool_)
        success = round(float(_smoothed(trial.tricks[counted])[reached].sum()), 3)
    # A misère stops at its bidder's first trick, so its count of tricks tells nothing.
    tricks = trial.tricks[counted & (trial.misere == 0)]
    mostly_for_tricks = len(tricks) >= max(fewest, worlds / 2)
    spread = np.bincount(tricks.astype(np.intp), _smoothed(tricks))
    return Outlook(
        move=list(actions_of(move)),
        points=round(float(points), 2),
        lead=round(float(lead), 2),
        win_chance=round(float(chance), 4),
        success=success,
        tricks=[round(float(chance), 3) for chance in spread] if mostly_for_tricks else [],
        close=close,
    )


def _counted(view: View, trial: Trial) -> Array:
    everywhere = np.ones(len(trial.made), dtype=np.bool_)
    return trial.declaring > 0 if coach_of(view.game).aim(view).only_with_contract else everywhere


def _smoothed(tricks: Array) -> Array:
    """A weight for each world. This is additive smoothing, since a small sample is too sure of itself.

    A few pseudo-worlds are shared among the numbers of tricks that turned up, and the rest stay at nothing.
    """
    tricks = tricks.astype(np.intp)
    times = np.bincount(tricks)
    weights: Array = 1 + _PSEUDO_WORLDS / (np.count_nonzero(times) * times[tricks])
    return weights / (len(tricks) + _PSEUDO_WORLDS)


def playout_stats(view: View, move: Candidate, outlook: Outlook, worlds: int) -> PlayoutStats:
    """In the first so many worlds, so that two moves are compared on the same cards."""
    trial = trial_of(move).in_worlds(slice(worlds))
    defending = trial.declaring == 0
    return PlayoutStats(
        outlook=outlook,
        next_trick=[float((trial.next_trick == seat).mean()) for seat in range(view.rules.players)],
        taken=trial.taken_by.mean(axis=1).tolist(),
        points=trial.points_by.mean(axis=1).tolist(),
        made=trial.made_by.mean(axis=1).tolist(),
        own_tricks=(np.bincount(trial.taken_by[view.seat].astype(np.intp)) / worlds).tolist(),
        leads=trial.margin.tolist(),
        wins={card: float((trial.winning_cards >> NUMBER[card] & 1).mean()) for card in view.hand},
        declaring=float(trial.declaring.mean()),
        beats_them=float(
            (defending & (trial.made == 0) & (trial.margin > 0)).sum() / max(defending.sum(), 1)
        ),
    )
