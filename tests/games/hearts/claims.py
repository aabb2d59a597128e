"""What only the reasons of Hearts claim, each with its check."""

from tests.coach.claims import ducks


def points_in(cards):
    return sum(13 if card == "QS" else card[-1] == "H" for card in cards)


def with_trick(t, card):
    return [*(played for _, played in t.trick.plays), card] if t.trick else [card]


def guards(t):
    return sum(card.rank not in "QKA" for card in t.of("S", t.kept))


def takers(tricks):
    return {trick.winner for trick in tricks if points_in(card for _, card in trick.plays)}


def stops_moon(t, card):
    return all(takers([trick]) - takers(t.play.tricks) for trick in t.ends(card))


CLAIMS = {
    # The pass.
    "with N small spades? to guard her, the queen of spades is safer to keep than to pass": lambda t, n: (
        t.spares("QS") and guards(t) == n
    ),
    "with N small spades? to guard her, the queen of spades is riskier to keep than CARD": lambda t, n, c: (
        t.gives_up("QS") and t.spares(c) and guards(t) == n
    ),
    "CARD could be made to take the queen, so pass it rather than CARD": lambda t, c, d: (
        c in ("AS", "KS") and t.gives_up(c) and t.spares(d) and "QS" not in t.kept
    ),
    "CARD is a guard against the queen of spades, so pass CARD instead": lambda t, c, d: (
        c.suit == "S" and c.rank not in "QKA" and t.spares(c) and t.gives_up(d)
    ),
    "CARD can go on the first trick, which has no points, so pass CARD": lambda t, c, d: (
        t.spares(c) and t.gives_up(d) and c.suit == "C" and not t.rules.first_trick_points
    ),
    "the queen has too few guards to keep, and as for the rest": lambda t: "QS" in t.move and guards(t) < 4,
    "a trick won with CARD always holds points, so pass it rather than CARD": lambda t, c, d: (
        c.suit == "H" != d.suit and t.gives_up(c)
    ),
    "your SUIT are shorter than your SUIT, so passing CARD lets you discard sooner": lambda t, s, r, c: (
        len(t.of(s, t.hand)) < len(t.of(r, t.hand)) and t.of(s, [c]) and t.gives_up(c)
    ),
    # Moons.
    "you may shoot the moon": lambda t: max(t.best.leads) >= 24,
    "WHO has all the points so far": lambda t, who: takers(t.play.tricks) == {who},
    "this is sure to stop the moon, and RIVAL isn't": lambda t: stops_moon(t, t.card),
    "this keeps RIVAL, which may yet win a point and stop the moon": lambda t: t.rival.suit == "H",
    # The play.
    "WHO, who is the one to beat, takes more points after this than after RIVAL": lambda t, who: (
        t.more("points", who) > 0 and t.deal.scores[who] <= sorted(t.deal.scores)[1]
    ),
    "unlike RIVAL, this is sure to take the jack of diamonds": lambda t: (
        t.wins(t.card) and "JD" in with_trick(t, t.card)
    ),
    "the queen of spades could well win her own trick, so (?:lead|play) this instead": lambda t: (
        t.rival == "QS" and t.ahead("QS")
    ),
    "the queen of spades could be dropped under RIVAL, so (?:lead this instead|duck)": lambda t: (
        t.rival in ("AS", "KS") and "QS" in t.out and t.ahead(t.rival) and t.play.after(t.rival).trick
    ),
    "a spade below the queen may smoke her out, which RIVAL wouldn't": lambda t: (
        "QS" in t.out and t.card.suit == "S" != t.rival.suit and t.card.rank not in "KA"
    ),
    "leading your last SUIT, and not RIVAL, lets you drop the queen when that suit is led": lambda t, s: (
        t.is_last(s) and "QS" in t.kept
    ),
    "RIVAL guards your queen of spades, so lead this instead": lambda t: (
        "QS" in t.kept and t.rival.suit == "S"
    ),
    "you play last and the trick has no points": lambda t: (
        not t.play.after(t.card).trick and not points_in(with_trick(t, t.card))
    ),
    "points are barred from the first trick": lambda t: not t.play.tricks and not t.rules.first_trick_points,
    "so use up the higher card and keep RIVAL to get out with": lambda t: t.is_higher,
    "this gets rid of the queen of spades, who is far more dangerous to keep than RIVAL": lambda t: (
        t.card == "QS" and not t.ahead("QS")
    ),
    "this ducks the trick, whereas RIVAL would take N points?": lambda t, n: (
        ducks(t) and t.wins(t.rival) and points_in(with_trick(t, t.rival)) == n
    ),
    "this ducks the trick, whereas RIVAL might take N points?": lambda t, n: (
        ducks(t) and points_in(with_trick(t, t.rival)) == n
    ),
    "this could be made to take the queen, so be rid of it before RIVAL": lambda t: (
        t.card in ("AS", "KS") and "QS" in t.out and not t.ahead(t.card)
    ),
    "a trick won with this heart would hold points, so be rid of it before RIVAL": lambda t: (
        t.card.suit == "H" != t.rival.suit
    ),
}
