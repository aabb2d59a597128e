"""Prints, for a deal of every preset, a digest of what the simulator and the encoder make of it."""

import json
from hashlib import sha256

import upcard
from upcard.bots.expert import ExpertBot
from upcard.bots.expert.search import Effort
from upcard.bots.net import inference
from upcard.bots.sim import replay
from upcard.catalog import PRESETS

casual, expert, digests = upcard.bot("casual"), ExpertBot(effort=Effort((1,), 0.0)), {}
for name in PRESETS:
    game, digest, phases = upcard.new_game(name, seed=1), sha256(), set()
    while not game.results:
        view = game.view(game.turn)
        if inference.covered(view):
            encoder = inference.encode(replay.position(view))
            digest.update(repr((encoder.features.words().tolist(), encoder.action_mask().tolist())).encode())
        # Its choice may differ with the rounding of floats, but it must come to one.
        if view.phase not in phases and len(view.legal) > 1:
            assert expert.choose(view) in view.legal
            phases.add(view.phase)
        game = game.apply(casual.choose(view))
    digests[name] = digest.hexdigest()
print(json.dumps(digests))
