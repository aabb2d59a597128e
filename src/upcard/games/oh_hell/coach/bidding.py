"""Why one bid beats another in Oh Hell."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Purpose, fallbacks_if
from upcard.coach.trick_estimate import TrickEstimate
from upcard.games.oh_hell.rules.view import OhHellView
from upcard.words import Message, msg

_OFTEN = 0.25
_NEARLY_AS_SAFE = 0.15


def purposes(view: OhHellView, pair: Contrast) -> Iterator[Purpose]:
    if view.on_forehead:
        yield Purpose(None, _on_forehead(pair))
        return
    bid, other = int(pair.best.action), int(pair.other.action)
    # The hook is worth a mention where it bars a bid that the hand might well make.
    tempting = [tricks for tricks, chance in enumerate(pair.best.own_tricks) if chance >= _OFTEN]
    barred = [tricks for tricks in tempting if str(tricks) not in view.legal]
    hook = msg("oh-hell-coach-hook", bid=barred[0]) if barred else None
    is_next = not any(str(between) in view.legal for between in range(min(bid, other) + 1, max(bid, other)))
    yield Purpose(hook, fallbacks_if(not is_next, _by_count(view, pair)))


def _by_count(view: OhHellView, pair: Contrast) -> Iterator[Message]:
    bid, other = int(pair.best.action), int(pair.other.action)
    tricks, held = pair.other.own_tricks, TrickEstimate.of(pair)
    if other > bid:
        if sum(tricks[:other]) >= _OFTEN:
            yield msg("oh-hell-coach-falls-short", held=held.opening(against=other), other=other)
    elif held.most >= bid:
        scores_more = view.rules.points(bid, bid) > view.rules.points(other, other)
        if sum(tricks[other + 1 :]) >= _OFTEN and pair.best.success >= pair.other.success:
            yield msg("oh-hell-coach-goes-over", held=held.opening(), other=other)
        elif scores_more and pair.best.success >= pair.other.success - _NEARLY_AS_SAFE:
            yield msg("oh-hell-coach-scores-more", held=held.opening(), bid=bid, other=other)


def _on_forehead(pair: Contrast) -> Iterator[Message]:
    loses = pair.best.own_tricks[0] > 0.5
    if loses == (pair.best.action == "0"):
        yield msg("oh-hell-coach-likely-to-lose" if loses else "oh-hell-coach-likely-to-win")
