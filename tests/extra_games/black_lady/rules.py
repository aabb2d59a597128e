"""Six cards each. Pass two to the left. Each heart taken counts 1 and the queen of spades 5."""

from dataclasses import dataclass

from upcard.core.cards import CARDS, NO_TRUMPS, in_order, pack_of, without
from upcard.core.deal import Deal, Result
from upcard.core.options import SCORE_GROUP, TABLE_GROUP, Values, option
from upcard.core.rules import Rules
from upcard.core.step import Step
from upcard.core.tricks import CardPlay, ranking
from upcard.core.view import PassingView
from upcard.words import msg, template

HAND = 6
PASSED = 2
PENALTY = {"QS": 5} | {rank + "H": 1 for rank in "9TJQKA"}


@dataclass(frozen=True, kw_only=True)
class BlackLadyDeal(Deal):
    @staticmethod
    def opening(rules, number, dealer, scores, dealt):
        play = CardPlay.dealt(ranking(), dealt.hands, (dealer + 1) % 4)
        return {"play": play, "phase": "passing", "turn": play.turn}

    def _passed_by(self, seat):
        return in_order(CARDS[card] for mover, card in self.moves[: 4 * PASSED] if mover == seat)

    def _changes(self, seat, action):
        if self.phase == "playing":
            return self._after_card(CARDS[action])
        play = self.play.with_hand(seat, without(self.play.hands[seat], action))
        if self.step.remaining > 1:
            return {"play": play}
        if seat != self.dealer:
            return {"play": play, "turn": (seat + 1) % 4}
        given = [
            in_order(set(dealt) - set(kept)) for dealt, kept in zip(self.dealt.hands, play.hands, strict=True)
        ]
        hands = tuple(in_order(kept + given[other - 1]) for other, kept in enumerate(play.hands))
        return {"play": play._replace(hands=hands), "phase": "playing", "turn": play.turn}

    def _asking(self):
        return msg("black-lady-rules-time-to-choose")

    def _revealed_to(self, seat):
        return (seat,) if self.phase == "passing" else (seat, (seat - 1) % 4)

    def view(self, seat):
        received = () if self.phase == "passing" else self._passed_by((seat - 1) % 4)
        passed = self._passed_by(seat)
        return self._view(PassingView, seat, pass_to=(seat + 1) % 4, passed=passed, received=received)

    def result(self):
        points = [0] * 4
        for trick in self.play.tricks:
            points[trick.winner] += sum(PENALTY.get(card, 0) for _, card in trick.plays)
        return Result(**self._scored(tuple(points)), trumps=NO_TRUMPS)


@dataclass(frozen=True)
class BlackLadyRules(Rules):
    game = "black-lady"
    stored_name = "BlackLadyRules"
    deal_type = BlackLadyDeal
    direction = -1

    players: int = option(4, TABLE_GROUP, template("black-lady-rules-players"), Values((4,)))
    deal_limit: int = option(
        3, SCORE_GROUP, template("black-lady-rules-deal-limit"), Values(numbers=range(1, 9))
    )

    cards = pack_of("9TJQKA")

    @property
    def length(self):
        return self.deal_limit

    def deal_size(self, number):
        return HAND, 0

    def step(self, phase, held):
        if phase == "passing":
            return Step("cards", held - (HAND - PASSED), at_once=True)
        return super().step(phase, held)

    def winners(self, result):
        return self.leaders(result.scores) if result.deal_number + 1 == self.length else ()
