"""Why one call beats another in Euchre."""

from collections.abc import Iterator

from upcard.coach.contrast import SLIGHT, Contrast, Purpose, Thin
from upcard.coach.words import count, listed, side_aces, the
from upcard.core.cards import JOKER, NO_TRUMPS, SAME_COLOUR, STRAIN_NAMES, Hand
from upcard.core.tricks import ranking
from upcard.games.euchre import conventions
from upcard.games.euchre.rules.calls import ALONE, MAKINGS, PASS, SWAP
from upcard.games.euchre.rules.scoring import ALONE_POINTS, EUCHRE, MARCH, TRICKS
from upcard.games.euchre.rules.view import EuchreView

_SAFE, _OFTEN, _SOMETIMES = 0.67, 0.3, 0.15


def purposes(view: EuchreView, pair: Contrast) -> Iterator[Purpose]:
    best, other = pair.best.action, pair.other.action
    if view.phase == "defending":
        yield Purpose(None, _defending(view, pair))
    elif best == SWAP:
        yield Purpose(None, ["three unseen cards should be better than three of your lowest"])
    elif _is_a_sacrifice(view, pair):
        clause = f"this is a sacrifice, since a euchre gives them only {EUCHRE} points, and you deal next"
        yield Purpose("a loner would win them the game", [clause])
    elif best in MAKINGS and other in MAKINGS:
        same = MAKINGS[best].trumps == MAKINGS[other].trumps
        stuck = None if PASS in view.legal or same else "you may not pass"
        yield Purpose(stuck, _company(view, pair) if same else _which_suit(view, pair))
    elif best in MAKINGS:
        # Going alone is better explained beside the same call with a partner.
        yield Purpose(None, map(Thin if MAKINGS[best].alone else str, _calling(view, pair)))
    elif other in MAKINGS:
        fatal = view.rules.wins_with(view.scores[view.seat - 1] + EUCHRE)
        yield Purpose("a euchre would lose the game" if fatal else None, _passing(view, pair))


def cannot_call(view: EuchreView) -> str:
    if view.turned_down:
        return "A call needs two trumps, and no suit that you may name gives you two."
    held = len(_trumps(view, view.offered))
    return f"A call needs two trumps, and you would have {'only one' if held else 'none'}."


def _is_a_sacrifice(view: EuchreView, pair: Contrast) -> bool:
    at_risk = conventions.may_donate(view.rules, view.scores, view.seat, view.bids)
    likely_euchred = conventions.donates(view) or (pair.other.action == PASS and pair.best.success < 0.5)
    return at_risk and pair.best.action == view.offered and likely_euchred


def _defending(view: EuchreView, pair: Contrast) -> Iterator[str]:
    partner = pair.facts.names[view.partner]
    if pair.best.action == ALONE:
        yield f"you can do without {partner}, and a euchre alone scores {ALONE_POINTS} in place of {EUCHRE}"
    elif pair.best.success >= pair.other.success:
        yield f"you would euchre them alone too seldom to give up {partner}’s help"


def _calling(view: EuchreView, pair: Contrast) -> Iterator[str]:
    trumps, dealer = MAKINGS[pair.best.action].trumps, pair.facts.names[view.dealer]
    held = _holding(view, trumps)
    if not view.turned_down and view.dealer == view.partner and not MAKINGS[pair.best.action].alone:
        held += f", and {the(view.turned)} for {dealer}"
    if pair.best.success >= _SAFE:
        yield f"{held}, your side should take three tricks: too good a chance to pass"
    elif pair.other.declaring < 0.5:
        yield f"{held}, the call is thin, but a pass would most likely let the other side make trumps"
    elif pair.best.success > 0.5:
        yield Thin(f"{held}, the call is thin, but your side makes it more often than not")


