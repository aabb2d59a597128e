import json
import random

import pytest
from pydantic import TypeAdapter

import upcard
from upcard.catalog import PRESETS
from upcard.server.visitor import encode
from upcard.table.messages import Player, Update
from upcard.table.table import Table


@pytest.mark.parametrize("preset", PRESETS)
def test_an_update_is_written_as_its_types_declare(preset):
    game, rng, declared = upcard.new_game(preset, seed=1), random.Random(1), TypeAdapter(Update)
    table = Table.start(game, [Player(name=f"Þóra {seat}", bot=None) for seat in range(game.rules.players)])
    updates = [table.opening(0)]
    while not table.game.results:
        updates += table.play_for(table.game.turn, rng.choice(table.game.legal_actions())).values()
    for update in updates:
        assert json.loads(encode(update)) == declared.dump_python(update, mode="json")
