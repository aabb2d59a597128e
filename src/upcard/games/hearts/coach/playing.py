"""Why one card beats another in Hearts: for or against a moon, against the queen, or against points."""

from collections.abc import Iterator

from upcard.coach.contrast import SLIGHT, Contrast, Purpose, Thin
from upcard.coach.losing import to_lose
from upcard.coach.winning import to_win
from upcard.coach.words import count
from upcard.core.cards import Card
from upcard.games.hearts.rules import scoring
from upcard.games.hearts.rules.scoring import ABOVE_QUEEN, JACK, MOON, QUEEN, QUEEN_POINTS, penalty
from upcard.games.hearts.rules.view import HeartsView

_MOON_IN_SIGHT = 4
"""The points, all taken by one seat, from which a moon is worth a mention."""
_REAL_CHANCE, _ONLY_BY_A_MOON = 0.15, 24


def purposes(view: HeartsView, pair: Contrast) -> Iterator[Purpose]:
    seat, names, alone = view.seat, pair.facts.names, scoring.lone_taker(view.penalties)
    if hopes_to_shoot(pair):
        yield Purpose("you may shoot the moon", to_win(pair))
        return
    fewer_points = -pair.gain(lambda course: course.points[seat]) / QUEEN_POINTS
    if alone is not None and alone != seat and _MOON_IN_SIGHT <= view.penalties[alone] < MOON:
        stopped = pair.gain(lambda course: course.points[alone]) / MOON
        standing = f"{names[alone]} has all the points so far"
        yield Purpose(standing, _to_stop_a_moon(view, pair, alone), max(stopped, fewer_points))
    yield Purpose(None, _against_points(view, pair), fewer_points)
    rival = min((other for other in range(view.rules.players) if other != seat), key=view.scores.__getitem__)
    if view.scores.count(view.scores[rival]) == 1:
        clause = (
            f"{names[rival]}, who is the one to beat, takes more points after this than after {pair.named}"
        )
        harm = pair.gain(lambda course: course.points[rival]) / QUEEN_POINTS
        yield Purpose(None, [Thin(clause)], harm / 2, obvious=False)


def hopes_to_shoot(pair: Contrast) -> bool:
    moons = sum(lead >= _ONLY_BY_A_MOON for lead in pair.best.leads)
    return moons >= _REAL_CHANCE * len(pair.best.leads)


def _to_stop_a_moon(view: HeartsView, pair: Contrast, shooter: int) -> Iterator[str]:
    if _stops_moon(view, pair, shooter, pair.card) and not _stops_moon(view, pair, shooter, pair.rival):
        yield f"this is sure to stop the moon, and {pair.named} isn't"
    elif (
        pair.rival.suit == "H"
        and not (pair.same_suit and pair.higher)
        and pair.best.wins[pair.rival] >= SLIGHT
    ):
        yield f"this keeps {pair.named}, which may yet win a point and stop the moon"


def _stops_moon(view: HeartsView, pair: Contrast, shooter: int, card: Card) -> bool:
    """The trick will hold a point, and the seat with all the others can't win it."""
    facts, trick = pair.facts, view.trick
    if not _points_with(view, card):
        return False
    if shooter in facts.later:
        return facts.wins(card)
    return facts.ahead(card) or (trick is not None and trick.winner != shooter)


def _against_points(view: HeartsView, pair: Contrast) -> Iterator[str]:
    facts, card = pair.facts, pair.card
    in_trick = [played for _, played in view.trick.plays] if view.trick else []
    takes_jack, rival_does = (JACK in (*in_trick, each) and facts.wins(each) for each in (card, pair.rival))
    if view.rules.jack_of_diamonds and takes_jack and not rival_does:
        yield f"unlike {pair.named}, this is sure to take the jack of diamonds"
    if view.trick is None:
        yield from _lead(view, pair)
    elif facts.ahead(card):
        yield from _take(view, pair)
    else:
        yield from _shed(view, pair)
    yield from to_lose(pair)


def _lead(view: HeartsView, pair: Contrast) -> Iterator[str]:
    facts, card, rival = pair.facts, pair.card, pair.rival
    if rival == QUEEN and pair.other.next_trick[view.seat] >= SLIGHT:
        yield "the queen of spades could well win her own trick, so lead this instead"
    if QUEEN in facts.out:
        if rival in ABOVE_QUEEN and card not in ABOVE_QUEEN:
            yield f"the queen of spades could be dropped under {pair.named}, so lead this instead"
        if card.suit == "S" != rival.suit and card not in ABOVE_QUEEN:
            yield f"a spade below the queen may smoke her out, which {pair.named} wouldn't"
    elif QUEEN in view.hand and card.suit != "S":
        if facts.last_of_suit(card) and not facts.last_of_suit(rival) and facts.left_in_suit(card):
            yield (
                f"leading your last {facts.noun(card)}, and not {pair.named}, "
                "lets you drop the queen when that suit is led"
            )
        if rival.suit == "S" and rival not in (QUEEN, *ABOVE_QUEEN):
            yield f"{pair.named} guards your queen of spades, so lead this instead"


def _take(view: HeartsView, pair: Contrast) -> Iterator[str]:
    facts = pair.facts
    if pair.rival == QUEEN and facts.ahead(QUEEN):
        yield "the queen of spades could well win her own trick, so play this instead"
    if _points_with(view, pair.card) or not pair.higher:
        return
    keeps = f"so use up the higher card and keep {pair.named} to get out with"
    if not facts.later:
        yield f"you play last and the trick has no points, {keeps}"
    elif not view.tricks and not view.rules.first_trick_points:
        yield f"points are barred from the first trick, {keeps}"


def _shed(view: HeartsView, pair: Contrast) -> Iterator[str]:
    facts, card, rival = pair.facts, pair.card, pair.rival
    if card == QUEEN:
        yield f"this gets rid of the queen of spades, who is far more dangerous to keep than {pair.named}"
    elif facts.ahead(rival):
        if points := _points_with(view, rival):
            takes = "would" if facts.wins(rival) else "might"
            yield f"this ducks the trick, whereas {pair.named} {takes} take {count(points, 'point')}"
        elif rival in ABOVE_QUEEN and any(QUEEN in facts.may_hold(seat) for seat in facts.later):
            yield f"the queen of spades could be dropped under {pair.named}, so duck"
    elif card in ABOVE_QUEEN and rival not in ABOVE_QUEEN and QUEEN in facts.out:
        yield f"this could be made to take the queen, so be rid of it before {pair.named}"
    elif card.suit == "H" != rival.suit and rival != QUEEN and facts.exposure(card) < 0.5:
        yield Thin(f"a trick won with this heart would hold points, so be rid of it before {pair.named}")


def _points_with(view: HeartsView, card: Card) -> int:
    return penalty(card) + (scoring.penalty_in(view.trick) if view.trick else 0)
