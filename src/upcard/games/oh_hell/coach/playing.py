"""Why one card beats another in Oh Hell: for the tricks still needed, against one too many, or to spoil."""

from collections.abc import Iterator

from upcard.coach.contrast import A_TRICK, Contrast, Purpose, Thin
from upcard.coach.losing import to_lose
from upcard.coach.winning import to_win
from upcard.coach.words import count
from upcard.games.oh_hell.rules.view import OhHellView


def purposes(view: OhHellView, pair: Contrast) -> Iterator[Purpose]:
    seat, need, taken = view.seat, _need(view, view.seat), view.taken[view.seat]
    bid, more = taken + need, A_TRICK * pair.more_tricks(seat)
    less_short = -pair.gain(lambda course: sum(course.own_tricks[:bid]))
    less_over = -pair.gain(lambda course: sum(course.own_tricks[bid + 1 :]))
    if need == 0:
        standing = f"you have your {count(taken, 'trick')}" if taken else "you want no tricks"
        yield Purpose(standing, to_lose(pair), less_over)
    elif need == len(view.hand):
        yield Purpose(
            "you need every trick that is left" if pair.best.has_hope else None, to_win(pair), less_short
        )
    elif 0 < need < len(view.hand):
        tricks = count(need, "more trick" if taken else "trick")
        yield Purpose(f"you need {tricks}", to_win(pair), less_short)
        yield Purpose(f"you want only {tricks}", to_lose(pair), less_over)
    else:
        after = [view.rules.points(bid, taken + extra) for extra in (0, 1)]
        if after[1] > after[0]:
            yield Purpose("your bid is lost, but each trick still counts", to_win(pair), more)
        elif after[1] < after[0]:
            yield Purpose("your bid is lost, and each trick now costs you", to_lose(pair), -more)
    for other in range(view.rules.players):
        if other != seat:
            yield Purpose(None, _to_spoil(view, pair, other), -pair.more_made(other) / 2, obvious=False)


def _need(view: OhHellView, seat: int) -> int:
    return (view.bid_of(seat) or 0) - view.taken[seat]


def _to_spoil(view: OhHellView, pair: Contrast, seat: int) -> Iterator[str]:
    facts, name, need = pair.facts, pair.facts.names[seat], _need(view, seat)
    if view.trick and view.trick.winner == seat and facts.ahead(pair.card) != facts.ahead(pair.rival):
        if need == 0 and facts.ahead(pair.rival):
            yield f"ducking leaves {name} winning one trick too many, whereas {pair.named} would take it away"
        elif need > 0 and facts.ahead(pair.card):
            yield f"this beats {name} to a trick that they need, which {pair.named} wouldn't"
    if need >= 0:
        way = "goes past" if pair.more_tricks(seat) > 0 else "falls short of"
        yield Thin(f"{name} {way} their bid more often after this than after {pair.named}")
