"""What only Whist's reasons claim, each with its check."""


def tricks_of(t, seat):
    return sum(t.play.taken[seat % 2 :: 2])


def first_lead(t, seat):
    return next(trick.led for trick in t.play.tricks if trick.plays[0].seat == seat)


CLAIMS = {
    "your side needs one more for the odd trick": lambda t: tricks_of(t, t.seat) == 6,
    "your side needs all the rest": lambda t: tricks_of(t, t.seat) + len(t.hand) == 7,
    "unlike RIVAL, this returns the suit that WHO led first": lambda t, who: (
        t.allied(who) and t.card.suit == first_lead(t, who) != t.rival.suit
    ),
    "second hand plays low": lambda t: len(t.trick.plays) == 1 and not t.is_higher,
    "third hand plays high: RIVAL could let WHO win cheaply": lambda t, who: (
        len(t.trick.plays) == 2 and t.is_higher and t.to_play(who)
    ),
}
