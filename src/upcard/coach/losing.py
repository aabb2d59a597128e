"""How one card loses tricks better than another, in any game: now, or by keeping a low card for later."""

from collections.abc import Iterator

from upcard.coach.contrast import MARKED, SLIGHT, Clause, Contrast, Fallback
from upcard.words import msg

_OFTEN = 0.3
_WELL_GUARDED = 3


def to_lose(pair: Contrast) -> Iterator[Clause]:
    facts = pair.facts
    if facts.view.trick is None:
        yield from _lead(pair)
    elif facts.ahead(pair.card):
        yield from _take(pair)
    elif facts.ahead(pair.rival):
        yield msg("coach-ducks-a-win" if facts.wins(pair.rival) else "coach-ducks", rival=pair.rival_name)
    else:
        yield from _shed(pair)
    kept = [card for card in facts.view.hand if card not in (pair.card, pair.rival)]
    if kept and pair.more_wins(danger := min(kept, key=pair.more_wins)) <= -MARKED:
        yield Fallback(msg("coach-spares-a-card", card=danger, rival=pair.rival_name))


def _take(pair: Contrast) -> Iterator[Clause]:
    facts, seat = pair.facts, pair.facts.view.seat
    if not pair.higher:
        if facts.ahead(pair.rival) and pair.more_now(seat) < 0:
            yield msg("coach-easier-to-beat", rival=pair.rival_name)
    elif facts.wins(pair.rival):
        yield msg("coach-would-win-too", rival=pair.rival_name)
    elif _is_hard_to_lose(pair):
        yield msg("coach-hard-to-lose", rival=pair.rival_name)
    elif pair.best.next_trick[seat] <= _OFTEN:
        yield msg("coach-low-enough", rival=pair.rival_name)


def _is_hard_to_lose(pair: Contrast) -> bool:
    """Nobody would believe it of a card that most of its suit can beat."""
    return pair.other.wins[pair.card] >= _OFTEN and pair.facts.exposure(pair.card) <= 0.5


def _shed(pair: Contrast) -> Iterator[Clause]:
    """Neither card can win."""
    facts, card, rival = pair.facts, pair.card, pair.rival
    if pair.same_suit:
        if pair.higher:
            yield msg("coach-shed-the-higher", rival=pair.rival_name)
        return
    if pair.other.wins[card] >= pair.best.wins[rival] + SLIGHT:
        yield from _can_wait(pair)
        yield msg("coach-shed-the-likelier", rival=pair.rival_name)
    yield from _empties_a_suit(pair)
    if facts.exposure(rival) > facts.exposure(card):
        yield Fallback(msg("coach-keep-the-lower", rival=pair.rival_name))


def _can_wait(pair: Contrast) -> Iterator[Clause]:
    """Why the rival is the lesser danger, where it looks the greater."""
    facts, rival = pair.facts, pair.rival
    if facts.exposure(rival) > facts.exposure(pair.card) or facts.is_trump(rival) or not facts.suit[rival]:
        return
    lower = sum(facts.above(card) > facts.above(rival) for card in facts.mine(facts.suit[rival]))
    if not facts.left_in_suit(rival):
        yield msg("coach-nobody-to-lead", suit=facts.kind(rival), rival=pair.rival_name)
    elif lower >= _WELL_GUARDED:
        yield msg("coach-well-guarded", rival=pair.rival_name, cards=lower)


def _lead(pair: Contrast) -> Iterator[Clause]:
    facts, card, seat = pair.facts, pair.card, pair.facts.view.seat
    if pair.more_now(seat) <= -SLIGHT:
        if facts.above(card) == facts.left_in_suit(card) > 0:
            yield msg("coach-bottom-of-suit", suit=facts.kind(card), rival=pair.rival_name)
        yield msg("coach-likelier-to-lose", rival=pair.rival_name)
    yield from _empties_a_suit(pair)
    if facts.exposure(pair.rival) > max(facts.exposure(card), 0 if pair.same_suit else 0.5):
        if _is_hard_to_lose(pair):
            yield msg("coach-hard-to-lose", rival=pair.rival_name)
        elif pair.best.next_trick[seat] <= _OFTEN:
            yield msg("coach-low-enough", rival=pair.rival_name)


def _empties_a_suit(pair: Contrast) -> Iterator[Clause]:
    facts, card = pair.facts, pair.card
    if facts.last_of_suit(card) and not facts.last_of_suit(pair.rival) and facts.left_in_suit(card):
        suit, rival = facts.kind(card), pair.rival_name
        yield msg("coach-throw-to-void" if facts.view.trick else "coach-lead-to-void", suit=suit, rival=rival)
