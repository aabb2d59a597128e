"""Every game of the catalog is played on the page, by a player who knows none of them."""

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import SIZES
from tests.browser.layout import at_sizes
from tests.browser.positions import show
from tests.browser.saves import played, saved_game
from upcard.catalog import GAMES, PRESETS


def expect_scores(place, scores):
    for score in scores:
        expect(place).to_contain_text(str(score).replace("-", "\N{MINUS SIGN}"))


def first_deal_with_tricks(name):
    """A new game whose first deal is played out, though the player passes whenever that is allowed."""
    bot = upcard.bot("casual")
    for seed in range(100):
        start = game = upcard.new_game(name, seed=seed, dealer=0)
        while not game.results:
            passes = game.turn == 0 and "pass" in game.legal_actions()
            game = game.apply("pass" if passes else bot.choose(game.view(game.turn)))
        if game.results[0].tricks:
            return start
    raise LookupError(f"Every deal of {name} is thrown in.")


def test_a_deal_of_every_game_is_played_and_fits_the_screen(phone):
    for name in GAMES:
        show(phone, first_deal_with_tricks(name))
        player.wait(phone)
        assert at_sizes(phone, name, SIZES) == []
        player.click_until(phone, player.GO_ON)
        assert at_sizes(phone, f"{name}'s summary", SIZES[:1]) == []

        [result] = saved_game(phone, name).results
        assert result.tricks
        expect_scores(phone.locator("[data-summary]"), result.scores)
        player.step(phone)
        phone.get_by_role("button", name="Score sheet").click()
        expect_scores(phone.get_by_role("dialog").get_by_role("table"), result.scores)


def test_every_preset_comes_to_its_result(phone):
    for name, preset in PRESETS.items():
        ended = played(upcard.new_game(name, seed=1, players=preset.players[-1]), lambda game: game.winners)
        last_choice = max(at for at, move in enumerate(ended.moves) if move.seat == 0)
        show(phone, ended.rewind(last_choice))
        player.click_until(phone, player.RESULT)
        expect_scores(phone.locator(player.RESULT), saved_game(phone, preset.rules.game).scores)
