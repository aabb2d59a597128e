"""A newcomer's first visit."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, SIZES
from tests.browser.layout import at_sizes
from tests.browser.no_engine import without_engine
from tests.browser.saves import saved_game, stored
from tests.browser.screens import NARROW, button, faults, go, radio
from upcard.lessons.pages import lesson
from upcard.words import in_english

NEW = {"settings": {"asked": [], "tipsSeen": []}, "storage": {"setups": None}}


def take(page, name, at_each=lambda: None):
    """Do as each sentence says."""
    number = 0
    while number is not None:
        told = in_english(lesson(name).pages[number])
        expect(page.locator("[data-lesson]")).to_have_text(told.text)
        at_each()
        if told.answers:
            move, number = next(iter(told.answers.items()))
            player.act(page, *move.split())
        else:
            player.press(page, ".onward")
            number = told.next


def levels(game):
    return [seat["bot"] for seat in game.notes["players"][1:]]


def test_the_lessons_lead_to_a_short_game_that_is_finished_and_rated(new_page):
    page = new_page(**NEW)
    page.goto("./")
    page.get_by_role("link", name="Learn").tap()
    page.get_by_role("link", name="Learn: Euchre").tap()
    take(page, "basics")
    take(page, "euchre")
    button(page, "Play a short game").tap()
    player.play_to_end(page)
    game = saved_game(page, "euchre")
    assert (game.rules.target, levels(game)) == (5, ["casual"] * 3)
    expect(page.locator("[data-rating]")).to_contain_text("provisional")

    button(page, "Back to the menu").tap()
    page.get_by_role("link", name="You").tap()
    expect(page.get_by_role("listitem").filter(has_text="Euchre")).to_contain_text("provisional")
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    go(page, "#/")

    # The basics are taught once.
    button(page, "Play: Hearts").tap()
    page.get_by_role("button", name="Never").tap()
    take(page, "hearts")
    button(page, "Play a short game").tap()
    expect(page.get_by_role("note")).to_contain_text("Points are bad")


@pytest.mark.parametrize("name", ["spades", "five-hundred"])
def test_a_lesson_needs_no_engine_and_covers_nothing(new_page, name):
    page, found = without_engine(new_page(settings={"lessonsDone": ["basics"]})), []
    page.goto(f"#/learn/{name}")
    take(page, name, lambda: found.extend(at_sizes(page, name, SIZES[:3:2])))
    assert found == []


def test_a_wrong_move_gets_its_reason_and_the_right_one_is_pointed_out(new_page):
    page = without_engine(new_page(color_scheme="dark"))
    page.goto("#/learn/basics")
    player.press(page, ".onward")
    player.act(page, "3H")
    expect(page.locator("[data-lesson]")).to_have_text("The three is lower than Íris’s ten. Try the king.")
    assert player.hand(page) == ["KH", "3H"]
    expect(page.get_by_role("button", name="king of hearts, suggested")).to_be_visible()
    assert violations(page) == []


def test_a_lesson_by_keyboard_and_skipping_one(new_page):
    page = without_engine(new_page(DESKTOP))
    page.goto("#/learn/whist")
    button(page, "Next").press("Enter")
    for step in (1, 2, 3, 4):
        expect(page.locator(f"[data-lesson='{step}']")).to_be_visible()
        expect(page.locator("[data-turn]:focus, [data-turn] :focus")).to_be_visible()
        page.keyboard.press("Enter")
    button(page, "Skip lesson").click()
    expect(page.locator("[data-lesson]")).to_contain_text("In Whist")
    button(page, "Skip lesson").click()
    expect(page.get_by_role("heading", name="You are ready for Whist")).to_be_visible()


def test_the_player_is_asked_once_and_an_old_hand_gets_no_tips(new_page):
    page = new_page(NARROW, **NEW)
    page.goto("./")
    button(page, "Play: Hearts").tap()
    assert faults(page) == []
    page.get_by_role("button", name="I know it well").tap()
    player.wait(page)
    expect(page.get_by_role("note")).to_be_hidden()
    assert levels(saved_game(page, "hearts")) == ["club"] * 3

    go(page, "#/")
    button(page, "Play: Spades").tap()
    page.get_by_role("button", name="A little").tap()
    expect(page.get_by_role("note")).to_contain_text("Nil")
    assert levels(saved_game(page, "spades")) == ["casual"] * 3

    go(page, "#/new/hearts")
    radio(page, "Short").tap()
    button(page, "Deal").tap()
    button(page, "Start a new game").tap()
    player.wait(page)
    assert saved_game(page, "hearts").rules.target == 50
    assert json.loads(stored(page, "settings"))["asked"] == ["hearts", "spades"]


def test_a_computer_player_keeps_its_face_under_a_new_name_and_the_player_chooses_one(new_page):
    page = new_page(NARROW)

    def face(name):
        return page.get_by_role("group", name=name, exact=True).locator(".avatar").inner_html()

    page.goto("#/settings")
    page.get_by_text("The computer players", exact=True).tap()
    usual = button(page, "Choose a face for Íris").locator(".avatar").inner_html()
    page.get_by_label("A new name for Íris").fill("Gran")
    button(page, "Choose your face").tap()
    assert faults(page) == []
    chosen = button(page, "Face 8").locator(".avatar").inner_html()
    button(page, "Face 8").tap()
    go(page, "#/")
    button(page, "Play: Whist").tap()
    assert (face("Gran"), face("You")) == (usual, chosen)
