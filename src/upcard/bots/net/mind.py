"""The shipped networks, put to use on a batch: to choose, to read others' choices and to judge."""

import numpy as np

from upcard.bots.net import goal
from upcard.bots.net.five_hundred import FiveHundredSight
from upcard.bots.net.goal import Outcome
from upcard.bots.net.network import Network, network
from upcard.bots.net.oh_hell import OhHellSight
from upcard.bots.net.sight import Sight
from upcard.bots.sim.arrays import Array, ints
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.bits import JOKER
from upcard.bots.sim.five_hundred import FiveHundred
from upcard.bots.sim.oh_hell import OhHell


def look(batch: Batch) -> Sight:
    if isinstance(batch, OhHell):
        return OhHellSight(batch)
    assert isinstance(batch, FiveHundred)
    return FiveHundredSight(batch)


def _network(batch: Batch, name: str) -> Network:
    return network("oh-hell" if isinstance(batch, OhHell) else "five-hundred", name)


def preferences(sight: Sight) -> Array:
    """Slots by deals: logits, far below the rest where a slot is no choice.

    A deal with one choice, or none, costs no evaluation.
    """
    choices = sight.open()
    logits = np.where(choices, np.float32(0), np.float32(-1e9))
    undecided = np.flatnonzero(choices.sum(axis=0) > 1)
    if len(undecided):
        inputs = sight.sheet.layout().spread(sight.sheet.words()[:, undecided])
        outputs = _network(sight.batch, "policy")(inputs)
        # After the slots come what it adds to a card that it would take over the trick.
        winners = sight.winners()[:, undecided]
        outputs[: len(winners)] += outputs[len(logits) :] * winners
        logits[:, undecided] += outputs[: len(logits)]
    return logits


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=0))
    return np.asarray(odds / odds.sum(axis=0))


def probabilities(sight: Sight, *, temperature: float = 1.0) -> Array:
    """Slots by deals: how likely the policy is to make each choice."""
    return softmax(preferences(sight) / np.float32(temperature))


def best_actions(batch: Batch) -> Array:
    sight = look(batch)
    return sight.action(ints(preferences(sight).argmax(axis=0)))


def outcome(batch: Batch) -> Outcome:
    """What finished deals came to."""
    return goal.outcome(batch, lambda inputs: _network(batch, "odds")(inputs))


def judge(batch: Batch) -> Outcome:
    """What unfinished deals should come to if the policy plays every seat. It sees all the hands."""
    sight = look(batch)
    summary = _network(batch, "policy").trunk(sight.sheet.inputs())
    values = _network(batch, "judge")(summary, sight.hidden().inputs())
    by_place = values.reshape(3, sight.MOST_SEATS, -1)
    worth, points, gain = (sight.by_seat(rows) for rows in by_place)
    return Outcome(worth, points * goal.point_unit(batch), np.clip(goal.rough_chances(batch) + gain, 0, 1))


def beliefs(position: Batch) -> Array:
    """Seats by card numbers: the chance that a seat holds a card which the seat to act can't see.

    For a batch of one deal. Each chance is guessed apart from the others, and none is ever zero
    for an unseen card, so voids and the sizes of the hands are left to the caller.
    """
    sight = look(position)
    logits = _network(position, "policy")(sight.sheet.inputs(), head=1)[:, 0]
    places = logits.reshape(-1, sight.PLACES)
    lanes, ranks = np.nonzero(sight.unseen >> np.arange(sight.RANKS, dtype=np.int64) & 1)
    cards = [sight.lanes.card(*ints([[lane], [rank]]))[0] for lane, rank in zip(lanes, ranks, strict=True)]
    slots = list(lanes * sight.RANKS + ranks)
    if isinstance(sight, FiveHundredSight) and sight.joker_unseen[0]:
        cards, slots = [*cards, JOKER], [*slots, sight.PLACES - 1]
    held = np.zeros((len(position.hands), 64), dtype=np.float32)
    for place, seat in enumerate(sight.around[1:, 0]):
        held[seat, cards] = 1 / (1 + np.exp(-np.clip(places[place, slots], -12, 12)))
    return held
