"""What a reason can claim in any game, each with a check against the real deal, hidden cards and all.

The checks use the engine's own state and play cards out with it. They share no code with the reasons.
In a claim, RIVAL must name the other move's card, and the other holes are read and handed to its check.
"""

import re
from functools import cache

from tests.coach.positions import NAMES
from upcard.core.cards import CARDS, SUIT_NAMES
from upcard.core.notation import NUMBERS

BY_NAME = {card.name: card for card in CARDS.values()}
SUIT_OF = {name: suit for suit, plural in SUIT_NAMES.items() for name in (plural, plural[:-1])}
_RANKS = {name.partition(" of ")[0] for name in BY_NAME}
HOLES = {
    "RIVAL": (f"the (?:{'|'.join(BY_NAME)}|{'|'.join(_RANKS)})", str),
    "CARD": (f"(?:the|your) (?:{'|'.join(BY_NAME)})", lambda words: BY_NAME[words.partition(" ")[2]]),
    "WHO": ("|".join(NAMES).lower(), lambda name: NAMES.index(name.title())),
    "SUIT": (
        f"trumps?|joker|{'|'.join(SUIT_OF)}",
        lambda word: (SUIT_OF | {"joker": None}).get(word, "trump"),
    ),
    "BID": (r"\d+ (?:no trumps|\w+)|(?:open )?misère", str),
    "TEXT": (r"[\w ,']+", str),
    "N": (rf"no|{'|'.join(NUMBERS)}|\d+", lambda word: int({"no": 0, **NUMBERS}.get(word, word))),
}


