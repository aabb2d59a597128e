"""What a reason can claim in any game, each with a check against the real deal, hidden cards and all.

The checks use the engine's own state and play cards out with it. They share no code with the reasons.
A claim is a message's id. Its check is handed the message's values in order, with a seat in place of `who`.
It is not handed `rival`, which must name the other move's card, or the clauses inside, which are claims too.
"""

from tests.coach.positions import NAMES

INNER_CLAIMS = {"situation", "clause", "held", "counts", "standing", "threat", "fails"}


def only_joins(t):
    """The message says nothing but what the clauses inside it say."""
    return True


def takes(t):
    return t.ahead(t.card) and not t.ahead(t.rival)


def ducks(t):
    return t.ahead(t.rival) and not t.ahead(t.card)


def both_lose(t):
    return not t.ahead(t.card) and not t.ahead(t.rival)


def guards(t, honour):
    return t.suit(honour) == t.suit(t.rival) and 0 < len(t.higher(honour)) < len(t.of(t.suit(honour), t.hand))


def likelier_now(t):
    return (
        sum(t.more("next_trick", seat) for seat in t.play.seats if t.allied(seat)) > 0
        or t.more("next_trick", t.seat) > 0
    )


WINNING = {
    "coach-protects-partner": lambda t, who: (
        takes(t) and t.trick.winner == who and t.allied(who) and likelier_now(t)
    ),
    "coach-takes-the-lead": lambda t, who: takes(t) and t.wins(t.card) and t.trick.winner == who,
    "coach-sure-to-take": lambda t: takes(t) and t.wins(t.card),
    "coach-trumps-the-trick": lambda t: takes(t) and t.suit(t.card) != t.trick.led,
    "coach-may-take": takes,
    "coach-forces-higher": takes,
    "coach-enough-to-win": lambda t: t.wins(t.card) and not t.is_higher,
    "coach-may-be-enough": lambda t: t.ahead(t.card) and not t.is_higher and t.best.next_trick[t.seat] > 0.05,
    "coach-sure-to-win": lambda t: t.wins(t.card) and t.beatable(t.rival),
    "coach-harder-to-beat": lambda t: (
        t.ahead(t.card) and t.beatable(t.rival) and len(t.higher(t.card)) < len(t.higher(t.rival))
    ),
    "coach-likelier-to-win": likelier_now,
    "coach-partner-sure": lambda t, who: ducks(t) and t.winners(t.card) == {who} and t.allied(who),
    "coach-partner-ahead": lambda t, who: t.trick.winner == who and t.allied(who),
    "coach-partner-to-play": lambda t, who: t.to_play(who) and t.allied(who),
    "coach-wins-later": lambda t: t.best.wins[t.rival] > 0.5,
    "coach-could-be-beaten": lambda t: t.beatable(t.rival),
    "coach-play-the-lower": lambda t: both_lose(t) and not t.is_higher,
    "coach-keep-the-trump": lambda t: both_lose(t) and t.is_trump(t.rival),
    "coach-keep-the-best": lambda t, s: t.of(s, [t.rival]) and not t.higher(t.rival),
    **dict.fromkeys(
        ("coach-throw-to-ruff", "coach-lead-to-ruff"),
        lambda t, s: t.is_last(s) and t.of("trump", t.kept) and t.of(s, t.out),
    ),
    "coach-keep-the-guard": guards,
    "coach-keep-the-likelier": lambda t: t.best.wins[t.rival] > t.other.wins[t.card],
    "coach-keep-the-stronger": lambda t: len(t.higher(t.rival)) < len(t.higher(t.card)),
    "coach-cash-and-save-trump": lambda t, s: (
        t.of(s, t.move) and not t.higher(t.card) and t.is_trump(t.rival)
    ),
    "coach-top-of-suit": lambda t, s: t.of(s, t.move) and not t.higher(t.card) and t.higher(t.rival),
    "coach-better-kept": lambda t: t.more("wins", t.rival) > 0,
    "coach-lead-the-lower": lambda t: not t.trick and not t.is_higher,
    "coach-only-one-higher": lambda t, s: len(t.of(s, t.higher(t.card))) == 1 and t.is_higher,
    "coach-wins-and-draws-trumps": lambda t: (
        t.wins(t.card) and t.is_trump(t.card) and t.of("trump", t.out) and not t.is_trump(t.rival)
    ),
    "coach-draws-trumps": lambda t: t.is_trump(t.card) and t.of("trump", t.out) and not t.is_trump(t.rival),
    "coach-opponent-may-ruff": lambda t, who, s: (
        t.of(s, [t.rival]) and t.lacks(who, s) and t.of("trump", t.out) and t.to_play(who)
    ),
    "coach-partner-may-ruff": lambda t, who: (
        t.lacks(who, t.suit(t.card)) and t.allied(who) and t.of("trump", t.out) and t.to_play(who)
    ),
    "coach-spoils-an-honour": lambda t, c: t.more("wins", c) > 0,
    "coach-saves-a-trump": lambda t: t.is_trump(t.rival) and not t.is_trump(t.card),
    "coach-longer-suit": lambda t, s, r: (
        t.of(s, t.move) and t.of(r, [t.rival]) and len(t.of(s, t.hand)) > len(t.of(r, t.hand))
    ),
    "coach-forces-out": lambda t, s: (
        len(t.higher(t.card)) == 1 and any(t.higher(c) == t.higher(t.card) for c in t.of(s, t.kept))
    ),
    "coach-partner-takes-more": lambda t, who: t.more("taken", who) > 0 and t.allied(who),
    "coach-helps-a-card": lambda t, c: t.more("wins", c) > 0,
}
LOSING = {
    "coach-ducks-a-win": lambda t: ducks(t) and t.wins(t.rival),
    "coach-ducks": ducks,
    "coach-spares-a-card": lambda t, c: t.more("wins", c) < 0,
    "coach-easier-to-beat": lambda t: t.ahead(t.card) and t.ahead(t.rival) and not t.is_higher,
    "coach-would-win-too": lambda t: t.wins(t.card) and t.wins(t.rival) and t.is_higher,
    "coach-hard-to-lose": lambda t: (
        t.keeps_a_lower and t.other.wins[t.card] > 0.25 and t.exposure(t.card) <= 0.5
    ),
    "coach-low-enough": lambda t: t.keeps_a_lower and t.best.next_trick[t.seat] < 0.5,
    "coach-shed-the-higher": lambda t: both_lose(t) and t.is_higher,
    "coach-shed-the-likelier": lambda t: t.other.wins[t.card] > t.best.wins[t.rival],
    "coach-nobody-to-lead": lambda t, s: t.of(s, [t.rival]) and not t.of(s, t.out),
    "coach-well-guarded": lambda t, n: (
        n == sum(len(t.higher(c)) > len(t.higher(t.rival)) for c in t.of(t.suit(t.rival), t.hand))
    ),
    "coach-keep-the-lower": lambda t: t.lower_in_suit,
    "coach-bottom-of-suit": lambda t, s: (
        t.of(s, t.out) == t.higher(t.card) and t.more("next_trick", t.seat) < 0
    ),
    "coach-likelier-to-lose": lambda t: t.more("next_trick", t.seat) < 0,
    **dict.fromkeys(
        ("coach-throw-to-void", "coach-lead-to-void"), (lambda t, s: t.is_last(s) and t.of(s, t.out))
    ),
}
CATCHING = {
    "coach-stays-under": lambda t, who: ducks(t) and t.trick.winner == who,
    "coach-free-discard": lambda t, who, s: t.of(s, [t.rival]) and t.lacks(who, s),
    "coach-less-room": lambda t, who: (
        t.to_play(who) and (ducks(t) or t.exposure(t.card) > t.exposure(t.rival))
    ),
    "coach-keep-to-catch": lambda t, who: t.is_higher or t.lower_in_suit,
}
DISCARDS = {
    "coach-discard-keeps-trump": lambda t, c, d: t.spares(c) and t.gives_up(d) and t.is_trump(c),
    "coach-discard-keeps-best": lambda t, c, s, d: (
        t.spares(c) and t.gives_up(d) and t.of(s, [c]) and not t.higher(c)
    ),
    "coach-discard-to-ruff": lambda t, s, c: t.empties(s) and t.spares(c) and t.of("trump", t.kept),
    "coach-discard-to-void": lambda t, s, c: t.empties(s) and t.spares(c),
    "coach-discard-keeps-likelier": lambda t, c, d: (
        t.spares(c) and t.gives_up(d) and t.best.wins[c] > t.other.wins[d] and t.may_outdo(c, d)
    ),
    "coach-discard-the-likelier": lambda t, c, d: (
        t.gives_up(c) and t.spares(d) and t.other.wins[c] > t.best.wins[d] and t.may_outdo(c, d)
    ),
    "coach-discard-keeps-higher": lambda t, c, d: t.spares(c) and t.height(c) > t.height(d),
    "coach-discard-keeps-lower": lambda t, c, d: t.spares(c) and t.exposure(c) > t.exposure(d),
}


