from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import DESKTOP
from tests.browser.positions import show
from tests.browser.saves import saved_game
from tests.browser.screens import NARROW, button, faults, radio, unfold_all
from upcard.catalog import DEFAULT, GAMES
from upcard.guide import guide
from upcard.words import in_english


def test_the_help_from_the_menu_and_in_mid_game(new_page):
    page = new_page(NARROW)
    page.goto("#/")
    check_each_games_help_fits_and_is_accessible(page)
    check_the_contents_beside_it_lead_to_each_heading(page)
    check_it_states_the_rules_in_force(page)


def check_it_states_the_rules_in_force(page):
    game = upcard.new_game("plump", players=3, hook=False, seed=1, dealer=2)
    show(page, game.with_notes({"preset": "plump"}))
    player.wait(page)
    button(page, "How to play").tap()
    manual = page.get_by_role("dialog", name="How to play Plump")
    expect(manual).to_contain_text("There are no trumps in any round.")
    expect(manual).to_contain_text("There is no hook")
    expect(manual).not_to_contain_text("would like to hear")
    assert manual.get_by_label("The rules in force").input_value().endswith("plump players=3 hook=off")
    assert faults(page) == []

    radio(page, "Advice").check()
    expect(manual).to_contain_text("Watch who still needs tricks")
    expect(manual).not_to_contain_text("trumps")
    radio(page, "Questions").check()
    expect(manual).to_contain_text("Why no bonus?")
    expect(manual).not_to_contain_text("hook")

    button(page, "Close").tap()
    assert saved_game(page, "oh-hell") == game
    player.act(page, "2")
    player.wait(page)
    assert saved_game(page, "oh-hell").moves[0].action == "2"


def check_each_games_help_fits_and_is_accessible(page):
    page.get_by_role("link", name="Learn").tap()
    page.get_by_role("link", name="How to play").tap()
    for name, listing in GAMES.items():
        told = in_english(guide(listing.standard))
        radio(page, str(listing.title)).check()
        for part, words in {
            "Rules": told.sections[-1].paragraphs[0],
            "Advice": told.advice[0].paragraphs[0],
            "Questions": told.questions[0].title,
            "About": told.origins,
        }.items():
            radio(page, part).check()
            expect(page.get_by_role("main")).to_contain_text(words)
            unfold_all(page)
            # Only a game's rules have parts that the others' may lack, such as a wide table.
            if name == DEFAULT or part == "Rules":
                assert faults(page) == []
    expect(page.get_by_role("main")).to_contain_text("never see a hidden card")
    expect(page.get_by_role("main")).to_contain_text("Adrian Kennard")


def check_the_contents_beside_it_lead_to_each_heading(page):
    contents = page.get_by_role("navigation", name="Contents")
    expect(contents).to_be_hidden()
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    radio(page, "Five Hundred").check()
    expect(contents).to_contain_text("The kitty")
    button(contents, "Winning").tap()
    heading = page.get_by_role("heading", name="Winning", exact=True)
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    expect(contents).to_be_in_viewport(ratio=1)
    assert faults(page) == []
    radio(page, "About").check()
    expect(contents).to_contain_text("Credits")
    expect(contents).not_to_contain_text("The kitty")
    page.set_viewport_size({"width": NARROW[0], "height": NARROW[1]})
