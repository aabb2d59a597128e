"""The tables that the networks practise at: their rules, their scores and who sits there.

Each deal stands alone, with scores drawn at random, so every state of a game gets its share of practice.
"""

import random
from dataclasses import fields

import numpy as np
import torch
from torch import Tensor

from training.tensors import Tensors
from upcard.bots.net.oh_hell import stake
from upcard.bots.sim import views
from upcard.bots.sim.batch import Batch
from upcard.bots.sim.five_hundred import ENDLESS, FiveHundred
from upcard.bots.sim.oh_hell import TURNED, OhHell
from upcard.core.errors import SetupError
from upcard.core.rules import Rules
from upcard.games import PRESETS, STANDARD
from upcard.games.oh_hell.rules import OhHellRules

# Who plays a seat. `ASSIGNED` bids as the novice and plays as the learner, who so meets every contract.
LEARNER, PAST, NOVICE, ASSIGNED = range(4)
# An exam sets the learner's side against novices in the standard game. It draws the learning curve.
SELF_PLAY, MIXED, DRILL, EXAM = range(4)

RULE_SETS = 4096
_EDITS = {
    "oh-hell": {
        "pack": ["short"], "hook": [False], "hook_from": [2, 4, 5], "bidding": ["at-once"],
        "trumps": ["none", ("S",)], "largest_hand": [7, 13], "first_lead": ["dealer", "highest-bidder"],
        "must_trump": [True, False], "break_trumps": [True], "bonus": [0, 1, 3, 5, 10, 20],
        "per_bid": [0, 1, 2, 5, 10], "per_trick": [0, 1, 2], "per_miss": [0, 1, 2, 5, 10],
        "zero_score": [0, 5, 10, 20],
    },
    "five-hundred": {
        "pack": [45], "auction": ["one-call", "pass-not-final", "pass-is-final"], "inkles": [True, False],
        "raising": [True], "all_pass": ["no-trumps"], "misere": ["off", "any-time"],
        "misere_rank": ["above-8S"], "open_misere_shown": ["after-first-trick"],
        "joker_lead": ["no-suit", "any-suit", "unled-suit"], "joker_forced": [True],
        "joker_given_suit": [True],
        "slam_floor": [False], "target": [250, 300, 750, 1000], "must_make_bid": [False], "tens_stop": [True],
        "deal_limit": [4, 8, 12],
    },
}  # fmt: skip


def _some_rules(game: str, rng: random.Random) -> Rules:
    """A preset at one of its table sizes; a third of the time, with house rules on top."""
    preset = rng.choice([PRESETS[game], *(p for p in PRESETS.values() if p.rules.game == game)])
    edits = {"players": rng.choice(preset.players) if rng.random() < 0.65 else 4}
    if rng.random() < 1 / 3:
        edits |= {name: rng.choice(values) for name, values in _EDITS[game].items() if rng.random() < 0.25}
    try:
        return preset.edited(edits)
    except SetupError:
        return _some_rules(game, rng)


def _round(rules: Rules, rng: random.Random) -> dict[str, int]:
    if not isinstance(rules, OhHellRules):
        return {"deals_left": rng.randrange(rules.length) if rules.length else ENDLESS}
    number = rng.randrange(rules.length)
    cards, trumps = rules.rounds[number]
    trump = TURNED if trumps == "turned" else views.suit_number(trumps)
    return {"deals_left": rules.length - number - 1, "size": cards, "trump": trump, "number": number}


class Tables:
    """Draws deals from a fixed list of rule sets, of which the first half is the standard game."""

    def __init__(self, game: str, xp: Tensors, seats: int, seed: int) -> None:
        self.game, self.xp, self.seats = game, xp, seats
        rng = random.Random(seed)
        sets = [STANDARD[game] if n < RULE_SETS // 2 else _some_rules(game, rng) for n in range(RULE_SETS)]
        arrays, rounds = [views.rules_of(rules) for rules in sets], [_round(rules, rng) for rules in sets]
        self.rules_type = type(arrays[0])
        self.rules = {
            field.name: torch.tensor(
                np.concatenate([getattr(r, field.name) for r in arrays]), device=xp.device
            )
            for field in fields(arrays[0])
        }
        self.rounds = {name: torch.tensor([r[name] for r in rounds], device=xp.device) for name in rounds[0]}

    def _uniform(self, *shape: int) -> Tensor:
        return torch.rand(shape, device=self.xp.device)

    def deal(self, count: int, drills: float = 0.0) -> tuple[Batch, dict[str, Tensor]]:
        """New deals, and who plays them. `drills` is the share with assigned contracts."""
        which = (self._uniform(count) * RULE_SETS).long().clamp(max=RULE_SETS - 1)
        rules = self.rules_type(**{name: values[which] for name, values in self.rules.items()})
        given = {name: values[which] for name, values in self.rounds.items()}
        given["dealer"] = (self._uniform(count) * 420).long() % rules.players
        noise, seats = self._uniform(63, count), self.xp.column(self.seats)
        luck = torch.randn((self.seats, count), device=self.xp.device)
        if self.game == "oh-hell":
            scores = luck * 0.55 * stake(rules) * given.pop("number") ** 0.5
            batch = OhHell.deal(
                self.xp, rules, noise, scores=scores.long() * (seats < rules.players), **given
            )
        else:
            spread = rules.target * (self._uniform(count) > 0.15)
            scores = ((0.2 + 0.5 * luck) * spread / 10).round().long() * 10
            scores = scores.clamp(10 - rules.target, rules.target + 200)
            scores = torch.where(
                rules.must_make & ~rules.tens_stop, scores, scores.clamp(max=rules.target - 10)
            )
            scores = torch.where(rules.players % 2 == 0, scores[seats[:, 0] % 2], scores)
            batch = FiveHundred.deal(self.xp, rules, noise, scores=scores * (seats < rules.players), **given)
        return batch, self._seating(which < RULE_SETS // 2, drills)

    def _seating(self, standard: Tensor, drills: float) -> dict[str, Tensor]:
        count, seats = len(standard), self.xp.column(self.seats)
        kind = torch.where(self._uniform(count) < 0.35, MIXED, SELF_PLAY)
        kind = torch.where(self._uniform(count) < drills, DRILL, kind)
        kind = torch.where(standard & (self._uniform(count) < 0.06), EXAM, kind)
        draw = self._uniform(self.seats, count)
        mixed = torch.where(draw < 0.5, LEARNER, torch.where(draw < 0.8, PAST, NOVICE))
        examined = seats == 0 if self.game == "oh-hell" else seats % 2 == 0
        styles = mixed * (kind == MIXED) + ASSIGNED * (kind == DRILL) + NOVICE * ((kind == EXAM) & ~examined)
        return {"kind": kind, "standard": standard, "styles": styles}
