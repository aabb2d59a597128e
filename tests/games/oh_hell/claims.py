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
    "you may not bid N": lambda t, n: str(n) not in t.deal.legal,
    "you would fall short of N too often": lambda t, n: (
        t.instead == [str(n)] and sum(t.other.own_tricks[:n]) > 0.2
    ),
    "you would take more than N too often": lambda t, n: (
        t.instead == [str(n)] and sum(t.other.own_tricks[n + 1 :]) > 0.2
    ),
    "N is about as safe as N, and scores more": lambda t, n, m: (
        t.rules.points(n, n) > t.rules.points(m, m) and t.best.success > t.other.success - 0.2
    ),
    "against the cards that you can see, yours is likelier to lose than win": lambda t: (
        t.best.own_tricks[0] > 0.5
    ),
    "against the cards that you can see, yours is likelier to win than lose": lambda t: (
        t.best.own_tricks[0] <= 0.5
    ),
    "you want no tricks": lambda t: need(t) == 0 == t.play.taken[t.seat],
    "you have your N tricks?": lambda t, n: need(t) == 0 and t.play.taken[t.seat] == n,
    "you need every trick that is left": lambda t: need(t) == len(t.hand),
    "you (?:need|want only) N (?:more )?tricks?": lambda t, n: need(t) == n,
    "your bid is lost, but each trick still counts": lambda t: next_trick_adds(t) > 0,
    "your bid is lost, and each trick now costs you": lambda t: next_trick_adds(t) < 0,
    "ducking leaves WHO winning one trick too many, whereas RIVAL would take it away": lambda t, who: (
        ducks(t) and t.trick.winner == who and need(t, who) == 0
    ),
    "this beats WHO to a trick that they need, which RIVAL wouldn't": lambda t, who: (
        takes(t) and t.trick.winner == who and need(t, who) > 0
    ),
    "WHO (?:goes past|falls short of) their bid more often after this than after RIVAL": lambda t, who: (
        t.more("made", who) < 0 <= need(t, who)
    ),
}
