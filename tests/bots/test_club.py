"""How `club` errs, and how it never does, whatever the weights."""

import random
from functools import cache

import pytest

import upcard
from tests.support import playout
from upcard.bots import club
from upcard.bots.expert.candidates import candidate_for, candidates
from upcard.bots.sim import replay
from upcard.catalog import GAMES


@cache
def views(game):
    """The choices of two deals."""
    rng = random.Random(game)
    games = [each for seed in range(2) for each in playout(upcard.new_game(game, seed=seed), rng, deals=1)]
    return [each.view(each.turn) for each in games if len(each.legal_actions()) > 1]


def weighed(view, level):
    """The level's choice, and what the small network thinks of it with every card counted."""
    found = candidates(view, replay.position(view), "small", every_action=False)
    return candidate_for(view, found, upcard.bot(level).choose(view))


def single_choices(game):
    return [view for view in views(game) if view.step.kind != "cards"]


@pytest.mark.parametrize("game", GAMES)
def test_it_errs_but_never_plainly_and_keeps_every_promise(game):
    chosen = [weighed(view, "club") for view in single_choices(game)]
    assert all(choice.allowed for choice in chosen)
    assert -club.BLUNDER_MARGIN - 1e-3 <= min(choice.logit for choice in chosen) < 0


@pytest.mark.parametrize("game", GAMES)
def test_with_a_perfect_memory_it_takes_the_rule_of_thumb_just_where_that_is_close(game, monkeypatch):
    monkeypatch.setattr(club, "forgotten", lambda view, seed: set())
    for view in single_choices(game):
        usual = weighed(view, "casual")
        expected = usual if usual.logit > -club.CASUAL_BONUS else weighed(view, "strong")
        assert upcard.bot("club").choose(view) in expected.alike


def test_losing_count_changes_some_of_its_choices(monkeypatch):
    late = [view for game in GAMES for view in views(game) if len(view.tricks) > 3]
    forgetful = [upcard.bot("club").choose(view) for view in late]
    monkeypatch.setattr(club, "forgotten", lambda view, seed: set())
    assert forgetful != [upcard.bot("club").choose(view) for view in late]


def test_it_forgets_only_low_cards_of_earlier_tricks_and_they_stay_forgotten():
    game, lost = upcard.new_game("whist", seed=3), set()
    while not game.results:
        view = game.view(0)
        before, lost = lost, club.forgotten(view, 0)
        assert before <= lost <= {card for trick in view.tricks[:-1] for _, card in trick.plays}
        game = game.apply(game.legal_actions()[0])
    assert lost
    assert not any(card.rank in "JQKA" for card in lost)
