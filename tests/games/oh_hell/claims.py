"""What only Oh Hell's reasons claim, each with its check."""

from tests.coach.claims import ducks, takes


def bid_of(t, seat):
    return int(next(bid for who, bid in t.deal.moves if who == seat))


def need(t, seat=None):
    seat = t.seat if seat is None else seat
    return bid_of(t, seat) - t.play.taken[seat]


def next_trick_adds(t):
    bid, taken = bid_of(t, t.seat), t.play.taken[t.seat]
    return (
        t.rules.points(bid, taken + 1) - t.rules.points(bid, taken) if not 0 <= need(t) <= len(t.hand) else 0
    )


CLAIMS = {
    "oh-hell-coach-hook": lambda t, n: str(n) not in t.deal.legal,
    "oh-hell-coach-falls-short": lambda t, n: t.instead == [str(n)] and sum(t.other.own_tricks[:n]) > 0.2,
    "oh-hell-coach-goes-over": lambda t, n: t.instead == [str(n)] and sum(t.other.own_tricks[n + 1 :]) > 0.2,
    "oh-hell-coach-scores-more": lambda t, n, m: (
        t.rules.points(n, n) > t.rules.points(m, m) and t.best.success > t.other.success - 0.2
    ),
    "oh-hell-coach-likely-to-lose": lambda t: t.best.own_tricks[0] > 0.5,
    "oh-hell-coach-likely-to-win": lambda t: t.best.own_tricks[0] <= 0.5,
    "oh-hell-coach-want-none": lambda t: need(t) == 0 == t.play.taken[t.seat],
    "oh-hell-coach-have-bid": lambda t, n: need(t) == 0 and t.play.taken[t.seat] == n,
    "oh-hell-coach-need-every-trick": lambda t: need(t) == len(t.hand),
    **dict.fromkeys(("oh-hell-coach-need", "oh-hell-coach-want-only"), lambda t, n, _: need(t) == n),
    "oh-hell-coach-lost-but-counting": lambda t: next_trick_adds(t) > 0,
    "oh-hell-coach-lost-and-costing": lambda t: next_trick_adds(t) < 0,
    "oh-hell-coach-gives-one-too-many": lambda t, who: (
        ducks(t) and t.trick.winner == who and need(t, who) == 0
    ),
    "oh-hell-coach-takes-their-trick": lambda t, who: takes(t) and t.trick.winner == who and need(t, who) > 0,
    **dict.fromkeys(
        ("oh-hell-coach-past", "oh-hell-coach-short"),
        lambda t, who: t.more("made", who) < 0 <= need(t, who),
    ),
}
