"""What Five Hundred adds to a decision: the bid to beat, warnings, all about the joker, and tips."""

from collections.abc import Iterator

from upcard.core.cards import JOKER, NO_TRUMPS, SUIT_NAMES, SUIT_SYMBOLS, SUITS
from upcard.games.five_hundred.rules.calls import BIDS, CALL, GIVE_JOKER, LEAD_JOKER, PASS
from upcard.games.five_hundred.rules.view import FiveHundredView
from upcard.games.five_hundred.table import words
from upcard.table.messages import Choice, Decision, Question, Tip


def refine(decision: Decision, view: FiveHundredView) -> None:
    decision.tips = list(_tips(view))
    if view.phase == "bidding" and view.standing and view.standing.action:
        beat = words.BEAT.format(bid=BIDS[view.standing.action].name)
        decision.prompt = words.UNBEATABLE if view.legal == (PASS,) else beat
    elif view.phase == "calling":
        warnings = {CALL + card: words.CALLING_BURIED for card in view.buried}
        warnings |= {CALL + card: words.CALLING_HELD for card in view.hand}
        for choice in decision.choices:
            choice.warning = warnings.get(choice.action)
    elif view.phase == "raising":
        keep = next(choice for choice in decision.choices if choice.action == PASS)
        keep.text = keep.spoken = words.KEEP
    elif view.phase == "burying" and view.misere and JOKER in view.hand:
        may_give = view.rules.joker_given_suit
        decision.warn_if_kept[JOKER] = words.JOKER_KEPT_UNLESS if may_give else words.JOKER_KEPT
    elif view.phase == "playing" and JOKER in view.hand:
        decision.which_way = _suit_question(view, LEAD_JOKER, *words.JOKER_LEADS)
        decision.offer = _suit_question(view, GIVE_JOKER, *words.JOKER_JOINS)


def _suit_question(view: FiveHundredView, prefix: str, title: str, note: str) -> Question | None:
    choices = [
        Choice(action=prefix + suit, text=f"{SUIT_SYMBOLS[suit]} {name.title()}", spoken=name.title())
        for suit, name in SUIT_NAMES.items()
        if prefix + suit in view.legal
    ]
    return Question(title=title, note=note, choices=choices) if choices else None


def _tips(view: FiveHundredView) -> Iterator[Tip]:
    rules, suit = view.rules, view.ranking.suit
    on_table = tuple(card for _, card in view.trick.plays) if view.trick else ()
    if view.trumps in SUITS and any(card.suit not in (suit[card], None) for card in view.hand + on_table):
        yield words.OTHER_JACK_TIP
    if view.trumps == NO_TRUMPS and JOKER in view.hand and view.phase == "playing":
        yield words.LAST_JOKER_TIP if rules.joker_lead == "last-trick" else words.JOKER_TIP
    needs_bid = rules.must_make_bid and rules.deal_limit is None and max(view.scores) >= rules.target
    if needs_bid and view.phase in ("bidding", "raising") and any(action in BIDS for action in view.legal):
        yield words.MUST_MAKE_BID_TIP
