"""What only Whist's reasons claim, each with its check."""


def tricks_of(t, seat):
    return sum(t.play.taken[seat % 2 :: 2])


def first_lead(t, seat):
    return next(trick.led for trick in t.play.tricks if trick.plays[0].seat == seat)


CLAIMS = {
    "whist-coach-need-one": lambda t: tricks_of(t, t.seat) == 6,
    "whist-coach-need-the-rest": lambda t: tricks_of(t, t.seat) + len(t.hand) == 7,
    "whist-coach-returns-the-lead": lambda t, who: (
        t.allied(who) and t.card.suit == first_lead(t, who) != t.rival.suit
    ),
    "whist-coach-second-hand-low": lambda t, who: (
        len(t.trick.plays) == 1 and not t.is_higher and t.to_play(who) and t.allied(who)
    ),
    "whist-coach-third-hand-high": lambda t, who: len(t.trick.plays) == 2 and t.is_higher and t.to_play(who),
}
