"""Why one card beats another in Oh Hell: for the tricks still needed, against one too many, or to spoil."""

from collections.abc import Iterator

from upcard.coach.contrast import TRICK_WEIGHT, Clause, Contrast, Fallback, Purpose
from upcard.coach.losing import to_lose
from upcard.coach.winning import to_win
from upcard.games.oh_hell.rules.view import OhHellView
from upcard.words import msg


def purposes(view: OhHellView, pair: Contrast) -> Iterator[Purpose]:
    seat, need, taken = view.seat, _need(view, view.seat), view.taken[view.seat]
    bid, more = taken + need, TRICK_WEIGHT * pair.more_tricks(seat)
    less_short = -pair.gain(lambda stats: sum(stats.own_tricks[:bid]))
    less_over = -pair.gain(lambda stats: sum(stats.own_tricks[bid + 1 :]))
    if need == 0:
        situation = msg("oh-hell-coach-have-bid", tricks=taken) if taken else msg("oh-hell-coach-want-none")
        yield Purpose(situation, to_lose(pair), less_over)
    elif need == len(view.hand):
        every_trick = msg("oh-hell-coach-need-every-trick")
        yield Purpose(every_trick if pair.best.has_hope else None, to_win(pair), less_short)
    elif 0 < need < len(view.hand):
        yield Purpose(msg("oh-hell-coach-need", tricks=need, more=taken > 0), to_win(pair), less_short)
        yield Purpose(msg("oh-hell-coach-want-only", tricks=need, more=taken > 0), to_lose(pair), less_over)
    else:
        after = [view.rules.points(bid, taken + extra) for extra in (0, 1)]
        if after[1] > after[0]:
            yield Purpose(msg("oh-hell-coach-lost-but-counting"), to_win(pair), more)
        elif after[1] < after[0]:
            yield Purpose(msg("oh-hell-coach-lost-and-costing"), to_lose(pair), -more)
    for other in range(view.rules.players):
        if other != seat:
            yield Purpose(None, _to_spoil(view, pair, other), -pair.more_made(other) / 2, obvious=False)


def _need(view: OhHellView, seat: int) -> int:
    return (view.bid_of(seat) or 0) - view.taken[seat]


def _to_spoil(view: OhHellView, pair: Contrast, seat: int) -> Iterator[Clause]:
    count, name, need = pair.count, pair.name(seat), _need(view, seat)
    if view.trick and view.trick.winner == seat and count.ahead(pair.card) != count.ahead(pair.rival):
        if need == 0 and count.ahead(pair.rival):
            yield msg("oh-hell-coach-gives-one-too-many", who=name, rival=pair.rival_name)
        elif need > 0 and count.ahead(pair.card):
            yield msg("oh-hell-coach-takes-their-trick", who=name, rival=pair.rival_name)
    if need >= 0:
        over, rival = pair.more_tricks(seat) > 0, pair.rival_name
        yield Fallback(msg("oh-hell-coach-past" if over else "oh-hell-coach-short", who=name, rival=rival))