def cards_in(text):
    return {card for name, card in BY_NAME.items() if f"the {name}" in text}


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
    "WHO’s card can still be beaten, and this makes the trick safer than RIVAL would": lambda t, who: (
        takes(t) and t.trick.winner == who and t.allied(who) and likelier_now(t)
    ),
    "taking over from WHO gives you the lead, which RIVAL wouldn't": lambda t, who: (
        takes(t) and t.wins(t.card) and t.trick.winner == who
    ),
    "this is sure to win the trick, which RIVAL can't do": lambda t: takes(t) and t.wins(t.card),
    "this trumps the trick, which RIVAL can't win": lambda t: takes(t) and t.suit(t.card) != t.trick.led,
    "this may win the trick, which RIVAL can't do": takes,
    "it takes a higher card to beat this, whereas RIVAL would let the trick go cheaply": takes,
    "this is enough to win the trick, and saves RIVAL for later": lambda t: (
        t.wins(t.card) and not t.is_higher
    ),
    "this may be enough to win the trick, and saves RIVAL for later": lambda t: (
        t.ahead(t.card) and not t.is_higher and t.best.next_trick[t.seat] > 0.05
    ),
    "this is sure to win the trick, whereas RIVAL could be beaten": lambda t: (
        t.wins(t.card) and t.beatable(t.rival)
    ),
    "this is harder to beat than RIVAL, which could lose the trick cheaply": lambda t: (
        t.ahead(t.card) and t.beatable(t.rival) and len(t.higher(t.card)) < len(t.higher(t.rival))
    ),
    "this is likelier than RIVAL to win the trick": likelier_now,
    "WHO is sure to win this trick, so save RIVAL for later": lambda t, who: (
        ducks(t) and t.winners(t.card) == {who} and t.allied(who)
    ),
    "WHO is winning so far, so save RIVAL for later": lambda t, who: t.trick.winner == who and t.allied(who),
    "WHO has still to play, so save RIVAL for later": lambda t, who: t.to_play(who) and t.allied(who),
    "RIVAL should win a later trick, so there is no need to spend it now": lambda t: (
        t.best.wins[t.rival] > 0.5
    ),
    "RIVAL could be beaten here, so save it for later": lambda t: t.beatable(t.rival),
    "neither this nor RIVAL takes the trick, so play the lower": lambda t: both_lose(t) and not t.is_higher,
    "neither this nor RIVAL takes the trick, so keep the trump": lambda t: (
        both_lose(t) and t.is_trump(t.rival)
    ),
    "RIVAL is the best SUIT left, so throw this instead": lambda t, s: (
        t.of(s, [t.rival]) and not t.higher(t.rival)
    ),
    "(?:throwing|leading) your last SUIT, and not RIVAL, lets you trump that suit": lambda t, s: (
        t.is_last(s) and t.of("trump", t.kept) and t.of(s, t.out)
    ),
    "RIVAL guards CARD, so throw this instead": guards,
    "RIVAL is likelier than this to win a later trick, so keep it": lambda t: (
        t.best.wins[t.rival] > t.other.wins[t.card]
    ),
    "fewer cards can beat RIVAL, so throw this instead": lambda t: (
        len(t.higher(t.rival)) < len(t.higher(t.card))
    ),
    "this is the best SUIT left, so try it now and save RIVAL, a trump": lambda t, s: (
        t.of(s, t.move) and not t.higher(t.card) and t.is_trump(t.rival)
    ),
    "nobody has a higher SUIT, whereas RIVAL could be beaten in its own suit": lambda t, s: (
        t.of(s, t.move) and not t.higher(t.card) and t.higher(t.rival)
    ),
    "RIVAL wins more often if you keep it than if you lead it now": lambda t: t.more("wins", t.rival) > 0,
    "leading the lower card saves RIVAL for later": lambda t: not t.trick and not t.is_higher,
    "only one SUIT can beat this, whereas RIVAL could lose cheaply": lambda t, s: (
        len(t.of(s, t.higher(t.card))) == 1 and t.is_higher
    ),
    "this is sure to win, and draws trumps that could otherwise take RIVAL": lambda t: (
        t.wins(t.card) and t.is_trump(t.card) and t.of("trump", t.out) and not t.is_trump(t.rival)
    ),
    "this draws the others’ trumps first, which RIVAL wouldn't": lambda t: (
        t.is_trump(t.card) and t.of("trump", t.out) and not t.is_trump(t.rival)
    ),
    "WHO has no SUIT, and may trump RIVAL": lambda t, who, s: (
        t.of(s, [t.rival]) and t.lacks(who, s) and t.of("trump", t.out) and t.to_play(who)
    ),
    "unlike RIVAL, this leads a suit that WHO is out of and may trump": lambda t, who: (
        t.lacks(who, t.suit(t.card)) and t.allied(who) and t.of("trump", t.out) and t.to_play(who)
    ),
    "leading RIVAL would make CARD less likely to win": lambda t, c: t.more("wins", c) > 0,
    "this saves RIVAL, which is a trump, for later": lambda t: t.is_trump(t.rival) and not t.is_trump(t.card),
    "your SUIT are longer than your SUIT, and leading them may set up the small ones": lambda t, s, r: (
        t.of(s, t.move) and t.of(r, [t.rival]) and len(t.of(s, t.hand)) > len(t.of(r, t.hand))
    ),
    "this forces out the one higher SUIT and leaves you the best, as RIVAL can't": lambda t, s: (
        len(t.higher(t.card)) == 1 and any(t.higher(c) == t.higher(t.card) for c in t.of(s, t.kept))
    ),
    "WHO takes more tricks after this than after RIVAL": lambda t, who: (
        t.more("taken", who) > 0 and t.allied(who)
    ),
    "CARD wins a trick more often after this than after RIVAL": lambda t, c: t.more("wins", c) > 0,
}
LOSING = {
    "this is sure to lose, whereas RIVAL would win": lambda t: ducks(t) and t.wins(t.rival),
    "this is sure to lose, whereas RIVAL might win": ducks,
    "CARD is left to win a trick less often after this than after RIVAL": lambda t, c: t.more("wins", c) < 0,
    "neither this nor RIVAL gets under the trick, and this is easier to beat": lambda t: (
        t.ahead(t.card) and t.ahead(t.rival) and not t.is_higher
    ),
    "RIVAL would win too, so use up the higher card and keep the lower to get out with": lambda t: (
        t.wins(t.card) and t.wins(t.rival) and t.is_higher
    ),
    "this would be hard to lose later, so play it now and keep RIVAL to get out with": lambda t: (
        t.keeps_a_lower and t.other.wins[t.card] > 0.25 and t.exposure(t.card) <= 0.5
    ),
    "this should be low enough to lose, and it keeps RIVAL to get out with": lambda t: (
        t.keeps_a_lower and t.best.next_trick[t.seat] < 0.5
    ),
    "this loses just as RIVAL would, so shed it and keep the lower card to get out with": lambda t: (
        both_lose(t) and t.is_higher
    ),
    "this is likelier than RIVAL to win a later trick, so be rid of it": lambda t: (
        t.other.wins[t.card] > t.best.wins[t.rival]
    ),
    "nobody else has a SUIT to lead, so RIVAL can wait": lambda t, s: (
        t.of(s, [t.rival]) and not t.of(s, t.out)
    ),
    "RIVAL has N lower cards to hide behind, so be rid of this first": lambda t, n: (
        n == sum(len(t.higher(c)) > len(t.higher(t.rival)) for c in t.of(t.suit(t.rival), t.hand))
    ),
    "RIVAL is lower in its suit than this, so keep it to get out with": lambda t: t.lower_in_suit,
    "nobody has a lower SUIT, so this is a safer lead than RIVAL": lambda t, s: (
        t.of(s, t.out) == t.higher(t.card) and t.more("next_trick", t.seat) < 0
    ),
    "this is likelier than RIVAL to lose the trick": lambda t: t.more("next_trick", t.seat) < 0,
    "(?:throwing|leading) your last SUIT, and not RIVAL, lets you discard when that suit is led": (
        lambda t, s: t.is_last(s) and t.of(s, t.out)
    ),
}
CATCHING = {
    "staying under leaves WHO winning the trick, whereas RIVAL would take it away": lambda t, who: (
        ducks(t) and t.trick.winner == who
    ),
    "WHO has no SUIT, so RIVAL would give a free discard": lambda t, who, s: (
        t.of(s, [t.rival]) and t.lacks(who, s)
    ),
    "this leaves WHO less room to get under than RIVAL would": lambda t, who: (
        t.to_play(who) and (ducks(t) or t.exposure(t.card) > t.exposure(t.rival))
    ),
    "this sheds a higher card, and keeps RIVAL to catch WHO with": lambda t, who: (
        t.is_higher or t.lower_in_suit
    ),
}
DISCARDS = {
    "CARD is a trump, so keep it rather than CARD": lambda t, c, d: (
        t.spares(c) and t.gives_up(d) and t.is_trump(c)
    ),
    "CARD is the best SUIT left, so keep it rather than CARD": lambda t, c, s, d: (
        t.spares(c) and t.gives_up(d) and t.of(s, [c]) and not t.higher(c)
    ),
    "this leaves you no SUIT, so you can trump them; CARD can stay": lambda t, s, c: (
        t.empties(s) and t.spares(c) and t.of("trump", t.kept)
    ),
    "this (?:leaves you no|empties your) SUIT, so you can discard on them; CARD can stay": lambda t, s, c: (
        t.empties(s) and t.spares(c)
    ),
    "CARD is likelier to win a trick than CARD, so keep it": lambda t, c, d: (
        t.spares(c) and t.gives_up(d) and t.best.wins[c] > t.other.wins[d] and t.may_outdo(c, d)
    ),
    "CARD is likelier to win a trick than CARD, so be rid of it": lambda t, c, d: (
        t.gives_up(c) and t.spares(d) and t.other.wins[c] > t.best.wins[d] and t.may_outdo(c, d)
    ),
    "CARD is higher than CARD, so keep it": lambda t, c, d: t.spares(c) and t.height(c) > t.height(d),
    "CARD is lower in its suit than CARD, so keep it to get out with": lambda t, c, d: (
        t.spares(c) and t.exposure(c) > t.exposure(d)
    ),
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
    "even with": lambda t: sure_trumps(t) + len(likely(t)) >= int(t.instead[0]),
    "N sure tricks?": lambda t, n: sure_trumps(t) == n,
    r"N likely(?: tricks?)? \(TEXT\)": lambda t, n, text: len(cards_in(text) & set(likely(t))) == n,
    "no likely trick": lambda t: not sure_trumps(t) and not likely(t),
    "N likely(?: tricks?)?": lambda t, n: len(likely(t)) >= n,
    "N outside chances?(?: of a trick)?": lambda t, n: sum(0.1 < p < 0.6 for p in t.best.wins.values()) >= n,
}
THE_SCORE = {
    "at this score it pays to give up points: you win the game more often than if you TEXT": lambda t, _: (
        t.best.outlook.lead < t.other.outlook.lead and t.best.outlook.win_chance > t.other.outlook.win_chance
    )
}
SHARED = WINNING | LOSING | CATCHING | DISCARDS | COUNTING


