"""Why one move beats another, in one sentence. The play-outs choose the purpose, and the cards say how."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from upcard.coach.contrast import SLIGHT, Contrast, Thin
from upcard.coach.findings import Outlook
from upcard.coach.part import coach_of
from upcard.coach.verdicts import MISTAKE_CHANCE
from upcard.coach.words import sentence
from upcard.core.view import View

BREAKS_A_PROMISE = "The others take this call to promise more than the hand holds."


def reason(contrasts: Iterable[Contrast]) -> str | None:
    """From the first that has a telling one, or else a `Thin` one."""
    found = [said for contrast in contrasts for said in reasons(contrast)]
    return str(min(found, key=lambda said: isinstance(said, Thin))) if found else None


def is_telling(contrast: Contrast) -> bool:
    return any(not isinstance(said, Thin) for said in reasons(contrast))


def reasons(contrast: Contrast) -> Iterator[str]:
    """The most telling first. None is for a purpose that the other move served better."""
    view = contrast.facts.view
    purposes = sorted(coach_of(view.game).purposes(view, contrast), key=lambda purpose: -purpose.gain)
    for standing, clauses, gain, obvious in purposes:
        if gain >= (-SLIGHT / 2 if obvious else SLIGHT):
            for clause in clauses:
                yield type(clause)(sentence(f"{standing}: {clause}" if standing else clause))
    best, other = contrast.best.outlook, contrast.other.outlook
    if best.lead < other.lead and best.win_chance >= other.win_chance + MISTAKE_CHANCE:
        yield f"At this score it pays to give up points: you win the game more often than {_if(view, other)}."


def odds_for(contrast: Contrast) -> str:
    view, other = contrast.facts.view, contrast.other.outlook
    if odds := _odds(view, contrast.best.outlook, other):
        return f"This {odds.deed.format(odds.best)}, against {odds.other} {_if(view, other)}."
    return f"It makes little difference: you do about as well {_if(view, other)}."


def odds_against(contrast: Contrast) -> str | None:
    odds = _odds(contrast.facts.view, contrast.best.outlook, contrast.other.outlook)
    return odds and f"This {odds.deed.format(odds.other)}, whereas the best move has {odds.best}."


class _Odds(NamedTuple):
    deed: str
    """With a blank for a figure."""
    best: str
    other: str


def _odds(view: View, best: Outlook, other: Outlook) -> _Odds | None:
    """The plainest figure in which the best move is ahead."""
    coach = coach_of(view.game)
    if best.success is not None and other.success is not None and best.success >= other.success + SLIGHT:
        return _Odds(
            f"{coach.aim(view).phrase} {{}} of the time", f"{best.success:.0%}", f"{other.success:.0%}"
        )
    if best.win_chance >= other.win_chance + MISTAKE_CHANCE:
        return _Odds("wins the game {} of the time", f"{best.win_chance:.0%}", f"{other.win_chance:.0%}")
    if best.lead >= other.lead + max(coach.stake(view) / 100, 10**-coach.decimals):
        leads = [f"{each.lead:+.{coach.decimals}f}".replace("-", "−") for each in (best, other)]
        return _Odds("brings {} net points", *leads)
    return None


def _if(view: View, outlook: Outlook) -> str:
    return f"if you {coach_of(view.game).describe(tuple(outlook.move), view.phase)}"
