"""The deals that `expert` imagines."""

import random
from collections import Counter
from itertools import combinations
from math import prod
from statistics import fmean

import numpy as np
import pytest

import upcard
from benchmarks.reading import line_up
from tests.support import EVERY_TABLE, after, playout, random_rules
from upcard.bots.expert import worlds
from upcard.bots.expert.opponent_model import OpponentModel, PolicyNoise, Style
from upcard.bots.expert.part import expertise
from upcard.bots.expert.sampling import draw
from upcard.bots.sim import replay
from upcard.bots.sim.bits import cards_in
from upcard.catalog import PRESETS


def imagined(view, count, seed=0):
    dealing = worlds.WorldSampler(view, replay.position(view), np.random.default_rng(seed)).worlds(
        count, 2 * count
    )
    while True:
        try:
            next(dealing)
        except StopIteration as done:
            return done.value.deals


def hands_in(deals):
    return [[cards_in(hand) for hand in world] for world in deals.hands.T.tolist()]


def share_holding(view, seat, card, count=400):
    return sum(card in hands[seat] for hands in hands_in(imagined(view, count))) / count


def replayed(game, view, hands, out_of_play):
    """What the seat would see if the reference rules took the same actions on these cards."""
    dealt = [[*hand, *(card for who, card in view.plays if who == seat)] for seat, hand in enumerate(hands)]
    extra, burials = out_of_play, iter(out_of_play)
    if view.game == "oh-hell":
        extra = [view.turned] if view.turned else []
    elif view.bidder == view.seat:
        extra, burials = view.kitty, iter(view.buried)
        dealt[view.seat] = [card for card in (*dealt[view.seat], *view.buried) if card not in extra]
    text = " | ".join(" ".join(cards) for cards in (*dealt, extra) if cards)
    other = upcard.new_game(view.game, dealer=view.dealer, deals=[text], **view.rules.values())
    for _, action in game.moves:
        other = other.apply(next(burials) if other.deal.phase == "burying" else action)
    return other.view(view.seat)


def check_worlds(name, options, seed, positions):
    rng = random.Random(seed)
    if name not in ("five-hundred", "australian-500", "american-500"):
        most = len(upcard.new_game(name, **options).rules.cards) // options["players"]
        options = options | {"schedule": (rng.choice([4, min(most, 13)]),), "no_trump_rounds": ()}
    games = list(playout(upcard.new_game(name, seed=seed, **options), rng, deals=1))[:-1]
    for game in rng.sample(games, min(positions, len(games))):
        view = game.view(game.turn)
        deals = imagined(view, 4)
        for world, hands in enumerate(hands_in(deals)):
            out_of_play = cards_in(int(deals.aside[world])) if view.game == "five-hundred" else []
            assert replayed(game, view, hands, out_of_play) == view


# Replaying a world needs to know the game. The conformance suite checks what it can without.
GAMES = ("oh-hell", "five-hundred")


@pytest.mark.parametrize(
    ("name", "players"), [t for t in EVERY_TABLE if PRESETS[t[0]].rules.game in GAMES][::2]
)
def test_worlds_agree_with_everything_the_seat_has_seen(name, players):
    check_worlds(name, {"players": players}, seed=players, positions=3)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(12))
def test_worlds_agree_under_any_house_rules(game, seed):
    check_worlds(*random_rules(seed, game), seed=seed, positions=3)


def test_undealt_cards_turn_up_in_every_hand():
    game = upcard.new_game("oh-hell", schedule=(2,), dealer=3, deals=["KD 3C | 4C 5C | 9H TH | AS 2H | 7S"])
    view = game.view(0)
    every_world = hands_in(imagined(view, 1000))
    for seat in (1, 2, 3):
        assert {card for hands in every_world for card in hands[seat]} == set(view.unseen())


def test_with_no_faith_in_anyone_every_deal_is_equally_likely(monkeypatch):
    """So the first guess only steers the drawing, and leaves no bias behind."""
    anything = PolicyNoise(temperature=1, epsilon=1)
    monkeypatch.setattr(
        expertise("oh-hell"), "opponents", OpponentModel((Style(1, anything, anything, near_miss=0),))
    )
    monkeypatch.setattr(worlds, "PROPOSAL_POWER", 0)
    deal = "AS 2H 3H | 4C 5C 6C | 9H TH JH | KD 3C 2D | 7S"
    view = after(upcard.new_game("oh-hell", schedule=(3,), dealer=3, deals=[deal]), "3 0 0").view(3)
    trumps = Counter(
        seat
        for hands in hands_in(imagined(view, 3000))
        for seat in range(3)
        for card in hands[seat]
        if "S" in card
    )
    assert [trumps[seat] / 3000 for seat in range(3)] == pytest.approx([0.75] * 3, abs=0.1)


def test_a_hand_is_drawn_in_proportion_to_its_chances():
    chances, worlds = [0.9, 0.5, 0.2, 0.0, 0.4], 20_000
    hands, fits = draw(np.random.default_rng(0), np.arange(5), np.tile(np.c_[chances], worlds), 2)
    exact = {
        sum(1 << card for card in pair): prod(p if card in pair else 1 - p for card, p in enumerate(chances))
        for pair in combinations(range(5), 2)
    }
    assert fits == pytest.approx(sum(exact.values()))
    for hand, chance in exact.items():
        assert (hands == hand).mean() == pytest.approx(chance / fits[0], abs=0.01)


def readings_of_casual(name):
    """A third of the way through each of many deals, since the readings within one deal are much alike."""
    rng, casual = random.Random(0), upcard.bot("casual")
    for seed in range(50):
        game = upcard.new_game(name, seed=seed)
        while not game.results and len(game.deal.play.tricks) < game.rules.deal_size(0)[0] // 3:
            game = game.apply(casual.choose(game.view(game.turn)))
        if not game.results:
            yield from (each.learned() for seat in range(4) for each in line_up(game, seat, rng))


def test_players_unlike_the_network_are_read_and_not_misread():
    """Each game's figure has a standard error of up to 0.1, and their mean one of 0.035."""
    learned = {game: fmean(readings_of_casual(game)) for game in GAMES}
    assert fmean(learned.values()) > 0.2
    assert min(learned.values()) > -0.2, learned
