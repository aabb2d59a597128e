"""How one card wins tricks better than another, in any game. `allies` are the seats known to be partners."""

from collections.abc import Iterator, Sequence

from upcard.coach.contrast import MARKED, SLIGHT, Contrast, Thin
from upcard.coach.facts import Facts
from upcard.coach.words import the
from upcard.core.cards import Card
from upcard.core.tricks import Trick

_LONG_SUIT, _HONOURS = 4, 2
_LIKELY = 0.6


def to_win(pair: Contrast, allies: Sequence[int] = ()) -> Iterator[str]:
    facts, trick = pair.facts, pair.facts.view.trick
    if trick is None:
        yield from _lead(pair, allies)
    elif facts.ahead(pair.card):
        yield from _overtake(pair, allies) if facts.ahead(pair.rival) else _take(pair, trick, allies)
    else:
        yield from _hold_back(pair, trick, allies) if facts.ahead(pair.rival) else _spare(pair)
    yield from _later(pair, allies)


def _take(pair: Contrast, trick: Trick, allies: Sequence[int]) -> Iterator[str]:
    facts, safer = pair.facts, pair.more_now(pair.facts.view.seat, *allies) >= SLIGHT
    if trick.winner in allies:
        partner = facts.names[trick.winner]
        if safer and not facts.stands(trick.winning_card):
            yield (
                f"{partner}’s card can still be beaten, "
                f"and this makes the trick safer than {pair.named} would"
            )
        elif facts.wins(pair.card):
            yield f"taking over from {partner} gives you the lead, which {pair.named} wouldn't"
    elif facts.wins(pair.card):
        yield f"this is sure to win the trick, which {pair.named} can't do"
    elif facts.suit[pair.card] != trick.led:
        yield f"this trumps the trick, which {pair.named} can't win"
    elif pair.best.next_trick[facts.view.seat] >= MARKED:
        yield f"this may win the trick, which {pair.named} can't do"
    else:
        yield Thin(
            f"it takes a higher card to beat this, whereas {pair.named} would let the trick go cheaply"
        )


def _overtake(pair: Contrast, allies: Sequence[int]) -> Iterator[str]:
    """Either card is the best in the trick so far."""
    facts = pair.facts
    if not pair.higher:
        if facts.wins(pair.card):
            yield f"this is enough to win the trick, and saves {pair.named} for later"
        elif pair.best.next_trick[facts.view.seat] >= MARKED:
            yield f"this may be enough to win the trick, and saves {pair.named} for later"
        else:
            yield from _not_wasted(pair)
    elif facts.wins(pair.card) and not facts.wins(pair.rival):
        yield f"this is sure to win the trick, whereas {pair.named} could be beaten"
    elif pair.more_now(facts.view.seat, *allies) >= SLIGHT:
        yield f"this is likelier than {pair.named} to win the trick"
    elif pair.same_suit and facts.above(pair.card) < facts.above(pair.rival) and not facts.wins(pair.rival):
        yield Thin(f"this is harder to beat than {pair.named}, which could lose the trick cheaply")


def _hold_back(pair: Contrast, trick: Trick, allies: Sequence[int]) -> Iterator[str]:
    facts = pair.facts
    if trick.winner in allies:
        state = "is sure to win this trick" if facts.stands(trick.winning_card) else "is winning so far"
        yield f"{facts.names[trick.winner]} {state}, so save {pair.named} for later"
        return
    for ally in set(allies).intersection(facts.later):
        yield f"{facts.names[ally]} has still to play, so save {pair.named} for later"
    if pair.best.wins[pair.rival] >= _LIKELY:
        yield f"{pair.named} should win a later trick, so there is no need to spend it now"
    yield from _not_wasted(pair)


def _not_wasted(pair: Contrast) -> Iterator[str]:
    if not pair.facts.wins(pair.rival):
        yield f"{pair.named} could be beaten here, so save it for later"


def _spare(pair: Contrast) -> Iterator[str]:
    """Neither card can win."""
    facts, card, rival = pair.facts, pair.card, pair.rival
    if pair.same_suit:
        if not pair.higher:
            clause = f"neither this nor {pair.named} takes the trick, so play the lower"
            yield clause if facts.suit[card] == facts.led(card) else Thin(clause)
        return
    if facts.is_trump(card):
        return
    if facts.is_trump(rival):
        yield f"neither this nor {pair.named} takes the trick, so keep the trump"
    if facts.above(card) and not facts.above(rival):
        yield f"{pair.named} is the best {facts.noun(rival)} left, so throw this instead"
    if _opens_a_ruff(pair):
        yield f"throwing your last {facts.noun(card)}, and not {pair.named}, lets you trump that suit"
    if guarded := _guarded_by(facts, rival):
        yield f"{pair.named} guards your {guarded.name}, so throw this instead"
    if pair.best.wins[rival] >= pair.other.wins[card] + SLIGHT:
        yield f"{pair.named} is likelier than this to win a later trick, so keep it"
    if facts.above(card) > facts.above(rival):
        yield Thin(f"fewer cards can beat {pair.named}, so throw this instead")


