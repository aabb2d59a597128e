"""Every game can be played by several people on one device, and none of them is shown another's cards."""

import json
import random

import upcard
from tests.server.leaks import by_its_views, cards_in
from tests.table.device import Device, people_at
from upcard.table.wire import to_json


def tables(preset):
    """People in every seat of the smallest table, and two among bots at the usual and the largest."""
    yield preset.players[0], range(preset.players[0])
    yield preset.rules.players, (0, preset.rules.players // 2)
    yield preset.players[-1], (0, 1)


def played_a_deal(game):
    return any(result.tricks for result in game.results) and (game.winners or len(game.deal.moves) > 3)


def test_each_person_sees_every_card_played_and_none_that_is_hidden(preset):
    for seed, (players, people) in enumerate(tables(preset)):
        rng = random.Random(seed)
        device = Device(people_at(upcard.new_game(preset.name, seed=seed, players=players), people))
        while not played_a_deal(device.game):
            device.step(rng)
        deals = (*device.game.past_deals, device.game.deal)

        for readers, frame in device.seen:
            drawn = json.loads(to_json(frame))
            for seat in readers:
                known = by_its_views(deals[frame.scene.deal], seat, drawn["scene"])
                assert cards_in(drawn) <= known, (seat, frame.event)

        for seat in people:
            watched = [frame for readers, frame in device.seen if seat in readers]
            cards = []
            for frame in watched:
                if frame.event.kind == "deal":
                    cards = []
                elif frame.event.kind == "play":
                    cards.append(frame.event.action)
                if frame.scene.decision:
                    so_far = [card for _, card in deals[frame.scene.deal].view(seat).plays]
                    tricks = sum(place.taken for place in frame.scene.seats)
                    assert cards == so_far[: len(cards)]
                    assert len(cards) >= tricks * sum(not place.sitting_out for place in frame.scene.seats)
                    assert not frame.scene.trick or cards[-1] == frame.scene.trick.plays[-1].card
