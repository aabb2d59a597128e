"""Euchre, move for move against an independent implementation.

OpenSpiel asks for the dealer's discard first and "alone?" afterwards, and can't bury the turned card. It asks
the defenders in another order, and even when the maker has a partner.
"""

import random

import pyspiel
import pytest

import upcard

ACTIONS = [*(rank + suit for rank in "9TJQKA" for suit in "CDHS"), "pass", *"CDHS", "alone", "partner"]
CASUAL = upcard.bot("casual")


def dealt(stick, defend, rng):
    """The same cards in both."""
    options = {"stick_the_dealer": stick, "allow_lone_defender": defend}
    state = pyspiel.load_game("euchre", options).new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    dealer, *cards, turned = state.history()
    hands = [" ".join(ACTIONS[card] for card in cards[(seat - dealer) % 4 :: 4]) for seat in range(4)]
    deal = " | ".join([*hands, ACTIONS[turned]])
    setup = {"stick_the_dealer": stick, "defend_alone": defend, "deal_limit": 1}
    return state, upcard.new_game("euchre", dealer=dealer, deals=[deal], **setup)


def legal(state):
    return [ACTIONS[action] for action in state.legal_actions()]


def take(state, action):
    state.apply_action(ACTIONS.index(action))
    return action


def bidding(state, game, rng):
    """Returns the game once trumps are made or the hand is thrown in."""
    while game.deal.phase == "bidding":
        calls = legal(state)
        assert game.turn == state.current_player()
        assert set(game.legal_actions()) == {*calls, *(f"{call}:alone" for call in calls if call != "pass")}
        call = take(state, "pass" if "pass" in calls and rng.random() < 0.7 else rng.choice(calls))
        if call == "pass":
            game = game.apply(call)
            continue
        discards = [] if "alone" in legal(state) else legal(state)
        discard = take(state, rng.choice(discards)) if discards else None
        maker = state.current_player()
        assert game.turn == maker
        alone = take(state, rng.choice(legal(state))) == "alone"
        game = game.apply(f"{call}:alone" if alone else call)
        lone_defender = rng.choice([None, (maker + 1) % 4, (maker + 3) % 4]) if alone else None
        while "alone" in legal(state):
            take(state, "alone" if state.current_player() == lone_defender else "partner")
        while game.deal.phase == "defending":
            game = game.apply("alone" if game.turn == lone_defender else "pass")
        view = game.view(game.turn)
        assert (view.phase == "burying") == (bool(discards) and view.dealer not in view.sitting_out)
        if view.phase == "burying":
            assert set(view.legal) == {*discards, view.turned}
            game = game.apply(discard)
    return game


def check_deals(stick, defend, deals):
    """Returns their results."""
    rng, results = random.Random(f"{stick} {defend}"), []
    for _ in range(deals):
        state, game = dealt(stick, defend, rng)
        game = bidding(state, game, rng)
        while not state.is_terminal():
            assert (game.turn, set(game.legal_actions())) == (state.current_player(), set(legal(state)))
            # Makers who play well, against defenders who don't, bring up marches.
            view = game.view(game.turn)
            careful = view.making and rng.random() < 0.8
            game = game.apply(take(state, CASUAL.choose(view) if careful else rng.choice(view.legal)))
        assert game.turn is None
        assert [game.scores[seat] - game.scores[seat - 1] for seat in range(4)] == state.returns()
        results += game.results
    return results


@pytest.mark.parametrize("stick", [True, False])
@pytest.mark.parametrize("defend", [True, False])
def test_the_same_turns_legal_actions_and_scores(stick, defend):
    results = check_deals(stick, defend, 250)
    assert {max(result.points) for result in results} >= ({1, 2, 4} if stick else {0, 1, 2, 4})