def _passing(view: EuchreView, pair: Contrast) -> Iterator[str]:
    held = _holding(view, MAKINGS[pair.other.action].trumps)
    if pair.other.success < _SAFE:
        if not view.turned_down and view.seat % 2 != view.dealer % 2:
            held += f", and {the(view.turned)} for {pair.facts.names[view.dealer]}"
        yield f"{held}, you would be euchred too often"
    elif pair.best.declaring < 0.7 and pair.best.beats_them >= _OFTEN:
        yield f"{held}, you would often euchre them if they called, which scores more than making it"
    elif not view.turned_down and view.dealer == view.partner:
        dealer = pair.facts.names[view.dealer]
        yield f"{held}, leave the choice to {dealer}, who can still pick up {the(view.turned)}"
    elif pair.best.declaring >= _OFTEN:
        yield f"{held}, you could call, but after a pass your side often makes trumps later"


def _company(view: EuchreView, pair: Contrast) -> Iterator[str]:
    """The same trumps, alone or with a partner."""
    trumps, alone = MAKINGS[pair.best.action]
    held, partner = _holding(view, trumps), pair.facts.names[view.partner]
    march = sum((pair.best if alone else pair.other).outlook.tricks[TRICKS:])
    if conventions.dealer_gets_a_sure_trick(view):
        if not alone:
            dealer = pair.facts.names[view.dealer]
            yield f"{dealer} gets {the(view.turned)}, which you can't beat, so going alone gains nothing"
    elif alone and march >= _SOMETIMES:
        yield (
            f"{held}, you can take all five without {partner}, for {ALONE_POINTS} points in place of {MARCH}"
        )
    elif alone and pair.best.success >= pair.other.success - SLIGHT:
        yield f"{held}, you make it about as often without {partner}, and all five would score {ALONE_POINTS}"
    elif not alone and view.rules.wins_with(view.scores[view.seat] + MARCH):
        yield f"a march with {partner} would win the game, so going alone gains nothing"
    elif not alone and _SOMETIMES <= march < 0.5:
        yield f"{held}, you would take all five too seldom to give up {partner}’s help"


def _which_suit(view: EuchreView, pair: Contrast) -> Iterator[str]:
    ours, theirs = (MAKINGS[course.action].trumps for course in (pair.best, pair.other))
    rival = STRAIN_NAMES[theirs]
    if NO_TRUMPS not in (ours, theirs) and len(_trumps(view, ours)) > len(_trumps(view, theirs)):
        yield f"{_holding(view, ours)}, you have more than in {rival}"
    elif pair.best.success >= pair.other.success + SLIGHT:
        if view.turned_down and ours == SAME_COLOUR[view.offered] and view.seat % 2 != view.dealer % 2:
            dealer = pair.facts.names[view.dealer]
            yield f"{dealer} turned down this colour and may have no bower, so it is safer than {rival}"
        yield f"{_holding(view, ours)}, you make it more often than in {rival}"


def _trumps(view: EuchreView, suit: str) -> Hand:
    picks_up = view.seat == view.dealer and not view.turned_down
    return ranking(suit, True).of_suit((*view.hand, view.turned) if picks_up else view.hand, suit)


def _holding(view: EuchreView, strain: str) -> str:
    """As in "with two hearts (both bowers) and no aces in other suits". A dealer counts the turned card."""
    aces = sum(card.rank == "A" and card.suit != strain for card in view.hand)
    if strain == NO_TRUMPS:
        return f"with {count(aces, 'ace')}{' and the joker' if JOKER in view.hand else ''} at no trumps"
    trumps = _trumps(view, strain)
    suits = (("right", strain), ("left", SAME_COLOUR[strain]))
    bowers = [f"the {name} bower" for name, suit in suits if f"J{suit}" in trumps]
    tops = ["the joker"] * (JOKER in trumps) + (["both bowers"] if len(bowers) == 2 else bowers)
    among = (
        f" ({'including ' * (len(trumps) > len(bowers) + (JOKER in trumps))}{listed(tops)})" if tops else ""
    )
    return f"with {count(len(trumps), STRAIN_NAMES[strain][:-1])}{among} and {side_aces(aces)}"
