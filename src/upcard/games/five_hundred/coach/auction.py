"""Why one call beats another in Five Hundred's auction."""

from collections.abc import Iterator

from upcard.coach.contrast import MARKED, SLIGHT, Contrast, Purpose, Thin
from upcard.coach.words import count, listed, side_aces
from upcard.core.cards import JOKER, SUIT_NAMES, SUITS, Hand
from upcard.core.tricks import ranking
from upcard.games.five_hundred.conventions import Holding, wins_the_game
from upcard.games.five_hundred.rules.calls import BIDS, PASS
from upcard.games.five_hundred.rules.view import FiveHundredView

_SAFE, _OFTEN = 0.55, 0.35


def purposes(view: FiveHundredView, pair: Contrast) -> Iterator[Purpose]:
    if pair.best.action == PASS:
        yield Purpose(None, _passing(view, pair))
    elif pair.other.action == PASS:
        yield Purpose(None, _bidding(view, pair))
    else:
        ours, theirs = BIDS[pair.best.action], BIDS[pair.other.action]
        same_strain = ours.trumps == theirs.trumps and bool(ours.tricks) == bool(theirs.tricks)
        clauses = _how_high(view, pair) if same_strain else _which_strain(view, pair)
        yield Purpose("a pass could lose the game" if _threat(view, pair) else None, clauses)


def _passing(view: FiveHundredView, pair: Contrast) -> Iterator[str]:
    bid, standing = pair.other.action, view.standing
    risky = pair.other.outlook.success is not None and pair.other.success < _SAFE
    if standing and _is_partner(view, standing.seat):
        if _goes_out(view, *standing):
            yield f"{_standing_bid(view, pair)} would win the game, so {BIDS[bid].name} adds only risk"
        elif risky or pair.best.success >= pair.other.success:
            yield f"{_standing_bid(view, pair)} is already your side’s bid, and {BIDS[bid].name} is riskier"
    threat, fails = _threat(view, pair), f"{_holding(view, bid)}, {BIDS[bid].name} would fail too often"
    # Where a pass risks the game, it is the defence that must justify it.
    if risky and not threat:
        yield fails
    if pair.best.declaring < 0.5 and pair.best.beats_them >= _OFTEN:
        yield f"you have a good chance of beating their contract, which pays better than {BIDS[bid].name}"
    if risky and threat:
        yield f"{threat}, but {fails}"
    if pair.other.declaring < _OFTEN:
        yield (
            f"{_holding(view, bid)}, {BIDS[bid].name} would most likely be outbid, "
            "and only tell them your cards"
        )


def _bidding(view: FiveHundredView, pair: Contrast) -> Iterator[str]:
    bid, held = pair.best.action, _holding(view, pair.best.action)
    if threat := _threat(view, pair):
        yield f"{threat}, so a pass is the greater risk"
    # A six is only a beginning: its chance counts the higher bids that a partner may go on to.
    if _has_partner_to_speak(view) and BIDS[bid].tricks == 6:
        yield f"{held}, this tells your partner what you hold, which a pass wouldn't"
    if pair.best.success >= _SAFE:
        prize = "win the game" if _goes_out(view, view.seat, bid) else "make it"
        yield f"{held}{_support(view, pair, bid)}, your side should {prize}: too good a chance to pass"
    if any(_goes_out(view, seat, bid) for seat in _opponents_to_speak(view)):
        yield "they are close to winning the game, and this makes them bid higher than a pass would"
    if _opponent_stands(view) and pair.other.declaring < 0.5 and pair.other.beats_them < _OFTEN:
        yield f"{held}, this is a risk, but a pass would leave them a contract that they should make"


def _how_high(view: FiveHundredView, pair: Contrast) -> Iterator[str]:
    bid, other = pair.best.action, pair.other.action
    ours, theirs, held = BIDS[bid], BIDS[other], _holding(view, bid)
    if ours.value < theirs.value:
        if _goes_out(view, view.seat, bid):
            yield f"this is enough to win the game, so {theirs.name} adds only risk"
        if pair.best.success >= pair.other.success + SLIGHT:
            clause = f"{held}, {_raising(view, pair)}{theirs.name} would fail too often"
            yield clause if theirs.tricks - ours.tricks <= 1 else Thin(clause)
        if _has_partner_to_speak(view):
            yield Thin(f"this leaves your partner more room to answer than {theirs.name} would")
        return
    if _goes_out(view, view.seat, other):
        if _opponents_to_speak(view):
            yield f"either bid would win the game, and this is dearer for them to outbid than {theirs.name}"
    elif _goes_out(view, view.seat, bid):
        yield f"making this wins the game, and {theirs.name} wouldn't"
    if pair.best.success >= _SAFE:
        more = ours.value - theirs.value
        yield (
            f"{held}{_support(view, pair, bid)}, this should make, and scores {more} more than {theirs.name}"
        )
    if pair.gain(lambda course: course.declaring) >= MARKED:
        yield Thin(f"this is harder to outbid than {theirs.name}")


