"""What a call promises is declared once, and holds for every level."""

import random

import numpy as np
import pytest

import upcard
from tests.support import playout, random_rules
from upcard.bots.conventions import sound_actions
from upcard.bots.net import inference
from upcard.bots.sim import replay


def calls_to_make(game, tables=24):
    """Views from the bidding, under random rules and from scores near the end."""
    for seed in range(tables):
        rng, (name, options) = random.Random(seed), random_rules(seed, game) if seed % 3 else (game, {})
        rules = upcard.new_game(name, **options).rules
        totals = [0 if rules.length else rng.randrange(getattr(rules, "target", 1)) for _ in rules.teams]
        scores = [totals[seat % len(totals)] for seat in range(rules.players)]
        for position in playout(upcard.new_game(name, seed=seed, scores=scores, **options), rng, deals=1):
            if position.turn is None or position.deal.phase == "playing":
                break
            if position.deal.step.kind == "call":
                yield position.view(position.turn)


@pytest.mark.needs("net")
def test_the_networks_may_think_of_just_the_sound_calls_or_of_one_that_custom_demands(listing):
    narrowed = seen = 0
    for view in calls_to_make(listing.standard.game):
        if not inference.covered(view) or view.phase == "calling":
            continue
        position = replay.position(view)
        slots = np.flatnonzero(inference.encode(position).action_mask())
        actions = inference.encode(position.copies(len(slots))).action(slots)
        thought_of = {position.written(view, int(action)) for action in actions}
        assert thought_of and thought_of <= set(sound_actions(view))
        seen += 1
        if thought_of != set(sound_actions(view)):
            narrowed += 1
            assert thought_of == {"pass"} or "pass" not in thought_of
    assert narrowed <= seen / 4


def test_casual_makes_only_sound_calls(listing):
    for view in calls_to_make(listing.standard.game):
        assert upcard.bot("casual").choose(view) in sound_actions(view)
