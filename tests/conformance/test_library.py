"""What bot writers use, in every game."""

import inspect

import upcard
from upcard.ask.story import Story
from upcard.core.game import start


def test_random_plays_legally_and_repeats_itself(preset):
    game = start(preset.rules, seed=1)
    while not game.results:
        view = game.view(game.turn)
        action = upcard.bot("random", seed=5).choose(view)
        assert action in view.legal_actions()
        assert action == upcard.bot("random", seed=5).choose(view)
        game = game.apply(action)


def test_no_house_rule_has_the_name_of_an_argument_or_of_a_field_in_a_link(listing):
    arguments = [*inspect.signature(upcard.match).parameters, *inspect.signature(upcard.position).parameters]
    assert not set(listing.standard.options()) & {*arguments, *inspect.signature(Story).parameters}


def test_a_match_counts_the_better_score_as_above_zero(listing):
    rules = listing.standard
    result = upcard.match(rules.game, "casual", "random", games=12, jobs=1, **listing.daily.options)
    assert result.points.mean > 0
    assert result.wins.mean > result.even_wins
