"""Hearts, move for move against an independent implementation."""

import random

import pyspiel
import pytest

import upcard

PACK = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]
DIRECTIONS = ("hold", "left", "across", "right")
THEIR_NAMES = {"queen_breaks_hearts": "qs_breaks_hearts", "jack_of_diamonds": "jd_bonus"}
HOUSE_RULES = [{}, {"queen_breaks_hearts": True}, {"jack_of_diamonds": True}, {"first_trick_points": True}]


def deal_in_both(options, rng):
    theirs = {their_name: name in options for name, their_name in THEIR_NAMES.items()}
    theirs["no_pts_on_first_trick"] = "first_trick_points" not in options
    state = pyspiel.load_game("hearts", theirs).new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    direction, *dealt = state.history()
    deal = " | ".join(" ".join(PACK[card] for card in dealt[seat::4]) for seat in range(4))
    passing = DIRECTIONS[direction]
    return state, upcard.new_game("hearts", dealer=3, deals=[deal], passing=passing, deal_limit=1, **options)


def check_a_deal(options, rng):
    state, game = deal_in_both(options, rng)
    while not state.is_terminal():
        assert game.turn == state.current_player()
        assert set(game.legal_actions()) == {PACK[action] for action in state.legal_actions()}
        action = rng.choice(state.legal_actions())
        state.apply_action(action)
        game = game.apply(PACK[action])
    assert game.turn is None
    assert [26 - score for score in game.scores] == state.returns()
    return game


@pytest.mark.parametrize("options", HOUSE_RULES, ids=lambda options: "".join(options) or "standard")
def test_the_same_turns_legal_actions_and_scores(options):
    rng = random.Random(str(options))
    for _ in range(50 if options else 200):
        check_a_deal(options, rng)
