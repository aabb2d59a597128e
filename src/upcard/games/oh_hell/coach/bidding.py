"""Why one bid beats another in Oh Hell."""

from collections.abc import Iterator

from upcard.coach.contrast import Contrast, Purpose, Thin
from upcard.coach.counting import Tricks
from upcard.games.oh_hell.rules.view import OhHellView

_OFTEN, _NEARLY_AS_SAFE = 0.25, 0.15


def purposes(view: OhHellView, pair: Contrast) -> Iterator[Purpose]:
    if view.on_forehead:
        yield Purpose(None, _on_forehead(pair))
        return
    bid, other = int(pair.best.action), int(pair.other.action)
    # The hook is worth a mention where it bars a bid that the hand might well make.
    tempting = [str(tricks) for tricks, chance in enumerate(pair.best.own_tricks) if chance >= _OFTEN]
    hook = next((f"you may not bid {tricks}" for tricks in tempting if tricks not in view.legal), None)
    is_next = not any(str(between) in view.legal for between in range(min(bid, other) + 1, max(bid, other)))
    yield Purpose(hook, map(str if is_next else Thin, _by_count(view, pair)))


def _by_count(view: OhHellView, pair: Contrast) -> Iterator[str]:
    bid, other, tricks, held = (
        int(pair.best.action),
        int(pair.other.action),
        pair.other.own_tricks,
        Tricks.of(pair),
    )
    if other > bid:
        if sum(tricks[:other]) >= _OFTEN:
            yield f"{held.against(other)}, you would fall short of {other} too often"
    elif held.most >= bid:
        scores_more = view.rules.points(bid, bid) > view.rules.points(other, other)
        if sum(tricks[other + 1 :]) >= _OFTEN and pair.best.success >= pair.other.success:
            yield f"with {held}, you would take more than {other} too often"
        elif scores_more and pair.best.success >= pair.other.success - _NEARLY_AS_SAFE:
            yield f"with {held}, {bid} is about as safe as {other}, and scores more"


def _on_forehead(pair: Contrast) -> Iterator[str]:
    loses = pair.best.own_tricks[0] > 0.5
    if loses == (pair.best.action == "0"):
        fate = "lose than win" if loses else "win than lose"
        yield f"against the cards that you can see, yours is likelier to {fate}"
