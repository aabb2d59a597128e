"""Finished games that crowd a summary, a result and a score sheet."""

import upcard
from tests.browser import player
from tests.browser.positions import show
from tests.browser.saves import played
from upcard.table.notes import BOT_NAMES, solo_players
from upcard.table.table import Table

LONG_NAMES = dict(
    zip(
        BOT_NAMES,
        ("Maximiliana Wolfeschlege", "Bartholomew Featherstone", "WWWWWWWWWWWWWWWWWWWWWWWW", "Grandmother"),
        strict=False,
    )
)

# Each has a preset, its options, and new names for the computer players.
CASES = {
    "two": ("oh-hell", {"players": 2, "schedule": (2, 1)}, {}),
    "three": ("five-hundred", {"players": 3, "deal_limit": 2, "scores": (-1020, 480, -990)}, LONG_NAMES),
    "partners": ("spades", {"deal_limit": 3, "scores": (-1329, 459) * 2}, LONG_NAMES),
    "sums": ("cutthroat-spades", {"players": 4, "deal_limit": 2, "scores": (-1029, 9, 1208, 19)}, {}),
    "honours": ("english-whist", {}, {}),
    "hearts": ("hearts", {"scores": (80, 90, 60, 70)}, {}),
    "five": ("five-hundred", {"players": 5, "deal_limit": 3, "scores": (-1020, 0, 1020, 40, -1020)}, {}),
    "six": ("five-hundred", {"players": 6, "deal_limit": 2, "scores": (-1020, 460) * 3}, LONG_NAMES),
    "seven": ("oh-hell", {"players": 7}, {}),
    "seven-long": (
        "oh-hell",
        {"players": 7, "schedule": (2, 1), "scores": (-1020, *range(994, 1000))},
        LONG_NAMES,
    ),
}


def show_last_summary(page, name):
    preset, options, renamed = CASES[name]
    ended = played(upcard.new_game(preset, seed=1, **options), lambda game: game.winners)
    last_choice = max(at for at, move in enumerate(ended.moves) if move.seat == 0)
    players = solo_players("You", ["casual"] * (len(ended.scores) - 1), renamed)
    show(page, Table.start(ended.rewind(last_choice), players).record())
    while (selector := player.wait(page)) != player.GO_ON:
        page.evaluate("selector => document.querySelector(selector).click()", selector)