def _which_strain(view: FiveHundredView, pair: Contrast) -> Iterator[str]:
    bid, other = pair.best.action, pair.other.action
    ours, theirs = BIDS[bid], BIDS[other]
    if _goes_out(view, view.seat, bid) and not _goes_out(view, view.seat, other):
        yield f"making this wins the game, and {theirs.name} wouldn't"
    if (support := _support(view, pair, bid)) and not _support(view, pair, other):
        yield f"{_holding(view, bid)}{support}, your side is better off there than in {theirs.name}"
    if ours.trumps in SUITS and theirs.trumps in SUITS:
        longer, shorter = (len(_trumps(view.hand, terms.trumps)) for terms in (ours, theirs))
        if longer > shorter:
            yield f"{_holding(view, bid)}, you have more trumps than you would in {theirs.name}"
    if bid == "6NT" and JOKER in view.hand and _has_partner_to_speak(view):
        yield f"this tells your partner that you hold the joker, which {theirs.name} wouldn't"
    if pair.best.success >= pair.other.success + SLIGHT and pair.other.outlook.success is not None:
        yield f"{_holding(view, bid)}, this is safer than {theirs.name}"
    if ours.value > theirs.value and pair.best.success >= _SAFE:
        yield (
            f"{_holding(view, bid)}, this should make, "
            f"and scores {ours.value - theirs.value} more than {theirs.name}"
        )
    if ours.value < theirs.value and _has_partner_to_speak(view):
        yield Thin(f"this leaves your partner more room to answer than {theirs.name} would")


def _raising(view: FiveHundredView, pair: Contrast) -> str:
    standing, suit = view.standing, BIDS[pair.best.action].trumps
    if standing and _is_partner(view, standing.seat) and BIDS[standing.action or ""].trumps == suit in SUITS:
        return f"you can raise {_standing_bid(view, pair)}, but "
    return ""


def _is_partner(view: FiveHundredView, seat: int) -> bool:
    return seat != view.seat and seat in view.rules.team_of(view.seat)


def _has_partner_to_speak(view: FiveHundredView) -> bool:
    spoken = {seat for seat, _ in view.bids}
    return view.phase == "bidding" and bool(set(view.rules.team_of(view.seat)) - spoken - {view.seat})


def _opponents_to_speak(view: FiveHundredView) -> set[int]:
    done = {seat for seat, call in view.bids if call == PASS or view.rules.auction == "one-call"}
    opponents = set(range(view.rules.players)) - set(view.rules.team_of(view.seat))
    return opponents - done if view.phase == "bidding" else set()


def _goes_out(view: FiveHundredView, seat: int, bid: str | None) -> bool:
    return not view.rules.calls_partner and wins_the_game(view.rules, view.scores[seat], bid or "")


def _opponent_stands(view: FiveHundredView) -> bool:
    return view.standing is not None and view.standing.seat not in view.rules.team_of(view.seat)


def _threat(view: FiveHundredView, pair: Contrast) -> str | None:
    if view.standing and _opponent_stands(view) and _goes_out(view, *view.standing):
        return f"{_standing_bid(view, pair)} would win them the game"
    return None


def _standing_bid(view: FiveHundredView, pair: Contrast) -> str:
    assert view.standing and view.standing.action
    return f"{pair.facts.names[view.standing.seat]}’s {BIDS[view.standing.action].name}"


def _support(view: FiveHundredView, pair: Contrast, bid: str) -> str:
    for seat, call in view.bids:
        if _is_partner(view, seat) and call in BIDS and BIDS[call].trumps == BIDS[bid].trumps in SUITS:
            return f", in a suit that {pair.facts.names[seat]} bid"
    return ""


def _trumps(hand: Hand, suit: str) -> Hand:
    return ranking(suit, True).of_suit(hand, suit)


def _holding(view: FiveHundredView, bid: str) -> str:
    """What the hand brings to a contract, as in "with five hearts and one ace in another suit"."""
    terms, hand, joker = BIDS[bid], view.hand, JOKER in view.hand
    if not terms.tricks:
        return f"with {count(Holding.in_view(view).low, 'low card')}"
    aces = sum(card.rank == "A" and card.suit != terms.trumps for card in hand)
    if terms.trumps not in SUITS:
        return f"with {'the' if joker else 'no'} joker and {count(aces, 'ace')}"
    trumps = _trumps(hand, terms.trumps)
    bowers = sum(card.rank == "J" for card in trumps)
    tops = ["the joker"] * joker + [["a bower"], ["both bowers"]][bowers - 1] * bool(bowers)
    among = f" (including {listed(tops)})" if tops else ""
    return f"with {count(len(trumps), SUIT_NAMES[terms.trumps][:-1])}{among} and {side_aces(aces)}"
