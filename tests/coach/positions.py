"""Positions from seeded games under many rules, with enough wild moves to reach the odd corners."""

import random

import upcard

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]

TABLES = [
    ("oh-hell", {"schedule": (7, 5, 3, 2, 1)}),
    ("oh-hell", {"schedule": (4, 1, 1), "forehead": True, "players": 3, "break_trumps": True}),
    ("romanian-whist", {"schedule": (8, 4, 2)}),
    ("plump", {"schedule": (6, 3, 1), "forehead": True}),
    ("boerenbridge", {"schedule": (5, 3), "players": 6}),
    ("five-hundred", {"scores": (380, 420, 380, 420)}),
    ("five-hundred", {"all_pass": "no-trumps", "raising": True}),
    ("australian-500", {}),
    ("american-500", {"scores": (450, 450, 450, 450)}),
    ("five-hundred", {"players": 3, "misere": "any-time"}),
    ("five-hundred", {"players": 5}),
    ("five-hundred", {"players": 6}),
]


def positions(preset, options, seed, deals=5):
    """The game before each action of its first deals."""
    game, bot, dice = upcard.new_game(preset, seed=seed, **options), upcard.bot("casual"), random.Random(seed)
    while game.turn is not None and len(game.results) < deals:
        yield game
        legal = game.legal_actions()
        bare = [action for action in legal if "misere" in action or action == "7NT"]
        if bare and dice.random() < 0.2:
            game = game.apply(dice.choice(bare))
        elif dice.random() < 0.2 and may_go_wild(game.deal):
            game = game.apply(dice.choice(legal))
        else:
            game = game.apply(bot.choose(game.view(game.turn)))


def may_go_wild(deal):
    """A wild call or misère card would end most deals before they had begun."""
    return deal.rules.game == "oh-hell" or (deal.phase == "playing" and not deal.misere)


def finished(preset, seed=1, **options):
    game, bot = upcard.new_game(preset, seed=seed, **options), upcard.bot("casual")
    while game.turn is not None:
        game = game.apply(bot.choose(game.view(game.turn)))
    return game
