import random

import pytest

import upcard
from upcard import catalog
from upcard.table.messages import Player
from upcard.table.recap import recap
from upcard.table.table import Table


def take_a_step(table, seat, rng):
    deal, actions = table.game.deal.ahead_to(seat), []
    for _ in range(deal.step.remaining):
        actions.append(rng.choice(deal.legal))
        deal = deal.apply(actions[-1])
    return table.play_for(seat, *actions)


@pytest.mark.parametrize("name", catalog.GAMES)
def test_a_recap_ends_in_the_present_with_every_summary_and_hands_as_dealt(name):
    game, rng = upcard.new_game(name, seed=3), random.Random(3)
    table = Table.start(game, [Player(name=f"P{seat}") for seat in range(game.rules.players)]).among_friends()
    scores_missed = 0
    while table.game.deal.number < 2 and not table.game.winners:
        seat = rng.choice(table.waiting_for())
        chose = seat == 1 and len(table.game.deal.ahead_to(seat).legal) > 1
        # A step that all take at once may set others' early choices going.
        is_latest = chose and not table.notes.sealed
        live = take_a_step(table, seat, rng)[1].frames
        scores_missed = 0 if chose else scores_missed + sum(frame.event.kind == "score" for frame in live)
        update, present = recap(table, 1), table.sync(1)
        *past, last = update.frames
        assert (update.revision, update.about, update.sheet) == (table.revision, present.about, present.sheet)
        assert last.scene.winners if table.game.winners else last == present.frames[0]
        assert not (is_latest and past) and not any(frame.scene.decision for frame in past)
        assert sum(frame.event.kind == "score" for frame in update.frames) == scores_missed
        for frame in update.frames:
            # These are the hands that a page keeps for its check of the shuffle.
            if (frame.event.kind == "deal" or frame.scene.as_dealt) and frame.scene.hand:
                dealt = (*table.game.past_deals, table.game.deal)[frame.scene.deal].dealt.hands[1]
                assert {held.card for held in frame.scene.hand} == set(dealt)
