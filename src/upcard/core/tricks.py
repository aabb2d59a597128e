"""Following suit and winning tricks, for every game, from a table of each card's suit and strength."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from upcard.core.cards import CARDS, JOKER, JOKERS, NO_TRUMPS, RANKS, SAME_COLOUR, SUITS, Card, Hand, without
from upcard.words import Message, msg

_TRUMP = 100
# A named tuple's own constructor is written in Python, and costs twice as much on every card played.
_build = tuple.__new__


@dataclass(frozen=True)
class Ranking:
    """Each card's suit and strength under one contract. Get one from ``ranking``."""

    trumps: str
    tops: Hand
    """The trumps that rank above their suit's own cards, from the highest, whatever their printed suit."""
    joker_suit: str | None
    ranks: tuple[str, ...] = field(repr=False)
    suit: dict[Card, str | None] = field(compare=False, repr=False)
    strength: dict[Card, int] = field(compare=False, repr=False)
    members: dict[str | None, frozenset[Card]] = field(compare=False, repr=False)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return ranking, (self.trumps, self.tops, self.joker_suit, self.ranks)

    def of_suit(self, cards: Hand, suit: str | None) -> Hand:
        return tuple(filter(self.members[suit].__contains__, cards))

    def power(self, card: Card, led: str | None) -> int:
        """The highest power takes the trick. A discard has none."""
        strength = self.strength[card]
        return strength if strength >= _TRUMP or self.suit[card] == led else 0

    def why_follow(self, hand: Hand, led: str, card: Card) -> Message:
        """Why ``card`` can't be played from a hand that can follow suit."""
        suit = self.suit[card]
        if suit is None:
            return msg("core-must-follow-before-joker", led=led)
        if card.suit == led:
            return msg("core-must-follow-changed-suit", led=led, card=card, suit=suit)
        followers = self.of_suit(hand, led)
        if all(held.suit != led for held in followers):
            return msg("core-must-follow-changed-suit", led=led, card=followers[0], suit=led)
        return msg("core-must-follow", led=led)


@cache
def ranking(
    trumps: str = NO_TRUMPS, tops: Hand = (), joker_suit: str | None = None, ranks: tuple[str, ...] = RANKS
) -> Ranking:
    """Each suit runs through ``ranks``, from the lowest. A joker that is no trump heads ``joker_suit``."""
    suit = {card: card.suit or joker_suit for card in CARDS.values()}
    strength = {card: ranks.index(card.rank) + 1 if card.rank in ranks else 0 for card in CARDS.values()}
    strength |= dict.fromkeys(JOKERS, len(ranks) + 3)
    for height, card in enumerate(reversed(tops), 1):
        suit[card], strength[card] = trumps, len(ranks) + height
    for card in suit:
        # A joker with no suit wins any trick, as a trump would.
        if suit[card] in (trumps, None):
            strength[card] += _TRUMP
    members = {each: frozenset(c for c in suit if suit[c] == each) for each in (*SUITS, NO_TRUMPS, None)}
    return Ranking(trumps, tops, joker_suit, ranks, suit, strength, members)


@cache
def with_bowers(trumps: str) -> Ranking:
    """The top trumps are the joker, the jack of trumps, and the other jack of its colour."""
    if trumps == NO_TRUMPS:
        return ranking()
    return ranking(trumps, (JOKER, CARDS["J" + trumps], CARDS["J" + SAME_COLOUR[trumps]]))


class Play(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    led: str | None
    """The suit to follow; None when a led joker calls no suit."""
    winner: int
    """The seat that took it, or is winning it so far."""

    @property
    def winning_card(self) -> Card:
        return dict(self.plays)[self.winner]


class CardPlay(NamedTuple):
    """The hands and the tricks of one deal."""

    ranking: Ranking
    hands: tuple[Hand, ...]
    seats: tuple[int, ...]
    """The seats that take part."""
    turn: int
    taken: tuple[int, ...]
    tricks: tuple[Trick, ...] = ()
    trick: Trick | None = None

    @classmethod
    def dealt(cls, ranking: Ranking, hands: tuple[Hand, ...], leader: int) -> CardPlay:
        return cls(ranking, hands, tuple(range(len(hands))), leader, (0,) * len(hands))

    def followers(self) -> Hand:
        """The cards with which the seat to play can follow suit: none when it leads, or no suit is called."""
        trick = self.trick
        return self.ranking.of_suit(self.hands[self.turn], trick.led) if trick and trick.led else ()

    def with_hand(self, seat: int, hand: Hand) -> CardPlay:
        return self._replace(hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def after(self, card: Card, names: str | None = None) -> CardPlay:
        """Play a card. ``names`` is the suit that a led joker calls for."""
        ranking, hands, seats, seat, taken, tricks, trick = self
        held = list(hands)
        held[seat] = without(hands[seat], card)
        plays: tuple[Play, ...]
        if trick is None:
            plays, led, winner = (), names or ranking.suit[card], seat
        else:
            plays, led, winner = trick
            power = ranking.power(card, led)
            if power and power > ranking.power(dict(plays)[winner], led):
                winner = seat
        trick = _build(Trick, ((*plays, _build(Play, (seat, card))), led, winner))
        if len(plays) + 1 < len(seats):
            following = seats[seats.index(seat) + 1 - len(seats)]
            return _build(CardPlay, (ranking, tuple(held), seats, following, taken, tricks, trick))
        taken = (*taken[:winner], taken[winner] + 1, *taken[winner + 1 :])
        return CardPlay(ranking, tuple(held), seats, winner, taken, (*tricks, trick))
