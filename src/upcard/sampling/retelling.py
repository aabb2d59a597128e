"""Follows a deal from one seat's account of it, an action at a time, and refuses what can't have happened."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias

from upcard.core.cards import Card, Hand, in_order
from upcard.core.deal import Deal
from upcard.core.dealt import Dealt
from upcard.core.errors import IllegalAction, SetupError
from upcard.core.notation import read_card
from upcard.core.rules import Rules
from upcard.core.view import View
from upcard.sampling import witness
from upcard.sampling.part import retracing

UNSEEN = "?"
Fact: TypeAlias = Literal["turned", "received", "shown", "leader"]


class Facts(NamedTuple):
    """What a seat has seen, beside the actions."""

    hand: Hand
    """As dealt."""
    turned: Hand = ()
    received: Hand = ()
    """What it picked up, or was passed."""
    shown: Hand = ()
    """The others' cards that were face up when first seen, by seat from 0."""
    leader: int | None = None


class Untold(SetupError):
    """The deal can't be followed any further without a fact."""

    def __init__(self, fact: Fact, count: int, cards: Sequence[Card] = (), seats: Sequence[int] = ()) -> None:
        asks = {
            "turned": "A card is turned in this game: give it as `turned`.",
            "received": f"This seat has taken {count} cards by then: give them as `kitty` or `received`.",
            "shown": f"{count} of the others' cards are face up by then: give them as `shown`.",
            "leader": "The cards don't show who leads: give that seat as `leader`.",
        }
        super().__init__(asks[fact])
        self.fact, self.count, self.cards, self.seats = fact, count, cards, seats


def _among(cards: Hand, possible: Sequence[Card], what: str) -> None:
    if stray := next((card for card in cards if card not in possible), None):
        raise SetupError(f"The {stray.name} can't be {what}.")


def _first_deal(rules: Rules, seat: int, dealer: int, scores: tuple[int, ...], facts: Facts) -> Deal:
    (size, extra), hand, turned = rules.deal_size(0), in_order(facts.hand), facts.turned
    spare = [card for card in rules.cards if card not in hand]
    turns_one = extra == 1
    if turned and not turns_one:
        raise SetupError("No card is turned under these rules.")
    possible = hand if rules.turns_dealers_card and seat == dealer else spare
    if turns_one and len(turned) != 1:
        raise Untold("turned", 1, possible)
    _among(turned, possible, "the turned card, with this hand and this dealer")
    spare = [card for card in spare if card not in turned]
    hands = []
    for other in range(rules.players):
        held = hand if other == seat else turned if other == dealer and rules.turns_dealers_card else ()
        hands.append(in_order([*held, *(spare.pop() for _ in range(size - len(held)))]))
    return rules.begin(0, dealer, scores, Dealt(tuple(hands), turned or in_order(spare[:extra])))


class Retelling:
    """No invented card is ever left in the seat's view: whatever comes to light must be among the facts."""

    def __init__(self, rules: Rules, seat: int, dealer: int, scores: tuple[int, ...], facts: Facts) -> None:
        self.seat, self.facts, self.deal = seat, facts, _first_deal(rules, seat, dealer, scores, facts)
        self.used: dict[Fact, int] = {}
        """How many of the deal's actions came before each fact was needed."""
        self._told = {*facts.hand, *facts.turned}
        self._guessed_a_call = False

    @property
    def view(self) -> View:
        return self.deal.view(self.seat)

    @property
    def out_of_sight(self) -> bool:
        """The action now due is another seat's, and this one can't see it."""
        deal = self.deal
        if deal.turn == self.seat or not (deal.step.at_once or deal.step.kind == "cards"):
            return False
        if deal.step.at_once:
            return True
        after = deal.apply(deal.legal[0]).view(self.seat)
        return set(after.unseen()).union(*after.shown) == set(self.view.unseen())

    def settle(self, to_come: Sequence[str] = ()) -> None:
        """Takes in whatever the last action brought to light. The actions `to_come` may show who leads."""
        view = self.view
        if arrived := [card for card in view.hand if card not in self._told]:
            self._expect("received", self.facts.received, len(arrived), "among the cards taken")
            self.deal = witness.exchanged(self.deal, arrived, self.facts.received)
        if any(card not in self._told for cards in self.view.shown for card in cards):
            self._lay_open()
        if self.deal.phase == "playing" and not self.view.plays and "leader" not in self.used:
            self._find_leader(to_come)

    def _expect(self, fact: Fact, cards: Hand, count: int, what: str) -> None:
        view = self.view
        played = {card for _, card in view.plays}
        possible = [card for card in view.rules.cards if card not in self._told and card not in played]
        if len(cards) != count:
            raise Untold(fact, count, possible)
        _among(cards, possible, what)
        self._told.update(cards)
        self.used[fact] = len(self.deal.moves)

    def _lay_open(self) -> None:
        view = self.view
        others = [() if seat == self.seat else cards for seat, cards in enumerate(view.shown)]
        self._expect("shown", self.facts.shown, sum(map(len, others)), "face up in another hand")
        told = iter(self.facts.shown)
        shown = tuple(in_order([next(told) for _ in cards]) for cards in others)
        if not view.plays:  # An exchange leaves this seat's own card in place, even if it can't see it.
            for seat in (seat for seat, cards in enumerate(shown) if cards):
                self.deal = witness.exchanged(self.deal, self.view.shown[seat], shown[seat])
        elif deal := witness.fitted_to(replace(view, shown=shown)):
            self.deal = deal
        else:
            raise SetupError("The cards that are face up don't fit the play so far.")

    def _find_leader(self, to_come: Sequence[str]) -> None:
        view, leader = self.view, self.facts.leader
        seats = retracing(view.game).first_leaders(view)
        if leader is None and len(seats) > 1:
            trick = map(read_card, to_come[: view.rules.players])
            before_own = next((at for at, card in enumerate(trick) if card in view.hand), len(to_come))
            leader = (self.seat - before_own) % view.rules.players
            if leader not in seats:
                raise Untold("leader", 1, seats=seats)
        if leader is not None and leader not in seats:
            raise SetupError("That player can't be the one to lead.")
        self.used["leader"] = len(self.deal.moves)
        if leader is not None and leader != view.turn:
            self.deal = witness.fitted_to(replace(view, turn=leader)) or self.deal

    def pass_over(self, to_come: Sequence[str] = (), calls: bool = False) -> None:
        """Goes past the others' hidden choices of cards, and perhaps their hidden calls before its own."""
        while self.out_of_sight and (self.deal.step.kind == "cards" or (calls and self._yet_to_call())):
            self.take(UNSEEN)
            self.settle(to_come)

    def _yet_to_call(self) -> bool:
        return all(seat != self.seat for seat, _ in self.view.bids)

    def take(self, typed: str) -> str:
        """Returns the action as it is written. Call `settle` next."""
        deal = self.deal
        if typed != UNSEEN:
            action = deal.read(typed)
            if deal.turn != self.seat and action not in deal.legal:
                deal = witness.allowing(deal, self.view, action)
        elif self.out_of_sight:
            action = deal.legal[0]
        else:
            raise IllegalAction("This action was in plain sight, so it must be given.")
        guessed = self._guessed_a_call or (typed == UNSEEN and deal.step.kind == "call")
        after = deal.apply(action)
        if after.turn is None:
            raise IllegalAction("That ends the deal, and leaves nothing to decide.")
        if guessed and after.phase != deal.phase:
            raise IllegalAction("All the bids are shown once the last is made, so none can be left as ?.")
        self.deal, self._guessed_a_call = after, guessed
        return UNSEEN if typed == UNSEEN else action
