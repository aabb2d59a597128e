"""Why one card beats another in Hearts: for or against a moon, against the queen, or against points."""

from collections.abc import Iterator

from upcard.coach.contrast import SLIGHT, Clause, Contrast, Fallback, Purpose
from upcard.coach.losing import to_lose
from upcard.coach.winning import to_win
from upcard.core.cards import Card
from upcard.games.hearts.rules import scoring
from upcard.games.hearts.rules.scoring import ABOVE_QUEEN, JACK, MOON, QUEEN, QUEEN_POINTS, penalty
from upcard.games.hearts.rules.view import HeartsView
from upcard.words import msg

_MOON_IN_SIGHT = 4
"""The points, all taken by one seat, from which a moon is worth a mention."""
_REAL_CHANCE = 0.15
_ONLY_BY_A_MOON = 24


def purposes(view: HeartsView, pair: Contrast) -> Iterator[Purpose]:
    seat, alone = view.seat, scoring.lone_taker(view.penalties)
    if hopes_to_shoot(pair):
        yield Purpose(msg("hearts-coach-may-shoot"), to_win(pair))
        return
    fewer_points = -pair.gain(lambda stats: stats.points[seat]) / QUEEN_POINTS
    if alone is not None and alone != seat and _MOON_IN_SIGHT <= view.penalties[alone] < MOON:
        stopped = pair.gain(lambda stats: stats.points[alone]) / MOON
        situation = msg("hearts-coach-has-all-the-points", who=pair.name(alone))
        yield Purpose(situation, _to_stop_a_moon(view, pair, alone), max(stopped, fewer_points))
    yield Purpose(None, _against_points(view, pair), fewer_points)
    rival = min((other for other in range(view.rules.players) if other != seat), key=view.scores.__getitem__)
    if view.scores.count(view.scores[rival]) == 1:
        clause = msg("hearts-coach-harms-the-leader", who=pair.name(rival), rival=pair.rival_name)
        harm = pair.gain(lambda stats: stats.points[rival]) / QUEEN_POINTS
        yield Purpose(None, [Fallback(clause)], harm / 2, obvious=False)


def hopes_to_shoot(pair: Contrast) -> bool:
    moons = sum(lead >= _ONLY_BY_A_MOON for lead in pair.best.leads)
    return moons >= _REAL_CHANCE * len(pair.best.leads)


def _to_stop_a_moon(view: HeartsView, pair: Contrast, shooter: int) -> Iterator[Clause]:
    if _stops_moon(view, pair, shooter, pair.card) and not _stops_moon(view, pair, shooter, pair.rival):
        yield msg("hearts-coach-stops-the-moon", rival=pair.rival_name)
    elif (
        pair.rival.suit == "H"
        and not (pair.same_suit and pair.higher)
        and pair.best.wins[pair.rival] >= SLIGHT
    ):
        yield msg("hearts-coach-may-stop-the-moon", rival=pair.rival_name)


def _stops_moon(view: HeartsView, pair: Contrast, shooter: int, card: Card) -> bool:
    """The trick will hold a point, and the seat with all the others can't win it."""
    count, trick = pair.count, view.trick
    if not _points_with(view, card):
        return False
    if shooter in count.later:
        return count.wins(card)
    return count.ahead(card) or (trick is not None and trick.winner != shooter)


def _against_points(view: HeartsView, pair: Contrast) -> Iterator[Clause]:
    count, card = pair.count, pair.card
    in_trick = [played for _, played in view.trick.plays] if view.trick else []
    takes_jack, rival_does = (JACK in (*in_trick, each) and count.wins(each) for each in (card, pair.rival))
    if view.rules.jack_of_diamonds and takes_jack and not rival_does:
        yield msg("hearts-coach-takes-the-jack", rival=pair.rival_name)
    if view.trick is None:
        yield from _lead(view, pair)
    elif count.ahead(card):
        yield from _take(view, pair)
    else:
        yield from _shed(view, pair)
    yield from to_lose(pair)


def _lead(view: HeartsView, pair: Contrast) -> Iterator[Clause]:
    count, card, rival = pair.count, pair.card, pair.rival
    if rival == QUEEN and pair.other.next_trick[view.seat] >= SLIGHT:
        yield msg("hearts-coach-not-the-queen-lead")
    if QUEEN in count.out:
        if rival in ABOVE_QUEEN and card not in ABOVE_QUEEN:
            yield msg("hearts-coach-queen-under-lead", rival=pair.rival_name)
        if card.suit == "S" != rival.suit and card not in ABOVE_QUEEN:
            yield msg("hearts-coach-smokes-her-out", rival=pair.rival_name)
    elif QUEEN in view.hand and card.suit != "S":
        if count.last_of_suit(card) and not count.last_of_suit(rival) and count.left_in_suit(card):
            yield msg("hearts-coach-void-for-the-queen", suit=card.suit, rival=pair.rival_name)
        if rival.suit == "S" and rival not in (QUEEN, *ABOVE_QUEEN):
            yield msg("hearts-coach-guards-the-queen", rival=pair.rival_name)


def _take(view: HeartsView, pair: Contrast) -> Iterator[Clause]:
    count = pair.count
    if pair.rival == QUEEN and count.ahead(QUEEN):
        yield msg("hearts-coach-not-the-queen")
    if _points_with(view, pair.card) or not pair.higher:
        return
    if not count.later:
        yield msg("hearts-coach-last-to-clean-trick", rival=pair.rival_name)
    elif not view.tricks and not view.rules.first_trick_points:
        yield msg("hearts-coach-first-trick-is-clean", rival=pair.rival_name)


def _shed(view: HeartsView, pair: Contrast) -> Iterator[Clause]:
    count, card, rival = pair.count, pair.card, pair.rival
    if card == QUEEN:
        yield msg("hearts-coach-drops-the-queen", rival=pair.rival_name)
    elif count.ahead(rival):
        if points := _points_with(view, rival):
            yield msg("hearts-coach-ducks", rival=pair.rival_name, points=points, sure=count.wins(rival))
        elif rival in ABOVE_QUEEN and any(QUEEN in count.possible[seat] for seat in count.later):
            yield msg("hearts-coach-queen-under-card", rival=pair.rival_name)
    elif card in ABOVE_QUEEN and rival not in ABOVE_QUEEN and QUEEN in count.out:
        yield msg("hearts-coach-sheds-a-top-spade", rival=pair.rival_name)
    elif card.suit == "H" != rival.suit and rival != QUEEN and count.exposure(card) < 0.5:
        yield Fallback(msg("hearts-coach-sheds-a-heart", rival=pair.rival_name))


def _points_with(view: HeartsView, card: Card) -> int:
    return penalty(card) + (scoring.penalty_in(view.trick) if view.trick else 0)
