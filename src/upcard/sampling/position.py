"""`upcard.position`: one seat's view, from that seat's own cards and the actions since."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from upcard.catalog import DEFAULT, find_preset
from upcard.core.cards import Hand
from upcard.core.deal import Deal
from upcard.core.dealt import read_cards
from upcard.core.errors import IllegalAction, SetupError, UnreadableAction, quoted
from upcard.core.game import start
from upcard.core.rules import Rules
from upcard.core.view import View
from upcard.sampling.part import retracing
from upcard.sampling.retelling import UNSEEN, Facts, Retelling

MAX_TEXT = 2000
_MOST_WORDS = 5  # In one action, as in "call the ace of spades".


def position(
    game: str = DEFAULT,
    *,
    hand: str | Iterable[str],
    seat: int = 0,
    dealer: int | None = None,
    actions: str | Iterable[str | int] = "",
    scores: Iterable[int] | None = None,
    turned: str | None = None,
    kitty: str | Iterable[str] = "",
    received: str | Iterable[str] = "",
    shown: str | Iterable[str] = "",
    leader: int | None = None,
    **options: object,
) -> View:
    """The `View` of one seat, made without the other hands. It counts as the first deal of a game.

    game, options     a game's or a preset's name, and any house rules, as for `new_game`
    hand              the seat's cards as they were dealt
    seat, dealer      the dealer is by default on the seat's right
    actions           all of them since, in order. One that the seat couldn't see is "?", which may be left
                      out for cards passed or buried
    scores            each seat's total before the deal
    turned            the turned card, in a game that has one
    kitty, received   the cards that the seat has picked up, or been passed
    shown             the others' cards that are face up, as they were when first seen
    leader            who leads to the first trick, where the cards decide it and the actions don't show it

    Raises `SetupError` for a missing or impossible fact, and `IllegalAction` that names an action at fault.
    """
    rules = find_preset(game).edited(options)
    own = cards_in(rules, "The hand", hand)
    rules = rules_for_hand(rules, own)
    dealer = (seat - 1) % rules.players if dealer is None and isinstance(seat, int) else dealer
    begun = start(rules, 0, dealer, scores)
    facts = Facts(
        own,
        cards_in(rules, "The turned card", turned or ""),
        cards_in(rules, "The kitty", kitty) + cards_in(rules, "The cards received", received),
        cards_in(rules, "The cards shown", shown),
        leader,
    )
    retelling = Retelling(rules, begun.view(seat).seat, begun.deal.dealer, begun.scores, facts)
    _follow(retelling, _phrases(actions))
    if facts.received and "received" not in retelling.used:
        raise SetupError("This seat has not picked up or received any cards by the last action.")
    if facts.shown and "shown" not in retelling.used:
        raise SetupError("No other hand is face up by the last action.")
    return retelling.view


def cards_in(rules: Rules, what: str, given: str | Iterable[str]) -> Hand:
    """In the order given."""
    text = (
        " ".join(map(str, given))
        if isinstance(given, Iterable) and not isinstance(given, str)
        else str(given)
    )
    if len(text) > MAX_TEXT:
        raise SetupError(f"{what} is over {MAX_TEXT:,} characters long.")
    cards = read_cards(rules, what, text)
    if twice := [card for card, times in Counter(cards).items() if times > 1]:
        raise SetupError(f"{what} has the {twice[0].name} twice.")
    return cards


def rules_for_hand(rules: Rules, hand: Hand) -> Rules:
    if not hand:
        raise SetupError("The hand has no cards.")
    fitted: Rules = retracing(rules.game).for_hand_of(rules, len(hand))
    size, _ = fitted.deal_size(0)
    if len(hand) != size:
        raise SetupError(f"The hand has {len(hand)} cards. Give the {size} that were dealt, played or not.")
    return fitted


def _phrases(actions: str | Iterable[str | int]) -> list[list[str]]:
    """The words of the actions. No action runs on from one phrase into the next."""
    text = ",".join(map(str, actions)) if not isinstance(actions, str | int) else str(actions)
    if len(text) > MAX_TEXT:
        raise SetupError(f"The actions are over {MAX_TEXT:,} characters long.")
    return [words for phrase in re.split(r"[,;\n]", text) if (words := phrase.replace("?", " ? ").split())]


def _first_action(deal: Deal, words: Sequence[str]) -> int:
    """How many of the words it takes: as many as can be read, so that "hearts alone" is one call."""
    for count in range(min(len(words), _MOST_WORDS), 1, -1):
        try:
            deal.read(" ".join(words[:count]))
        except UnreadableAction:
            continue
        return count
    return 1


def _split(deal: Deal, phrases: list[list[str]], most: int) -> tuple[list[str], list[list[str]]]:
    """The first few actions, as they would be read now, and the phrases that are left."""
    found: list[str] = []
    while phrases and len(found) < most:
        words, *later = phrases
        count = _first_action(deal, words)
        found.append(" ".join(words[:count]))
        phrases = [words[count:], *later] if words[count:] else later
    return found, phrases


def _follow(retelling: Retelling, phrases: list[list[str]]) -> None:
    number, typed = 0, ""
    try:
        while True:
            to_come, _ = _split(retelling.deal, phrases, retelling.deal.rules.players)
            retelling.settle(to_come)
            if to_come[:1] != [UNSEEN]:
                retelling.pass_over(to_come, calls=not to_come)
            if not phrases:
                return
            [typed], phrases = _split(retelling.deal, phrases, 1)
            number += 1
            retelling.take(typed)
    except IllegalAction as error:
        raise type(error)(
            f"Action {number} ({quoted(typed)}), by seat {retelling.deal.turn}: {error}"
        ) from None
