"""Oh Hell, move for move against an independent implementation."""

import random

import pyspiel
import pytest

import upcard

PACK = [rank + suit for rank in "23456789TJQKA" for suit in "CDSH"]


def written(action):
    return PACK[action] if action < len(PACK) else str(action - len(PACK))


def deal_in_openspiel(players, cards, rng):
    """A state ready for the first bid, with its dealer and its cards as a set position."""
    state = pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": cards}).new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    _, dealer, *dealt, turned = state.history()
    hands = [" ".join(map(written, dealt[seat::players])) for seat in range(players)]
    return state, dealer, " | ".join([*hands, written(turned)])


@pytest.mark.parametrize("players", range(3, 8))
def test_the_same_turns_legal_actions_and_scores(players):
    rng = random.Random(players)
    for cards in [*range(1, min(13, 51 // players) + 1)] * 8:
        state, dealer, deal = deal_in_openspiel(players, cards, rng)
        game = upcard.new_game("oh-hell", players=players, schedule=(cards,), dealer=dealer, deals=[deal])
        while not state.is_terminal():
            assert game.turn == state.current_player()
            assert set(game.legal_actions()) == set(map(written, state.legal_actions()))
            action = rng.choice(state.legal_actions())
            state.apply_action(action)
            game = game.apply(written(action))
        assert game.turn is None
        assert list(game.scores) == state.returns()
