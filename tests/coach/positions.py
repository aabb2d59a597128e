"""Positions from seeded games under many rules, with enough wild moves to reach the odd corners."""

import random
from functools import reduce

import upcard

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]

TABLES = [
    ("oh-hell", {"schedule": (7, 5, 3, 2, 1)}),
    ("oh-hell", {"schedule": (4, 1, 1), "forehead": True, "players": 3, "break_trumps": True}),
    ("romanian-whist", {"schedule": (8, 4, 2)}),
    ("plump", {"schedule": (6, 3, 1), "forehead": True}),
    ("boerenbridge", {"schedule": (5, 3), "players": 6}),
    ("oh-hell", {"schedule": (6,), "made_bid": "squared", "missed_bid": "rising"}),
    ("oh-hell", {"schedule": (5,), "missed_bid": "bonus-plus-bid", "going_over": "tricks-taken"}),
    ("oh-hell", {"schedule": (4,), "missed_bid": "bonus-plus-bid", "going_over": 20}),
    ("five-hundred", {"scores": (380, 420, 380, 420)}),
    ("five-hundred", {"all_pass": "no-trumps", "raising": True}),
    ("australian-500", {}),
    ("american-500", {"scores": (450, 450, 450, 450)}),
    ("five-hundred", {"players": 3, "misere": "any-time"}),
    ("five-hundred", {"joker_lead": "last-trick", "open_misere_rank": "highest", "deal_limit": 2}),
    ("five-hundred", {"players": 5}),
    ("five-hundred", {"players": 6}),
]


def positions(preset, options, seed, deals=5):
    """The game before each action of its first deals."""
    game, bot, rng = upcard.new_game(preset, seed=seed, **options), upcard.bot("casual"), random.Random(seed)
    while game.turn is not None and len(game.results) < deals:
        yield game
        legal = game.legal_actions()
        bare = [action for action in legal if "misere" in action or action == "7NT"]
        if bare and rng.random() < 0.2:
            game = game.apply(rng.choice(bare))
        elif rng.random() < 0.2 and may_go_wild(game.deal):
            game = game.apply(legal[0] if game.rules.game == "spades" else rng.choice(legal))
        else:
            game = game.apply(bot.choose(game.view(game.turn)))


def may_go_wild(deal):
    """A wild call or misère card would end most deals before they had begun."""
    return deal.rules.game != "five-hundred" or (deal.phase == "playing" and not deal.misere)


def finished(preset, seed=1, **options):
    return played_out(upcard.new_game(preset, seed=seed, **options))


def played_out(game):
    bot = upcard.bot("casual")
    while game.turn is not None:
        game = game.apply(bot.choose(game.view(game.turn)))
    return game


def play(game, actions):
    return reduce(upcard.Game.apply, actions.split(), game)


def oh_hell_choice(**options):
    """Seat 0 bid none and is last to the jack of hearts, with the queen, the nine and the four."""
    deal = "4H 9H QH | JH 3D KD | 4S 2H 4D | 3H 6D 7D | 8C"
    return play(
        upcard.new_game(seed=1, dealer=0, deals=[deal], **{"schedule": (3,)} | options), "1 1 0 0 JH 2H 3H"
    )


def oh_hell_thrown_away(**options):
    """It takes that trick with the queen, misses its bid, and loses the game."""
    return played_out(oh_hell_choice(**options).apply("QH"))


def five_hundred_choice():
    """Seat 0 is in a safe misère on -300, and last to the six of hearts with the four, five and seven."""
    deal = (
        "5S 6S 7S 5C 6C 7C 4D 4H 5H 7H | 8S 9S 8C 9C KD AD 6H 8H 9H TH | TS JS TC JC 9D TD JH QH KH AH"
        " | QS KS QC KC 5D 6D 7D 8D JD QD | AS AC JK"
    )
    game = upcard.new_game("five-hundred", seed=1, dealer=2, scores=(-300, 0, -300, 0), deals=[deal])
    return play(game, "7D misere pass pass pass AS AC JK 4D AD QD 6H KS")


def five_hundred_thrown_away():
    return five_hundred_choice().apply("7H")
