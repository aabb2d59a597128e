import re

import pytest

import upcard
from tests.coach.positions import TABLES, finished, positions
from upcard.core.cards import CARDS

BY_NAME = {card.name: card for card in CARDS.values()}


def faces(drawn):
    return {BY_NAME[name] for name in re.findall(r'title="([^"]+)"', drawn._repr_html_())}


@pytest.mark.parametrize(("preset", "options"), TABLES)
def test_a_view_draws_its_hand_and_a_game_only_what_every_seat_sees(preset, options):
    for game in positions(preset, options, seed=3, deals=2):
        views = [game.view(seat) for seat in range(len(game.scores))]
        named = {getattr(views[0], "called", None)}
        for view in views:
            assert set(view.hand) <= faces(view)
            assert not faces(view) & set(view.unseen()) - named
            assert not faces(game) & set(view.unseen()) - named
        if trick := views[0].trick:
            assert {card for _, card in trick.plays} <= faces(game)


def test_a_sealed_bid_is_drawn_only_for_its_bidder():
    game = upcard.new_game("boerenbridge", seed=1, dealer=3, schedule=(8,)).apply(7)
    assert ">7</td>" in game.view(0)._repr_html_()
    for drawn in (game, game.view(1)):
        assert ">7</td>" not in drawn._repr_html_()
        assert ">?</td>" in drawn._repr_html_()


def test_a_finished_game_names_its_winners():
    game = finished("five-hundred")
    assert "Won by seat {} and {}".format(*game.winners) in game._repr_html_()
