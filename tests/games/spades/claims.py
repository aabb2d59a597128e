"""What only Spades' reasons claim, each with its check."""

from tests.coach.claims import takes


def bid_of(t, seat):
    return next(0 if bid == "blind-nil" else int(bid) for who, bid in t.deal.bids if who == seat)


def on_nil(t, seat):
    return bid_of(t, seat) == t.play.taken[seat] == 0


def need(t, seat):
    counted = [s for s in t.rules.team_of(seat) if bid_of(t, s) or t.rules.nil_helps]
    return sum(bid_of(t, s) - t.play.taken[s] for s in counted)


def if_made(t, seat):
    return t.deal.scores[seat % 4] + sum(10 * int(bid) for who, bid in t.deal.bids if who % 2 == seat % 2)


def sets(t, tricks, seat):
    return need(t, seat) == len(t.hand) - tricks + 1 and not t.allied(seat)


CLAIMS = {
    "you are N behind, and a blind nil could make up more of that than an ordinary bid": lambda t, n: (
        max(t.deal.scores) - t.deal.scores[t.seat] == n and t.move == ["blind-nil"]
    ),
    "a blind nil fails more often than not, and looking still lets you bid an ordinary one": lambda t: (
        t.other.own_tricks[0] < 0.5 and t.rules.nil
    ),
    "WHO bid N and can cover you": lambda t, who, n: t.allied(who) and bid_of(t, who) == n,
    "WHO bid nil, so the contract is all yours": lambda t, who: t.allied(who) and bid_of(t, who) == 0,
    "none of your cards is likely to win a trick, so nil is worth more than N": lambda t, n: (
        max(t.best.wins.values()) < 0.5 and t.instead == [str(n)]
    ),
    "CARD would win a trick too often for nil": lambda t, c: t.instead == ["0"] and t.other.wins[c] >= 0.1,
    "your SUIT would win a trick too often for nil": lambda t, s: (
        sum(map(t.other.wins.get, t.of(s, t.hand))) >= 0.1
    ),
    "N would be set too often for the little that it adds": lambda t, n: (
        n > int(t.move[0]) and t.other.success < t.best.success
    ),
    "N would turn tricks that could score into bags": lambda t, n: (
        t.other.taken[t.seat] > n and t.rules.bag_limit
    ),
    "N is about as safe as N, and scores more": lambda t, n, m: (
        n > m and t.best.success >= t.other.success - 0.2
    ),
    "you are behind, and N would be safer but would not score enough": lambda t, n: (
        t.deal.scores[t.seat] < max(t.deal.scores) and t.other.success > t.best.success
    ),
    "their contract would end the game": lambda t: if_made(t, t.seat + 1) >= t.rules.target,
    "a bid of N would leave you behind even if you made it": lambda t, n: (
        if_made(t, t.seat) + 10 * n < if_made(t, t.seat + 1)
    ),
    "you bid nil": lambda t: on_nil(t, t.seat),
    "WHO bid nil": on_nil,
    "this takes the trick away from WHO, which RIVAL wouldn't": lambda t, who: (
        takes(t) and t.trick.winner == who
    ),
    "WHO is safe in this trick, so save RIVAL to cover with": lambda t, who: (
        who not in t.winners(t.card) and not t.is_higher
    ),
    "unlike RIVAL, this leads a suit that WHO is out of and can discard on": lambda t, who: t.lacks(
        who, t.suit(t.card)
    ),
    "this leaves WHO more room to get under than RIVAL would": lambda t, who: (
        t.to_play(who) and (takes(t) or t.lower_in_suit)
    ),
    "this covers WHO just as well, and saves RIVAL to cover with later": lambda t, who: (
        t.more("next_trick", who) <= 0 and not t.is_higher
    ),
    "(?:your side needs|you need) every trick that is left": lambda t: need(t, t.seat) == len(t.hand),
    "(?:your side needs|you need) N (?:more )?tricks?": lambda t, n: need(t, t.seat) == n,
    "N more tricks? would set them": lambda t, n: sets(t, n, (t.seat + 1) % 4),
    "N more tricks? would set WHO": sets,
    "more tricks would be bags": lambda t: need(t, t.seat) <= 0 and t.rules.bag_limit,
    "you should make your bid with tricks to spare, which are bags": lambda t: t.best.success > 0.8,
}
