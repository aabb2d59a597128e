"""Reading the table: how well a supposed hand explains what its seat has bid, buried and played."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.random import Generator

from upcard.bots.expert import manners
from upcard.bots.expert.chance import any_card, pick_rows
from upcard.bots.net import mind
from upcard.bots.net.five_hundred import PLAIN_JOKER
from upcard.bots.net.sight import Sight
from upcard.bots.sim import views
from upcard.bots.sim.arrays import Array, column, ints
from upcard.bots.sim.batch import BID, BURY, FIRST_CALL, Batch
from upcard.bots.sim.bits import JOKER, mask
from upcard.bots.sim.five_hundred import FiveHundred
from upcard.core.view import View

_NO_CARD = 63
_BURYING = manners.Blur(2, 0.08)


def _joined(moments: list[Batch]) -> Batch:
    parts = [moment.arrays() for moment in moments]
    arrays: dict[str, Any] = {name: np.concatenate([p[name] for p in parts], axis=-1) for name in parts[0]}
    return replace(moments[0], **arrays)


class Reading:
    """The deal so far, replayed once with only the cards that are known."""

    def __init__(self, view: View, known: Array) -> None:
        self.played = [mask(card for who, card in view.plays if who == seat) for seat in range(len(known))]
        self.burials: list[Batch] = []
        self._moves: list[list[tuple[Batch, int]]] = [[] for _ in known]
        moment = views.beginning(view, (known | np.array(self.played, dtype=np.int64))[:, None])
        for action in views.history(view):
            seat, burying = int(moment.turn[0]), moment.phase[0] == BURY
            if action is None and burying:
                self.burials.append(moment)
            elif action is not None and seat != view.seat:
                self._moves[seat].append((moment, action))
            stand_in = _NO_CARD if burying else FIRST_CALL
            moment = moment.step(ints([stand_in if action is None else action]))
        self._moments = [_joined([moment for moment, _ in moves]) if moves else None for moves in self._moves]

    def moves(self, seat: int) -> int:
        return len(self._moves[seat])

    def likelihood(self, seat: int, hands: Array, buried: Array, kitty: Array) -> Array:
        """For each world, the chance of this seat's bids and plays if it still holds these unseen cards.

        `buried` and `kitty` are what a bidder put down and picked up; for anyone else, no cards.
        """
        moments, moves = self._moments[seat], self.moves(seat)
        if moments is None:
            return np.ones(len(hands))
        cases, case_of = np.unique(np.stack([hands, buried, kitty]), axis=1, return_inverse=True)
        when = np.arange(moves).repeat(cases.shape[1])
        hands, buried, kitty = np.tile(cases, moves)
        batch = moments.take(when)
        held = batch.hands[seat] | hands
        batch.hands[seat] = np.where(batch.phase == BID, (held | buried) & ~kitty, held)
        if isinstance(batch, FiveHundred):
            batch = replace(batch, kitty=buried)
        actions = ints([action for _, action in self._moves[seat]])[when]
        # A seat keeps to one manner, so a few moves unlike the network's soften the reading of the rest.
        by_manner = manners.chances(mind.look(batch), actions).reshape(-1, moves, cases.shape[1])
        shares = np.array([manner.share for manner in manners.of(batch)])
        return np.asarray((shares @ by_manner.prod(axis=1, dtype=np.float64))[case_of.ravel()])

    def bury(self, dice: Generator, seat: int, unplayed: Array, unwanted: Array) -> tuple[Array, Array]:
        """Has a bidder bury from these cards, which must rid it of all the `unwanted` ones.

        Returns the burials, and the chance that it would have kept to those limits unprompted.
        """
        buried, likelihood = unplayed * 0, np.ones(len(unplayed))
        for moment in self.burials:
            batch = moment.take(np.zeros(len(unplayed), dtype=np.intp))
            assert isinstance(batch, FiveHundred)
            batch.hands[seat] = (batch.hands[seat] | unplayed) & ~buried
            sight, owed = mind.look(replace(batch, kitty=buried)), unplayed & unwanted & ~buried
            free = np.where(np.bitwise_count(owed) >= batch.to_bury, owed, unplayed & ~buried)
            chances = mind.probabilities(sight, temperature=_BURYING.temperature) * _slots_of(sight, free)
            by_policy = (1 - _BURYING.whim) * chances.sum(axis=0)
            by_whim = _BURYING.whim * np.bitwise_count(free) / np.bitwise_count(batch.hand)
            whim = dice.random(len(free)) * (by_policy + by_whim) >= by_policy
            cards = np.where(whim, any_card(dice, free), sight.action(pick_rows(dice, chances)))
            buried = buried | np.int64(1) << cards
            likelihood *= by_policy + by_whim
        return buried, likelihood * (unplayed & unwanted & ~buried == 0)


def _slots_of(sight: Sight, cards: Array) -> Array:
    """Slots by worlds: which stand for one of these cards."""
    slots = np.zeros((sight.slots(), len(cards)), dtype=np.bool_)
    in_lanes = sight.lanes.ranks(cards)[:, None] >> column(sight.RANKS) & 1
    slots[: 4 * sight.RANKS] = in_lanes.reshape(-1, len(cards))
    slots[4 * sight.RANKS + PLAIN_JOKER] = cards >> JOKER & 1
    return slots
