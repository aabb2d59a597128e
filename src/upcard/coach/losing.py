"""How one card loses tricks better than another, in any game: now, or by keeping a low card for later."""

from collections.abc import Iterator

from upcard.coach.contrast import MARKED, SLIGHT, Clause, Contrast, Fallback
from upcard.words import msg

_OFTEN = 0.3
_WELL_GUARDED = 3


def to_lose(pair: Contrast) -> Iterator[Clause]:
    count = pair.count
    if count.view.trick is None:
        yield from _lead(pair)
    elif count.ahead(pair.card):
        yield from _take(pair)
    elif count.ahead(pair.rival):
        yield msg("coach-ducks-a-win" if count.wins(pair.rival) else "coach-ducks", rival=pair.rival_name)
    else:
        yield from _shed(pair)
    kept = [card for card in count.view.hand if card not in (pair.card, pair.rival)]
    if kept and pair.more_wins(danger := min(kept, key=pair.more_wins)) <= -MARKED:
        yield Fallback(msg("coach-spares-a-card", card=danger, rival=pair.rival_name))


def _take(pair: Contrast) -> Iterator[Clause]:
    count, seat = pair.count, pair.count.view.seat
    if not pair.higher:
        if count.ahead(pair.rival) and pair.more_now(seat) < 0:
            yield msg("coach-easier-to-beat", rival=pair.rival_name)
    elif count.wins(pair.rival):
        yield msg("coach-would-win-too", rival=pair.rival_name)
    elif _is_hard_to_lose(pair):
        yield msg("coach-hard-to-lose", rival=pair.rival_name)
    elif pair.best.next_trick[seat] <= _OFTEN:
        yield msg("coach-low-enough", rival=pair.rival_name)


def _is_hard_to_lose(pair: Contrast) -> bool:
    """Nobody would believe it of a card that most of its suit can beat."""
    return pair.other.wins[pair.card] >= _OFTEN and pair.count.exposure(pair.card) <= 0.5


def _shed(pair: Contrast) -> Iterator[Clause]:
    """Neither card can win."""
    count, card, rival = pair.count, pair.card, pair.rival
    if pair.same_suit:
        if pair.higher:
            yield msg("coach-shed-the-higher", rival=pair.rival_name)
        return
    if pair.other.wins[card] >= pair.best.wins[rival] + SLIGHT:
        yield from _can_wait(pair)
        yield msg("coach-shed-the-likelier", rival=pair.rival_name)
    yield from _empties_a_suit(pair)
    if count.exposure(rival) > count.exposure(card):
        yield Fallback(msg("coach-keep-the-lower", rival=pair.rival_name))


def _can_wait(pair: Contrast) -> Iterator[Clause]:
    """Why the rival is the lesser danger, where it looks the greater."""
    count, rival = pair.count, pair.rival
    if count.exposure(rival) > count.exposure(pair.card) or count.is_trump(rival) or not count.suit[rival]:
        return
    lower = sum(count.above(card) > count.above(rival) for card in count.mine(count.suit[rival]))
    if not count.left_in_suit(rival):
        yield msg("coach-nobody-to-lead", suit=count.kind(rival), rival=pair.rival_name)
    elif lower >= _WELL_GUARDED:
        yield msg("coach-well-guarded", rival=pair.rival_name, cards=lower)


def _lead(pair: Contrast) -> Iterator[Clause]:
    count, card, seat = pair.count, pair.card, pair.count.view.seat
    if pair.more_now(seat) <= -SLIGHT:
        if count.above(card) == count.left_in_suit(card) > 0:
            yield msg("coach-bottom-of-suit", suit=count.kind(card), rival=pair.rival_name)
        yield msg("coach-likelier-to-lose", rival=pair.rival_name)
    yield from _empties_a_suit(pair)
    if count.exposure(pair.rival) > max(count.exposure(card), 0 if pair.same_suit else 0.5):
        if _is_hard_to_lose(pair):
            yield msg("coach-hard-to-lose", rival=pair.rival_name)
        elif pair.best.next_trick[seat] <= _OFTEN:
            yield msg("coach-low-enough", rival=pair.rival_name)


def _empties_a_suit(pair: Contrast) -> Iterator[Clause]:
    count, card = pair.count, pair.card
    if count.last_of_suit(card) and not count.last_of_suit(pair.rival) and count.left_in_suit(card):
        suit, rival = count.kind(card), pair.rival_name
        yield msg("coach-throw-to-void" if count.view.trick else "coach-lead-to-void", suit=suit, rival=rival)
