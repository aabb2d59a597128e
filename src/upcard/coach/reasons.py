"""Why one move beats another, in one sentence. The play-outs choose the purpose, and the cards say how."""

from collections.abc import Iterable, Iterator
from math import copysign
from typing import NamedTuple

from upcard.coach.contrast import SLIGHT, Contrast, Fallback
from upcard.coach.part import coach_of
from upcard.coach.verdicts import MISTAKE_CHANCE
from upcard.words import Message, Template, msg, template


class Reason(NamedTuple):
    sentence: Message
    is_fallback: bool = False


def reason(contrasts: Iterable[Contrast]) -> Message | None:
    """The first that any of them has, with the fallbacks last."""
    found = [each for contrast in contrasts for each in reasons(contrast)]
    return min(found, key=lambda each: each.is_fallback).sentence if found else None


def is_telling(contrast: Contrast) -> bool:
    return any(not each.is_fallback for each in reasons(contrast))


def reasons(contrast: Contrast) -> Iterator[Reason]:
    """The most telling first. None is for a purpose that the other move served better."""
    view = contrast.count.view
    purposes = sorted(coach_of(view.game).purposes(view, contrast), key=lambda purpose: -purpose.gain)
    for situation, clauses, gain, obvious in purposes:
        if gain >= (-SLIGHT / 2 if obvious else SLIGHT):
            for clause in clauses:
                said = clause.message if isinstance(clause, Fallback) else clause
                yield Reason(_sentence(situation, said), isinstance(clause, Fallback))
    best, other = contrast.best.outlook, contrast.other.outlook
    if best.lead < other.lead and best.win_chance >= other.win_chance + MISTAKE_CHANCE:
        yield Reason(msg("coach-gives-up-points", instead=_instead(contrast)))


def _sentence(situation: Message | None, clause: Message) -> Message:
    if situation:
        return msg("coach-reason-in-situation", situation=situation, clause=clause)
    return msg("coach-reason", clause=clause)


def odds_for(contrast: Contrast) -> Message:
    """The plainest figure in which the best move is ahead."""
    instead = _instead(contrast)
    if chances := _percentages(contrast):
        does, best, other = chances
        return msg("coach-chance-for", does=does(percent=best), percent=other, instead=instead)
    if leads := _leads(contrast):
        return msg("coach-points-for", points=leads[0], other=leads[1], instead=instead)
    return msg("coach-little-difference", instead=instead)


def odds_against(contrast: Contrast) -> Message | None:
    """The same figure, said of the other move."""
    if chances := _percentages(contrast):
        does, best, other = chances
        return msg("coach-chance-against", does=does(percent=other), percent=best)
    leads = _leads(contrast)
    return msg("coach-points-against", points=leads[1], best=leads[0]) if leads else None


def _percentages(contrast: Contrast) -> tuple[Template, int, int] | None:
    """What the best move does more often, and how often each move does it."""
    view, best, other = contrast.count.view, contrast.best.outlook, contrast.other.outlook
    does = coach_of(view.game).aim(view).chance
    if does and best.success and other.success is not None and best.success >= other.success + SLIGHT:
        return does, round(100 * best.success), round(100 * other.success)
    if best.win_chance >= other.win_chance + MISTAKE_CHANCE:
        does = template("coach-wins-the-game", "percent")
        return does, round(100 * best.win_chance), round(100 * other.win_chance)
    return None


def _leads(contrast: Contrast) -> list[Message]:
    """Each move's net points, if the best move's are enough to tell them apart."""
    view, best, other = contrast.count.view, contrast.best.outlook.lead, contrast.other.outlook.lead
    coach = coach_of(view.game)
    if best < other + max(coach.stake(view) / 100, 10**-coach.decimals):
        return []
    return [
        msg("coach-net-points", points=abs(lead), minus=copysign(1, lead) < 0, decimals=coach.decimals)
        for lead in (round(best, coach.decimals), round(other, coach.decimals))
    ]


def _instead(contrast: Contrast) -> Message:
    view = contrast.count.view
    return coach_of(view.game).describe(tuple(contrast.other.outlook.move), view.phase).attribute("if")
