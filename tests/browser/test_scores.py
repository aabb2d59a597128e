"""A deal's summary, a game's result and the score sheet: nothing is cut off, and there is one way on."""

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.axe import violations
from tests.browser.devices import SIZES
from tests.browser.layout import CUT_OFF, SMALL_TYPE, settle
from tests.browser.positions import show
from tests.browser.saves import played, save_of
from tests.browser.score_cases import CASES, show_last_summary
from tests.browser.screens import button, go

# Whoever holds these cards wins the game with the first hand.
SURE = "JH JD AH KH QH | 9S TS QS KS AS | 9C TC QC KC AC | 9D TD QD KD AD | TH"


def top_dialog(page):
    return page.locator("dialog").last


def misfits(page, name, sizes=SIZES):
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("width => innerWidth === width", arg=width)
        settle(page)
        found = top_dialog(page).evaluate(CUT_OFF) + page.evaluate(SMALL_TYPE)
        faults += [f"{name} at {width}x{height}: {fault}" for fault in found]
    return faults


def expect_one_way_on(page, label):
    expect(top_dialog(page).locator(".button:not(.quiet)")).to_have_text([label])


def sure_win(seed):
    game = upcard.new_game("euchre", seed=seed, dealer=3, scores=(9, 0, 9, 0), deals=[SURE])
    return played(game, lambda game: game.winners)


@pytest.mark.parametrize(("large", "scheme"), [(False, "light"), (True, "dark")])
def test_the_fullest_scores_fit_every_size(new_page, large, scheme):
    page, faults = new_page(settings={"large": large}, color_scheme=scheme), []
    for name in CASES:
        # The large windows have room to spare, and are slow to draw.
        sizes = SIZES if name in ("hearts", "seven-long") else SIZES[:3]
        show_last_summary(page, name)
        expect_one_way_on(page, "See the result")
        faults += misfits(page, f"{name}: the summary", sizes)
        player.press(page, player.GO_ON)
        expect(page.locator("[data-rating]")).not_to_be_empty()
        expect_one_way_on(page, "Play again")
        faults += misfits(page, f"{name}: the result", sizes)
        button(top_dialog(page), "Score sheet").click()
        expect(top_dialog(page).locator("[data-sheet]")).to_be_visible()
        faults += misfits(page, f"{name}: the sheet", sizes)
        # As in a panel beside the table.
        top_dialog(page).locator("[data-sheet]").evaluate("sheet => (sheet.style.width = '280px')")
        faults += misfits(page, f"{name}: a narrow sheet", sizes[-1:])
    faults += violations(page)
    assert not faults, "\n".join(faults)


def test_the_check_finds_a_figure_that_is_cut(phone):
    show(phone, sure_win(seed=1))
    phone.locator("[data-result] b").first.evaluate("total => (total.textContent = '1'.repeat(60))")
    assert "runs out of its li" in " ".join(misfits(phone, "result", SIZES[:1]))


def test_the_sheet_starts_with_the_goal_and_the_totals_and_charts_the_second_deal(phone):
    game = upcard.new_game("hearts", seed=1, scores=(0, 7, 0, 12))
    sheet = top_dialog(phone).locator("[data-sheet]")
    chart = sheet.get_by_role("img", name="The scores through the game")
    show(phone, game)
    button(phone, "Score sheet").tap()
    expect(sheet).to_contain_text("Ends at 100. The lowest score wins.")
    expect(sheet.get_by_role("columnheader")).to_have_text(["Deal", "You", "Kristján", "Íris", "Tómas"])
    expect(sheet.get_by_role("cell")).to_have_text(["0", "7", "0", "12"])
    expect(chart).to_have_count(0)

    show(phone, played(game, lambda game: len(game.results) == 2 and game.deal.moves and game.turn == 0))
    button(phone, "Score sheet").tap()
    expect(sheet.get_by_role("rowheader")).to_have_text(["2", "1", "Start"])
    expect(chart).to_be_visible()


def test_a_rating_is_put_among_the_levels_and_a_harder_one_is_offered_quietly(new_page):
    page = new_page()
    show(page, sure_win(seed=0))
    expect(page.get_by_role("dialog", name="Your side wins!")).to_contain_text("You won by 11 points.")
    news = page.locator("[data-rating]")
    expect(news).to_contain_text("Your first rating")
    expect(news).to_contain_text("That is between the Club and Strong computer players. It is provisional")
    assert violations(page) == []

    for seed in (1, 2, 3):
        show(page, sure_win(seed))
        expect(news).to_contain_text("Your rating is up ")
    expect(news).to_contain_text("That is above the Expert computer players.")
    expect(page.get_by_text("You are ready for")).to_be_visible()
    expect_one_way_on(page, "Play again")
    assert misfits(page, "an offer") == []


def test_a_shared_game_leads_to_its_comparison_and_any_other_back(new_page):
    ways = {
        "daily": ({"fixedEffort": True}, "Compare & share"),
        "imported-1": ({}, "Done"),
        "practice": ({"practice": True}, "Done"),
    }
    saves = {
        f"save.{slot}": save_of(sure_win(seed)) | manner
        for seed, (slot, (manner, _)) in enumerate(ways.items())
    }
    page = new_page(storage=saves)
    page.goto("#/settings")
    for slot, (_, label) in ways.items():
        go(page, "#/")
        go(page, f"#/play/{slot}")
        expect_one_way_on(page, label)
    button(page, "Done").tap()
    expect(page.locator(player.RESULT)).to_have_count(0)
