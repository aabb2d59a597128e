"""One hand of an EGN file. Most give only what was played, so the cards are traced back to their seats."""

from collections import Counter
from itertools import chain
from typing import Any, NamedTuple

from upcard.core.cards import JOKER, NO_TRUMPS, SUITS, Card, Hand, in_order
from upcard.core.deal import Deal, Move
from upcard.core.dealt import Dealt
from upcard.core.errors import IllegalAction, RecordError, quoted
from upcard.core.notation import read_card
from upcard.core.rules import Rules
from upcard.games.euchre.rules.calls import ALONE, PASS, Making, offered_by, read_bower
from upcard.games.euchre.rules.options import EuchreRules
from upcard.games.euchre.rules.scoring import TRICKS
from upcard.record import field
from upcard.words import Message, msg

_SEATS = range(4)
_STRAINS = {suit.lower(): suit for suit in SUITS} | {"n": NO_TRUMPS}
_BOWERS = {"R": "right", "L": "left"}


class Unfinished(RecordError):
    """The file stops before the hand does."""


class WholeHand(NamedTuple):
    dealer: int
    dealt: Dealt
    actions: list[str]
    guessed: list[int]
    """The places among them of the calls and the discard of any seat whose cards had to be filled in."""


def read_hand(rules: EuchreRules, data: object, where: Message) -> WholeHand:
    if isinstance(data, str):
        raise RecordError(msg("euchre-notation-condensed", where=where))
    state = field(data, "initialState", dict, where)
    dealer = field(state, "dealer", int, where)
    if dealer not in _SEATS:
        raise RecordError(msg("euchre-notation-bad-dealer", where=where, dealer=quoted(dealer)))
    turned = _card(rules, field(state, "upCard", str, where), NO_TRUMPS, where)
    bidding, playing = _phases(field(data, "phases", list, where), where)
    if bidding.get("cardExchanges") or bidding.get("card_exchanges"):
        raise RecordError(msg("euchre-notation-cards-exchanged", where=where))

    # Neither the calls nor the winner of a trick depend on the cards that are still held.
    bare: Deal = rules.begin(0, dealer, (0,) * 4, Dealt(((),) * 4, (turned,)))
    alone = any(field(phase, "isAlone", bool, where, False) for phase in (bidding, playing))
    bare = _after_calls(bare, bidding, alone, where)
    played = _plays(bare, field(playing, "tricks", list, where, []), where)

    held = _hands_given(bare, state, where)
    for seat, card in played:
        held[seat].add(card)
    picks_up = bare.phase == "burying"
    discards = _known_cards(bare, [bidding.get("discard", "")] if picks_up else [], where)
    held[dealer].update(discards)
    held[dealer] -= {turned} if picks_up else set()
    cards = [card for _, card in played]
    _check_once_each([*cards, *discards], where)
    _check_once_each([turned, *chain(*held)], where)
    hands = _filled(bare, held, where)

    moves = list(bare.moves)
    if picks_up:
        [discard] = {*hands[dealer], turned}.difference(cards)
        moves.append(Move(dealer, discard))
    guessed = [at for at, (seat, _) in enumerate(moves) if len(held[seat]) < TRICKS]
    return WholeHand(dealer, Dealt(hands, (turned,)), [*(action for _, action in moves), *cards], guessed)


def _phases(phases: list[Any], where: Message) -> tuple[dict[str, Any], dict[str, Any]]:
    """The bidding and the play. One that is missing is empty."""
    by_type = {field(phase, "type", str, where): phase for phase in phases}
    bidding, playing = by_type.pop("EUCHRE_BIDDING", {}), by_type.pop("TRICK_PLAY", {})
    if len(phases) > bool(bidding) + bool(playing):
        raise RecordError(msg("euchre-notation-extra-phase", where=where))
    return bidding, playing