def _opens_a_ruff(pair: Contrast) -> bool:
    facts, card = pair.facts, pair.card
    only_this = facts.last_of_suit(card) and not facts.last_of_suit(pair.rival)
    can_trump = not facts.is_trump(card) and not facts.is_trump(pair.rival) and facts.mine(facts.trumps) != ()
    return only_this and can_trump and facts.left_in_suit(card) > 0


def _guarded_by(facts: Facts, guard: Card) -> Card | None:
    """The top of its suit, if that needs all the cards below it to outlast the one or two above."""
    *below, top = sorted(facts.mine(facts.suit[guard]), key=facts.strength.__getitem__)
    return top if guard in below and len(below) == facts.above(top) <= _HONOURS else None


def _lead(pair: Contrast, allies: Sequence[int]) -> Iterator[str]:
    facts, card, rival = pair.facts, pair.card, pair.rival
    if not pair.same_suit:
        yield from _about_trumps(pair, allies)
    if facts.wins(card) and not facts.wins(rival):
        yield f"this is sure to win the trick, whereas {pair.named} could be beaten"
    elif not facts.above(card) and facts.is_trump(rival) and not pair.same_suit:
        yield f"this is the best {facts.noun(card)} left, so try it now and save {pair.named}, a trump"
    elif not facts.above(card) and facts.above(rival):
        yield f"nobody has a higher {facts.noun(card)}, whereas {pair.named} could be beaten in its own suit"
    is_honour = facts.above(rival) <= _HONOURS and not (pair.same_suit and pair.higher)
    if is_honour and pair.more_wins(rival) >= MARKED and pair.more_wins(rival) + pair.more_wins(card) > 0:
        yield f"{pair.named} wins more often if you keep it than if you lead it now"
    if not pair.same_suit:
        yield from _about_suits(pair) if facts.suit[card] and facts.suit[rival] else ()
    elif not pair.higher:
        yield Thin(f"leading the lower card saves {pair.named} for later")
    elif facts.above(card) == 1:
        yield f"only one {facts.noun(card)} can beat this, whereas {pair.named} could lose cheaply"
    if pair.more_now(facts.view.seat) >= SLIGHT:
        yield f"this is likelier than {pair.named} to win the trick"


def _about_trumps(pair: Contrast, allies: Sequence[int]) -> Iterator[str]:
    facts, card, rival = pair.facts, pair.card, pair.rival
    opponents = [seat for seat in facts.later if seat not in allies]
    if facts.is_trump(card) and not all(facts.lacks(seat, facts.trumps) for seat in opponents):
        if facts.wins(card):
            yield f"this is sure to win, and draws trumps that could otherwise take {pair.named}"
        elif len(facts.mine(facts.trumps)) > 1:
            yield f"this draws the others’ trumps first, which {pair.named} wouldn't"
    for seat in facts.later:
        name = facts.names[seat]
        if seat in opponents and facts.may_ruff(seat, rival) and not facts.may_ruff(seat, card):
            yield f"{name} has no {facts.noun(rival)}s, and may trump {pair.named}"
        if seat in allies and facts.may_ruff(seat, card) and not facts.may_ruff(seat, rival):
            yield f"unlike {pair.named}, this leads a suit that {name} is out of and may trump"


def _about_suits(pair: Contrast) -> Iterator[str]:
    facts, card, rival = pair.facts, pair.card, pair.rival
    ours, theirs = facts.mine(facts.suit[card]), facts.mine(facts.suit[rival])
    if _opens_a_ruff(pair):
        yield f"leading your last {facts.noun(card)}, and not {pair.named}, lets you trump that suit"
    for honour in theirs:
        if facts.strength[honour] > facts.strength[rival] and pair.more_wins(honour) >= MARKED:
            yield f"leading {pair.named} would make your {honour.name} less likely to win"
    if facts.is_trump(rival):
        yield Thin(f"this saves {pair.named}, which is a trump, for later")
    elif not facts.is_trump(card) and len(ours) >= max(_LONG_SUIT, len(theirs) + 1):
        nouns = f"{facts.noun(card)}s are longer than your {facts.noun(rival)}s"
        yield f"your {nouns}, and leading them may set up the small ones"
    if facts.above(card) == 1 < facts.above(rival) and sum(facts.above(each) == 1 for each in ours) > 1:
        yield (
            f"this forces out the one higher {facts.noun(card)} and leaves you the best, "
            f"as {pair.named} can't"
        )
    if facts.above(card) and not facts.above(rival) and pair.best.wins[rival] >= _LIKELY:
        yield f"{pair.named} should win a later trick, so there is no need to spend it now"


def _later(pair: Contrast, allies: Sequence[int]) -> Iterator[str]:
    """What the play-outs show, where the cards alone don't say why."""
    for ally in allies:
        if pair.more_tricks(ally) >= MARKED and pair.more_tricks(pair.facts.view.seat, *allies) > 0:
            yield Thin(f"{pair.facts.names[ally]} takes more tricks after this than after {pair.named}")
    kept = [card for card in pair.facts.view.hand if card not in (pair.card, pair.rival)]
    if kept and pair.more_wins(helped := max(kept, key=pair.more_wins)) >= MARKED:
        yield Thin(f"{the(helped)} wins a trick more often after this than after {pair.named}")
