"""How one card wins tricks better than another, in any game. `allies` are the seats known to be partners."""

from collections.abc import Iterator, Sequence

from upcard.bots.counting import Count
from upcard.coach.contrast import MARKED, SLIGHT, Clause, Contrast, Fallback
from upcard.core.cards import Card, in_order
from upcard.core.tricks import Trick
from upcard.words import msg

_LONG_SUIT = 4
_HONOURS = 2
_LIKELY = 0.6


def to_win(pair: Contrast, allies: Sequence[int] = ()) -> Iterator[Clause]:
    count, trick = pair.count, pair.count.view.trick
    if trick is None:
        yield from _lead(pair, allies)
    elif count.ahead(pair.card):
        yield from _overtake(pair, allies) if count.ahead(pair.rival) else _take(pair, trick, allies)
    else:
        yield from _hold_back(pair, trick, allies) if count.ahead(pair.rival) else _spare(pair)
    yield from _later(pair, allies)


def _take(pair: Contrast, trick: Trick, allies: Sequence[int]) -> Iterator[Clause]:
    count, safer = pair.count, pair.more_now(pair.count.view.seat, *allies) >= SLIGHT
    if trick.winner in allies:
        partner = pair.name(trick.winner)
        if safer and not count.stands(trick.winning_card):
            yield msg("coach-protects-partner", who=partner, rival=pair.rival_name)
        elif count.wins(pair.card):
            yield msg("coach-takes-the-lead", who=partner, rival=pair.rival_name)
    elif count.wins(pair.card):
        yield msg("coach-sure-to-take", rival=pair.rival_name)
    elif count.suit[pair.card] != trick.led:
        yield msg("coach-trumps-the-trick", rival=pair.rival_name)
    elif pair.best.next_trick[count.view.seat] >= MARKED:
        yield msg("coach-may-take", rival=pair.rival_name)
    else:
        yield Fallback(msg("coach-forces-higher", rival=pair.rival_name))


def _overtake(pair: Contrast, allies: Sequence[int]) -> Iterator[Clause]:
    """Either card is the best in the trick so far."""
    count = pair.count
    if not pair.higher:
        if count.wins(pair.card):
            yield msg("coach-enough-to-win", rival=pair.rival_name)
        elif pair.best.next_trick[count.view.seat] >= MARKED:
            yield msg("coach-may-be-enough", rival=pair.rival_name)
        else:
            yield from _not_wasted(pair)
    elif count.wins(pair.card) and not count.wins(pair.rival):
        yield msg("coach-sure-to-win", rival=pair.rival_name)
    elif pair.more_now(count.view.seat, *allies) >= SLIGHT:
        yield msg("coach-likelier-to-win", rival=pair.rival_name)
    elif pair.same_suit and count.above(pair.card) < count.above(pair.rival) and not count.wins(pair.rival):
        yield Fallback(msg("coach-harder-to-beat", rival=pair.rival_name))


def _hold_back(pair: Contrast, trick: Trick, allies: Sequence[int]) -> Iterator[Clause]:
    count = pair.count
    if trick.winner in allies:
        sure, name = count.stands(trick.winning_card), pair.name(trick.winner)
        yield msg("coach-partner-sure" if sure else "coach-partner-ahead", who=name, rival=pair.rival_name)
        return
    for ally in set(allies).intersection(count.later):
        yield msg("coach-partner-to-play", who=pair.name(ally), rival=pair.rival_name)
    if pair.best.wins[pair.rival] >= _LIKELY:
        yield msg("coach-wins-later", rival=pair.rival_name)
    yield from _not_wasted(pair)


def _not_wasted(pair: Contrast) -> Iterator[Clause]:
    if not pair.count.wins(pair.rival):
        yield msg("coach-could-be-beaten", rival=pair.rival_name)


def _spare(pair: Contrast) -> Iterator[Clause]:
    """Neither card can win."""
    count, card, rival = pair.count, pair.card, pair.rival
    if pair.same_suit:
        if not pair.higher:
            clause = msg("coach-play-the-lower", rival=pair.rival_name)
            yield clause if count.suit[card] == count.led(card) else Fallback(clause)
        return
    if count.is_trump(card):
        return
    if count.is_trump(rival):
        yield msg("coach-keep-the-trump", rival=pair.rival_name)
    if count.above(card) and not count.above(rival):
        yield msg("coach-keep-the-best", rival=pair.rival_name, suit=count.kind(rival))
    if _opens_a_ruff(pair):
        yield msg("coach-throw-to-ruff", suit=count.kind(card), rival=pair.rival_name)
    if guarded := _guarded_by(count, rival):
        yield msg("coach-keep-the-guard", rival=pair.rival_name, card=guarded)
    if pair.best.wins[rival] >= pair.other.wins[card] + SLIGHT:
        yield msg("coach-keep-the-likelier", rival=pair.rival_name)
    if count.above(card) > count.above(rival):
        yield Fallback(msg("coach-keep-the-stronger", rival=pair.rival_name))