def sure_trumps(t):
    """The trumps left once each that can be has been beaten by the cheapest card that will do it."""
    theirs, winners = sorted(t.of("trump", t.out), key=t.height), 0
    for card in sorted(t.of("trump", t.hand), key=t.height):
        higher = [other for other in theirs if t.height(other) > t.height(card)]
        winners += not higher
        theirs = higher[1:]
    return winners


def likely(t):
    return [card for card in t.hand if t.best.wins[card] > 0.5]


COUNTING = {
    "coach-with": only_joins,
    "coach-even-with": lambda t: sure_trumps(t) + len(likely(t)) >= int(t.instead[0]),
    "coach-sure-tricks": lambda t, n: sure_trumps(t) == n,
    "coach-likely-tricks-named": lambda t, n, cards, _: len(set(cards) & set(likely(t))) == n,
    "coach-no-likely-trick": lambda t: not sure_trumps(t) and not likely(t),
    "coach-likely-tricks": lambda t, n, _: len(likely(t)) >= n,
    "coach-outside-chances": lambda t, n, _: sum(0.1 < p < 0.6 for p in t.best.wins.values()) >= n,
}
SENTENCES = {
    "coach-reason": only_joins,
    "coach-reason-in-situation": only_joins,
    "coach-gives-up-points": lambda t, _: (
        t.best.outlook.lead < t.other.outlook.lead and t.best.outlook.win_chance > t.other.outlook.win_chance
    ),
}
SHARED = WINNING | LOSING | CATCHING | DISCARDS | COUNTING | SENTENCES


def names_the_rival(t, card, short):
    return card == t.rival and (not short or card.suit == t.card.suit)


def verify(message, truth, claims):
    """Check a message's claim and all those inside it. Returns their ids."""
    assert message.id in claims, f"Nothing checks {message.id}"
    made, values, is_true = {message.id}, [], True
    for name, value in message.values.items():
        if name in INNER_CLAIMS:
            for inner in value if isinstance(value, list) else [value]:
                made |= verify(inner, truth, claims)
        elif name == "rival":
            is_true = names_the_rival(truth, **value.values)
        else:
            values.append(NAMES.index(value) if name == "who" else value)
    assert is_true and claims[message.id](truth, *values), (
        f"{str(message)!r} is false of {truth.move} beside {truth.instead} in {truth.deal}"
    )
    return made
