import json

import pytest
from pydantic import TypeAdapter

import upcard
from tests.server.guests import Guest, dealt, play
from tests.support import five_hundred
from upcard.catalog import PRESETS
from upcard.core.cards import CARDS
from upcard.server.visitor import encode
from upcard.table.messages import Player, Refusal, Update
from upcard.table.table import Table
from upcard.table.wire import to_json
from upcard.words import english, msg


@pytest.mark.parametrize("preset", PRESETS)
def test_an_update_is_written_as_its_types_declare(preset):
    game, bot, declared = upcard.new_game(preset, seed=1), upcard.bot("casual"), TypeAdapter(Update)
    table = Table.start(game, [Player(name=f"Þóra {seat}", bot=None) for seat in range(game.rules.players)])
    updates = [table.opening(0)]
    while (seat := table.game.turn) is not None and len(table.game.results) < 3:
        updates += table.play_for(seat, bot.choose(table.game.view(seat))).values()
    for update in updates:
        assert json.loads(encode(update)) == declared.dump_python(update, mode="json")


def test_a_messages_values_are_written_as_the_worker_writes_them():
    card = CARDS["QH"]
    refusal = Refusal(why=msg("a", b=card, c=(card, 1), d=[msg("e", f=True)], g=None, h=0.5, i=10**30))
    assert encode(refusal) == to_json(refusal)


def test_nothing_is_put_in_english_on_the_way_to_a_socket(server, monkeypatch):
    rendered = []
    monkeypatch.setattr(english, "render", lambda message: rendered.append(message) or "")
    ann, _ = guests = dealt(server, 2, schedule=[2])
    ann.do("guide")
    ann.do("describe-rules", preset="oh-hell", options={"players": 9})
    ann.refused("act", revision=ann.revision, actions=["AS"])
    ann.refused("deal")
    Guest(server, "0" * 32)
    play(guests)
    assert rendered == []


def test_cards_may_be_keys():
    game = five_hundred("JK 5S 6S 7S 5C 6C 7C 4D 5D 4H")
    for call in ("open-misere", "pass", "pass", "pass"):
        game = game.apply(call)
    table = Table.start(game, [Player(name=name, bot=None) for name in "ABCD"])
    [frame] = json.loads(encode(table.sync(0)))["frames"]
    assert "JK" in frame["scene"]["decision"]["warn_if_kept"]