def _opens_a_ruff(pair: Contrast) -> bool:
    count, card = pair.count, pair.card
    only_this = count.last_of_suit(card) and not count.last_of_suit(pair.rival)
    can_trump = not count.is_trump(card) and not count.is_trump(pair.rival) and count.mine(count.trumps) != ()
    return only_this and can_trump and count.left_in_suit(card) > 0


def _guarded_by(count: Count, guard: Card) -> Card | None:
    """The top of its suit, if that needs all the cards below it to outlast the one or two above."""
    *below, top = sorted(count.mine(count.suit[guard]), key=count.strength.__getitem__)
    return top if guard in below and len(below) == count.above(top) <= _HONOURS else None


def _lead(pair: Contrast, allies: Sequence[int]) -> Iterator[Clause]:
    count, card, rival = pair.count, pair.card, pair.rival
    if not pair.same_suit:
        yield from _about_trumps(pair, allies)
    if count.wins(card) and not count.wins(rival):
        yield msg("coach-sure-to-win", rival=pair.rival_name)
    elif not count.above(card) and count.is_trump(rival) and not pair.same_suit:
        yield msg("coach-cash-and-save-trump", suit=count.kind(card), rival=pair.rival_name)
    elif not count.above(card) and count.above(rival):
        yield msg("coach-top-of-suit", suit=count.kind(card), rival=pair.rival_name)
    is_honour = count.above(rival) <= _HONOURS and not (pair.same_suit and pair.higher)
    if is_honour and pair.more_wins(rival) >= MARKED and pair.more_wins(rival) + pair.more_wins(card) > 0:
        yield msg("coach-better-kept", rival=pair.rival_name)
    if not pair.same_suit:
        yield from _about_suits(pair) if count.suit[card] and count.suit[rival] else ()
    elif not pair.higher:
        yield Fallback(msg("coach-lead-the-lower", rival=pair.rival_name))
    elif count.above(card) == 1:
        yield msg("coach-only-one-higher", suit=count.kind(card), rival=pair.rival_name)
    if pair.more_now(count.view.seat) >= SLIGHT:
        yield msg("coach-likelier-to-win", rival=pair.rival_name)


def _about_trumps(pair: Contrast, allies: Sequence[int]) -> Iterator[Clause]:
    count, card, rival = pair.count, pair.card, pair.rival
    opponents = [seat for seat in count.later if seat not in allies]
    if count.is_trump(card) and not all(count.lacks(seat, count.trumps) for seat in opponents):
        if count.wins(card):
            yield msg("coach-wins-and-draws-trumps", rival=pair.rival_name)
        elif len(count.mine(count.trumps)) > 1:
            yield msg("coach-draws-trumps", rival=pair.rival_name)
    for seat in count.later:
        name = pair.name(seat)
        if seat in opponents and count.may_ruff(seat, rival) and not count.may_ruff(seat, card):
            yield msg("coach-opponent-may-ruff", who=name, suit=count.kind(rival), rival=pair.rival_name)
        if seat in allies and count.may_ruff(seat, card) and not count.may_ruff(seat, rival):
            yield msg("coach-partner-may-ruff", rival=pair.rival_name, who=name)


def _about_suits(pair: Contrast) -> Iterator[Clause]:
    count, card, rival = pair.count, pair.card, pair.rival
    ours, theirs = count.mine(count.suit[card]), count.mine(count.suit[rival])
    if _opens_a_ruff(pair):
        yield msg("coach-lead-to-ruff", suit=count.kind(card), rival=pair.rival_name)
    for honour in in_order(theirs):
        if count.strength[honour] > count.strength[rival] and pair.more_wins(honour) >= MARKED:
            yield msg("coach-spoils-an-honour", rival=pair.rival_name, card=honour)
    if count.is_trump(rival):
        yield Fallback(msg("coach-saves-a-trump", rival=pair.rival_name))
    elif not count.is_trump(card) and len(ours) >= max(_LONG_SUIT, len(theirs) + 1):
        yield msg("coach-longer-suit", suit=count.suit[card], other=count.suit[rival])
    if count.above(card) == 1 < count.above(rival) and sum(count.above(each) == 1 for each in ours) > 1:
        yield msg("coach-forces-out", suit=count.kind(card), rival=pair.rival_name)
    if count.above(card) and not count.above(rival) and pair.best.wins[rival] >= _LIKELY:
        yield msg("coach-wins-later", rival=pair.rival_name)


def _later(pair: Contrast, allies: Sequence[int]) -> Iterator[Clause]:
    """What the play-outs show, where the cards alone don't say why."""
    for ally in allies:
        if pair.more_tricks(ally) >= MARKED and pair.more_tricks(pair.count.view.seat, *allies) > 0:
            yield Fallback(msg("coach-partner-takes-more", who=pair.name(ally), rival=pair.rival_name))
    kept = [card for card in pair.count.view.hand if card not in (pair.card, pair.rival)]
    if kept and pair.more_wins(helped := max(kept, key=pair.more_wins)) >= MARKED:
        yield Fallback(msg("coach-helps-a-card", card=helped, rival=pair.rival_name))
