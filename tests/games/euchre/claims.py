"""What only Euchre's reasons claim, each with its check."""

from upcard.core.cards import SAME_COLOUR
from upcard.core.tricks import ranking


def trumps_in(t, suit):
    picks_up = t.seat == t.deal.dealer and t.deal.passes < 4
    return ranking(suit, True).of_suit(t.hand + t.deal.dealt.extra * picks_up, suit)


def holding(t, count, suit, tops, aces):
    trumps, both = trumps_in(t, suit), "both bowers" in tops
    said = (count, both or "right" in tops, both or "left" in tops, "joker" in tops, aces)
    side_aces = sum(card.rank == "A" and card.suit != suit for card in t.hand)
    return said == (
        len(trumps),
        f"J{suit}" in trumps,
        f"J{SAME_COLOUR[suit]}" in trumps,
        "JK" in trumps,
        side_aces,
    )


def beats_the_hand(t, turned):
    order = ranking(turned.suit or "S", True)
    lower = (order.strength[card] < order.strength[turned] for card in order.of_suit(t.hand, order.trumps))
    return t.deal.passes < 4 and all(lower)


def tricks_of(t, seat):
    return sum(t.play.taken[seat % 2 :: 2])


def making(t):
    return t.deal.maker % 2 == t.seat % 2


def short(t, seat):
    return t.rules.target - t.deal.scores[seat % 4]


def march(course):
    return sum(course.outlook.tricks[5:])


CLAIMS = {
    # Calls.
    r"with N SUIT \(TEXT\) and N aces? in (?:another suit|other suits)": holding,
    "with N SUIT and N aces? in (?:another suit|other suits)": lambda t, n, s, aces: holding(
        t, n, s, "", aces
    ),
    "with N aces?(?: and the joker)? at no trumps": lambda t, n: (
        sum(card.rank == "A" for card in t.hand) == n
    ),
    "and CARD for WHO": lambda t, c, who: (c, who) == (t.deal.turned, t.deal.dealer) and t.deal.passes < 4,
    "you may not pass": lambda t: "pass" not in t.deal.legal,
    "a euchre would lose the game": lambda t: short(t, t.seat + 1) <= 2,
    "your side should take three tricks: too good a chance to pass": lambda t: t.best.success > 0.6,
    "the call is thin, but a pass would most likely let the other side make trumps": lambda t: (
        t.other.declaring < 0.5
    ),
    "the call is thin, but your side makes it more often than not": lambda t: t.best.success > 0.5,
    "you would be euchred too often": lambda t: t.other.success < 0.7,
    "you would often euchre them if they called, which scores more than making it": lambda t: (
        t.best.beats_them > 0.25
    ),
    "you could call, but after a pass your side often makes trumps later": lambda t: t.best.declaring > 0.25,
    "leave the choice to WHO, who can still pick up CARD": lambda t, who, c: (
        (c, who) == (t.deal.turned, t.deal.dealer) and who != t.seat and t.allied(who) and t.deal.passes < 4
    ),
    "you make it about as often without WHO, and all five would score 4": lambda t, who: (
        t.allied(who) and t.move[0].endswith(":alone") and t.best.success > t.other.success - 0.05
    ),
    "you can take all five without WHO, for 4 points in place of 2": lambda t, who: (
        t.allied(who) and march(t.best) > 0.1 and t.move[0].endswith(":alone")
    ),
    "a march with WHO would win the game, so going alone gains nothing": lambda t, _: short(t, t.seat) <= 2,
    "WHO gets CARD, which you can't beat, so going alone gains nothing": lambda t, who, c: (
        (c, who) == (t.deal.turned, t.deal.dealer) and not t.allied(who) and beats_the_hand(t, c)
    ),
    "a loner would win them the game": lambda t: short(t, t.seat + 1) <= 4,
    "this is a sacrifice, since a euchre gives them only 2 points, and you deal next": lambda t: (
        short(t, t.seat + 1) > 2
        and t.seat == (t.deal.dealer + 1) % 4
        and t.move == [t.deal.turned.suit or "S"]
    ),
    "you would take all five too seldom to give up WHO’s help": lambda t, _: march(t.other) < 0.5,
    "you have more than in SUIT": lambda t, s: len(trumps_in(t, t.move[0][0])) > len(trumps_in(t, s)),
    "WHO turned down this colour and may have no bower, so it is safer than TEXT": lambda t, who, _: (
        who == t.deal.dealer and t.move[0][0] == SAME_COLOUR[t.deal.turned.suit or "S"]
    ),
    "you make it more often than in TEXT": lambda t, _: t.best.success > t.other.success,
    "you can do without WHO, and a euchre alone scores 4 in place of 2": lambda t, _: t.move == ["alone"],
    "you would euchre them alone too seldom to give up WHO’s help": lambda t, _: (
        t.other.success <= t.best.success
    ),
    "three unseen cards should be better than three of your lowest": lambda t: t.move == ["swap"],
    # The play.
    "the rest of the tricks would make a march": lambda t: making(t) and not tricks_of(t, t.seat + 1),
    "one trick stops the march": lambda t: not making(t) and not tricks_of(t, t.seat),
    "your side needs N (?:more )?tricks?": lambda t, n: making(t) and tricks_of(t, t.seat) + n == 3,
    "N (?:more )?tricks? will euchre them": lambda t, n: not making(t) and tricks_of(t, t.seat) + n == 3,
    "WHO made trumps, and this helps to draw them, which RIVAL wouldn't": lambda t, who: (
        who == t.deal.maker and t.allied(who) and t.is_trump(t.card) and not t.is_trump(t.rival)
    ),
    "leading RIVAL would draw trumps for the side that made them": lambda t: (
        not making(t) and t.is_trump(t.rival)
    ),
}
