"""Freshly dealt batches for the tests."""

import numpy as np

import upcard
from upcard.bots.sim import views
from upcard.bots.sim.five_hundred import ENDLESS, FiveHundred
from upcard.bots.sim.oh_hell import TURNED, OhHell


def fresh_deals(preset, deals, **options):
    rules = upcard.new_game(preset, **options).rules
    noise = np.random.default_rng(0).random((63, deals), dtype=np.float32)
    nothing = np.zeros(deals, dtype=np.int64)
    table = {"dealer": nothing, "scores": np.zeros((rules.players, deals), dtype=np.int64)}
    if rules.game == "five-hundred":
        return FiveHundred.deal(views.rules_of(rules), noise, deals_left=nothing + ENDLESS, **table)
    sizes = 1 + np.arange(deals, dtype=np.int64) % 7
    table |= {"size": sizes, "trump": nothing + TURNED, "deals_left": nothing + 5}
    return OhHell.deal(views.rules_of(rules), noise, **table)
