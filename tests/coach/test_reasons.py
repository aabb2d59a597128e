import random
from itertools import chain, count

import pytest

import upcard
from tests.coach.claims import CLAIMS, verify
from tests.coach.positions import NAMES, TABLES, oh_hell_choice, play, positions
from tests.coach.truth import Truth
from upcard.coach.reasons import drawbacks, reasons


def some_moves(game, dice):
    legal = game.legal_actions()
    if game.deal.phase != "burying":
        return [(action,) for action in {*dice.sample(legal, min(3, len(legal))), legal[0], legal[-1]}]
    left = len(legal) - 10
    return [legal[:left], legal[-left:], tuple(dice.sample(legal, left))]


def claims_made(game, moves, dice):
    view, made = game.view(game.turn), set()
    for move in moves:
        better = dice.choice([other for other in moves if set(other) != set(move)])
        for said in (*reasons(view, move, NAMES), *drawbacks(view, move, better, NAMES)):
            made |= verify(said, Truth(game.deal, move, better))
    return made


def rare_positions():
    deals = ["AS KH 4H | JH 3D KD | 4S 2H 4D | 3H 6D 7D | 8S"]
    for bid in "13":
        game = upcard.new_game(schedule=(3,), dealer=0, deals=deals)
        yield play(game, f"1 1 2 {bid} JH 2H 3H")
    game = upcard.new_game(schedule=(2,), dealer=0, deals=["3S AC | JH 3D | 2H 4D | 3H 6D | 8S"])
    yield play(game, "1 1 0 1 JH 2H 3H")
    games = (upcard.new_game("australian-500", seed=seed, dealer=3) for seed in count())
    game = next(game for game in games if "JK" in game.view(0).hand)
    game = play(game, "7NT pass pass pass")
    yield play(game, " ".join(game.legal_actions()[:3]))


def test_every_reason_is_true_of_the_real_cards_and_every_kind_turns_up():
    dice, made = random.Random(0), set()
    played = (game for seed in range(3) for table in TABLES for game in positions(*table, seed))
    for game in chain(played, rare_positions()):
        if len(game.legal_actions()) > 1:
            made |= claims_made(game, sorted(some_moves(game, dice)), dice)
    assert made == set(CLAIMS)


def test_a_player_who_has_their_bid_is_told_to_throw_the_highest_loser():
    view = oh_hell_choice().view(0)
    assert (
        next(reasons(view, ("9H",), NAMES))
        == "You want no tricks; this is your highest card that still loses."
    )
    assert next(drawbacks(view, ("QH",), ("9H",), NAMES)) == "The queen of hearts is sure to win the trick."
    assert not list(reasons(view, ("QH",), NAMES))


def test_a_false_sentence_fails_its_check():
    game = oh_hell_choice()
    with pytest.raises(AssertionError, match="is false"):
        verify("This is sure to win the trick.", Truth(game.deal, ("9H",)))
    with pytest.raises(AssertionError, match="Nothing checks"):
        verify("You want no tricks; this is lucky.", Truth(game.deal, ("9H",)))