def _after_calls(deal: Deal, bidding: dict[str, Any], alone: bool, where: Message) -> Deal:
    strains = _STRAINS | {"Order": offered_by(deal.dealt.extra[0])}
    for number, call in enumerate(field(bidding, "calls", list, where, []), 1):
        try:
            if deal.phase != "bidding":
                raise IllegalAction(msg("euchre-notation-bidding-over"))
            if call not in ("Pass", *strains):
                raise IllegalAction(msg("euchre-notation-unknown-call"))
            deal = deal.apply(PASS if call == "Pass" else Making(strains[call], alone).written)
        except IllegalAction as error:
            why = msg("euchre-notation-bad-call", where=where, nth=number, call=quoted(call), why=error.text)
            raise RecordError(why) from None
    if deal.phase == "bidding":
        raise Unfinished(msg("euchre-notation-stops-in-bidding", where=where))
    while deal.phase == "defending":
        deal = deal.apply(ALONE if deal.turn == bidding.get("aloneDefender") else PASS)
    return deal


def _plays(deal: Deal, tricks: list[Any], where: Message) -> list[tuple[int, Card]]:
    """Each card, with the seat that must have played it."""
    play, due = deal.play, 0 if deal.phase == "over" else TRICKS
    size = len(play.seats)
    if len(tricks) > due:
        raise RecordError(msg("euchre-notation-too-many-tricks", where=where, tricks=len(tricks), due=due))
    for number, trick in enumerate(tricks, 1):
        here = msg("euchre-notation-trick", where=where, trick=number)
        if not isinstance(trick, list) or len(trick) > size or (len(trick) < size and any(tricks[number:])):
            raise RecordError(msg("euchre-notation-bad-trick", where=here, size=size, given=quoted(trick)))
        for text in trick:
            card = _card(deal.rules, text, play.ranking.trumps, here)
            play = play.with_hand(play.turn, (card,)).after(card)
    if len(play.tricks) < due:
        raise Unfinished(msg("euchre-notation-stops-in-trick", where=where, trick=len(play.tricks) + 1))
    return [each for trick in play.tricks for each in trick.plays]


def _hands_given(deal: Deal, state: dict[str, Any], where: Message) -> list[set[Card]]:
    # Version 1.0 spelt it the second way.
    given = field(state, "playerCards" if "playerCards" in state else "player_cards", list, where, [])
    if len(given) > len(_SEATS) or not all(
        isinstance(hand, list) and len(hand) <= TRICKS + 1 for hand in given
    ):
        raise RecordError(msg("euchre-notation-bad-hands", where=where))
    return [set(_known_cards(deal, given[seat] if seat < len(given) else [], where)) for seat in _SEATS]


def _known_cards(deal: Deal, texts: list[Any], where: Message) -> list[Card]:
    return [
        _card(deal.rules, text, deal.play.ranking.trumps, where) for text in texts if not _is_unknown(text)
    ]


def _is_unknown(text: object) -> bool:
    return isinstance(text, str) and (not text or (len(text) == 2 and "x" in text.lower()))


def _card(rules: Rules, text: object, trumps: str, where: Message) -> Card:
    word = text if isinstance(text, str) else ""
    if word in _BOWERS:
        word = read_bower(_BOWERS[word], trumps) or ""
    card = JOKER if word == "B" else read_card("9" + word[1:] if word.startswith("N") else word)
    if card is None:
        raise RecordError(msg("euchre-notation-unknown-card", where=where, given=quoted(text)))
    if card not in rules.cards:
        raise RecordError(msg("euchre-notation-not-in-pack", where=where, card=card))
    return card


def _check_once_each(cards: list[Card], where: Message) -> None:
    for card, times in Counter(cards).items():
        if times > 1:
            raise RecordError(msg("euchre-notation-card-twice", where=where, card=card))


def _filled(deal: Deal, held: list[set[Card]], where: Message) -> tuple[Hand, ...]:
    """The gaps take the weakest cards that are left, as befits a discard or a seat that only passed."""
    seen = set(chain(deal.dealt.extra, *held))
    left = sorted(
        (card for card in deal.rules.cards if card not in seen), key=deal.play.ranking.strength.__getitem__
    )
    hands = [list(cards) for cards in held]
    for seat, hand in enumerate(hands):
        if len(hand) > TRICKS:
            raise RecordError(msg("euchre-notation-too-many-cards", where=where, seat=seat, cards=len(hand)))
    for _ in range(TRICKS):
        for hand in hands:
            if len(hand) < TRICKS:
                hand.append(left.pop(0))
    return tuple(map(in_order, hands))
