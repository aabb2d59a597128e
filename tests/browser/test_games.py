"""Short games, played from start to end through the page."""

import re

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import DESKTOP, GAMES
from tests.browser.saves import finished_games, open_game, played, saved_game, wait_until_filed
from tests.browser.screens import NARROW, faults, radio, unfold
from upcard.table.notes import BOT_NAMES

MISERE = (
    "5S 6S 5C 6C 4D 5D 6D 4H 5H 6H | 7S 8S 7C 8C 9C TD JD TH JH QH | "
    "JK AS KS QS JS JC TS AC 9D 9H | 9S TC QC KC QD KD 8D 8H KH AH | 7D 7H AD"
)


def reload_mid_trick(page, slot):
    player.play_until(page, lambda: mid_trick(saved_game(page, slot)))
    before, hand = saved_game(page, slot), player.hand(page)
    page.reload()
    player.wait(page)
    assert player.hand(page) == hand
    assert saved_game(page, slot) == before


def mid_trick(game):
    return game.turn == 0 and game.deal.phase == "playing" and bool(game.view(0).trick)


def test_a_game_of_oh_hell_with_a_drag_and_a_reload(new_page):
    short = {"preset": "oh-hell", "options": {"schedule": [3, 3]}, "levels": ["casual"] * 3}
    desktop = new_page(DESKTOP, storage={"setups": {"oh-hell": short}})
    desktop.goto("#/")
    desktop.get_by_role("button", name="Play: Oh Hell").click()
    reload_mid_trick(desktop, "oh-hell")

    before = saved_game(desktop, "oh-hell")
    card = before.legal_actions()[-1]
    player.drag(desktop, card)
    player.wait(desktop)
    assert saved_game(desktop, "oh-hell").moves[len(before.moves)].action == card

    player.play_to_end(desktop)
    [game] = wait_until_filed(desktop)
    assert len(game.results) == 2
    for score in game.scores:
        expect(desktop.locator(player.RESULT)).to_contain_text(str(score))


def test_a_game_of_five_hundred_with_a_misere_and_a_reload(phone):
    game = upcard.new_game("five-hundred", seed=5, dealer=0, deals=[MISERE], scores=(250, 0, 250, 0))
    open_game(phone, game.apply("pass").apply("7S").apply("pass"))
    player.act(phone, "misere")
    player.act(phone, "7D", "7H", "AD")
    reload_mid_trick(phone, "five-hundred")

    player.play_to_end(phone)
    [game] = wait_until_filed(phone)
    assert (game.scores, game.winners) == ((500, 0, 500, 0), (0, 2))


def test_each_game_is_kept_and_continued_from_the_menu(phone):
    hands = {}
    for slot, name in GAMES.items():
        phone.goto("#/")
        phone.get_by_role("button", name=f"Play: {name}").click()
        player.wait(phone)
        hands[slot] = player.hand(phone)
    phone.reload()
    for slot, name in GAMES.items():
        phone.goto("#/")
        phone.get_by_role("button", name=f"Continue: {name}").click()
        player.wait(phone)
        assert player.hand(phone) == hands[slot]


def test_a_new_player_meets_club_and_chooses_a_level_for_the_table_or_for_one_seat(new_page):
    page = new_page(NARROW, settings={"large": True}, storage={"setups": None})
    page.goto("#/new/five-hundred")
    partner = page.get_by_role("combobox", name=f"{BOT_NAMES[1]} Your partner")
    expect(radio(page, "Club")).to_be_checked()
    expect(partner).to_be_hidden()
    radio(page, "Casual").check()
    unfold(page, "Choose for each seat")
    partner.select_option("Expert")
    table = page.get_by_role("group", name="Computer players")
    expect(table).to_have_accessible_description("Each seat has its own level.")
    expect(table.get_by_role("radio", checked=True)).to_have_count(0)
    page.reload()
    expect(partner).to_have_value("expert")
    assert faults(page) == []
    page.get_by_role("button", name="Deal").click()
    player.wait(page)
    players = saved_game(page, "five-hundred").notes["players"]
    assert [seat["bot"] for seat in players] == [None, "casual", "expert", "casual"]
    assert [seat["name"] for seat in players] == ["You", *BOT_NAMES[:3]]


def test_playing_again_keeps_the_rules_and_the_finished_game(phone):
    game = upcard.new_game("oh-hell", seed=1, schedule=(1,), players=3)
    open_game(phone, played(game, lambda game: game.winners))
    phone.get_by_role("button", name="Play again").click()
    expect(phone.locator(player.RESULT)).to_be_hidden()
    player.wait(phone)
    again = saved_game(phone, "oh-hell")
    assert again.rules == game.rules
    assert again.seed != game.seed
    assert [filed.seed for filed in finished_games(phone)] == [game.seed]


def test_settings_apply_at_once_and_are_kept(phone):
    phone.goto("#/settings")
    phone.get_by_label("Dark").check()
    phone.get_by_role("switch", name="Four-colour suits").check()
    phone.reload()
    expect(phone.locator("html[data-theme=dark][data-four-colour]")).to_be_attached()
    phone.get_by_role("button", name="Back").click()
    expect(phone).to_have_url(re.compile("#/$"))