@cache
def _compiled(claim):
    holes = re.findall("|".join(HOLES), claim)
    pattern = re.sub("|".join(HOLES), lambda hole: f"({HOLES[hole[0]][0]})", claim)
    words = max(re.split(r"[A-Z]+|\(.*\)\??|.\?|\\.", claim), key=len)
    return re.compile(rf"(?<!\w){pattern}(?!\w)"), holes, words


def verify(sentence, truth, claims):
    """Check every claim in a sentence, and that it says nothing else. Returns the claims that it made."""
    rest, made = sentence.lower(), set()
    for claim, holds in claims.items():
        pattern, holes, words = _compiled(claim)
        if words in rest and (found := pattern.search(rest)):
            filled = list(zip(holes, found.groups(), strict=True))
            values = [HOLES[hole][1](text) for hole, text in filled if hole != "RIVAL"]
            rivals = all(
                f"the {truth.rival.name}".startswith(text) for hole, text in filled if hole == "RIVAL"
            )
            assert rivals and holds(truth, *values), (
                f"{found[0]!r} is false of {truth.move} beside {truth.instead} in {truth.deal}"
            )
            rest = rest.replace(found[0], "|")
            made.add(claim)
    assert not re.sub(r"with|and|[ ,;:.|]", "", rest), f"Nothing checks {rest!r} in {sentence!r}"
    return made
