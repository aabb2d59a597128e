"""A group's room: its code, its door, its games one after another, and tables that are open to all."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.friends import answer_knock, at_home, button, deal, play, play_beside, sit, verdict
from tests.browser.saves import stored, stored_games, wait_until_filed
from tests.browser.screens import NARROW, faults
from tests.browser.site import ROOT
from tests.server import guests
from tests.server.guests import Guest
from tests.server.hosting import Hosted
from upcard.server import codes


@pytest.fixture(scope="module")
def host(site, tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("data"), site, open_tables=True, open_wait_seconds=3600) as running:
        yield running


def test_the_page_knows_what_a_code_is_made_of():
    source = (ROOT / "web/src/friends/codes/code.ts").read_text(encoding="utf-8")
    assert f'const ALPHABET = "{codes.ALPHABET}";\nconst LENGTH = {codes.LENGTH};' in source


def test_three_come_by_the_code_one_of_them_late_and_go_on_to_another_game(host, new_page):
    ann, bob, cy = pages = [new_page(NARROW, url=at_home(host)) for _ in range(3)]
    table = guests.create(host, players=3, schedule=[2, 1])
    sit(ann, f"#/friends/{table['id']}", "Ann")
    ann.get_by_role("radio", name="Casual").tap()
    ann.evaluate("scrollTo(0, 0)")
    code = table["code"]
    expect(ann.locator("[data-code]")).to_have_text(f"{code[:3]} {code[3:]}")
    copy = button(ann, "Copy").bounding_box()
    assert copy["y"] + copy["height"] < ann.locator("footer").bounding_box()["y"]

    guesses = []
    bob.on("request", lambda request: "api/codes" in request.url and guesses.append(request.url[-6:]))
    bob.goto("#/friends")
    wrong = code[:5] + ("C" if code[5] != "C" else "D")
    for typed, why in [
        ("cdf 34", "typed 5"),
        ("cdf-3o6", "No code has O"),
        (wrong, "No table has that code"),
    ]:
        bob.get_by_label("The table’s code").fill(typed)
        button(bob, "Join").tap()
        expect(bob.get_by_role("alert")).to_contain_text(why)
    bob.get_by_label("The table’s code").fill(f" {code[:2]} - {code[2:]}".lower())
    button(bob, "Join").tap()
    button(bob, "Sit down").wait_for()
    assert guesses == [wrong, code]
    sit(bob, bob.url, "Bob")
    deal([ann, bob])

    cy.goto("#/friends")
    button(cy, "Paste a link").tap()
    cy.locator("dialog textarea").fill(f"Come and play! It’s {code[:3]} {code[3:]}.")
    button(cy.locator("dialog"), "Open").tap()
    expect(cy.get_by_role("heading", name="Ann and Bob are playing")).to_be_visible()
    cy.get_by_label("Your name").fill("Cy")
    assert faults(cy) == []
    button(cy, "Play in a bot’s place").tap()
    answer_knock(ann, "No")
    expect(ann.get_by_text("Cy can ask again")).to_be_visible()
    expect(cy.get_by_role("alert")).to_contain_text("you can ask again")
    button(cy, "Play in a bot’s place").tap()
    answer_knock(ann, "Give the seat")
    expect(cy.get_by_text("Waiting for Bob to agree")).to_be_visible()
    answer_knock(bob, "Give the seat")
    play(pages)
    assert [verdict(page) for page in pages] == ["fair", "fair", "uncut"]

    button(bob, "Next game").tap()
    button(ann, "Join the next game").tap()
    expect(ann.locator("section", has_text="Games won").locator("dd").first).to_have_text("1 of 1")
    ann.get_by_role("radio", name="Hearts").tap()
    expect(bob.get_by_role("heading", level=1)).to_have_text("Hearts")
    assert faults(ann) == []
    expect(cy.locator(player.RESULT)).to_be_visible()
    deal(pages)
    expect(cy.locator("button[data-card]")).to_have_count(13)
    assert [wait_until_filed(page)[0].notes["seat"] for page in pages] == [0, 1, 2]


def test_games_played_in_a_players_absence_are_filed_even_after_the_room_is_closed(host, new_page):
    page = new_page(url=at_home(host))
    [ann] = guests.lobby(host, 1, players=2, schedule=[1])
    link = f"#/friends/{ann.table_id}"

    def without_bob(games):
        page.goto("about:blank")
        ann.until(lambda: ann.seats[1]["away"])
        for game in range(games):
            if game:
                ann.do("deal")
            ann.do("stand-in", seat=1, on=True)
            guests.play([ann])
            ann.do("next-game")

    sit(page, link, "Bob")
    ann.do("deal")
    page.locator("button[data-card]").wait_for()
    without_bob(3)
    page.goto(link)
    assert len({game.seed for game in wait_until_filed(page, 3)}) == 3
    assert {game["seat"] for game in stored_games(page)} == {1}
    page.get_by_role("link", name="See its result").tap()
    assert verdict(page) == "unseen"
    button(page, "Join the next game").tap()
    expect(page.locator("[data-seat]", has_text="Bob")).to_contain_text("You")
    expect(page.get_by_text("See its result")).to_have_count(0)

    ann.do("deal")
    page.locator("button[data-card]").wait_for()
    key = f"table.{ann.table_id}"
    other_hand = {"hands": {"0": ["JK"]}}
    page.evaluate(
        "([key, text]) => localStorage.setItem(key, text)",
        [f"upcard.{key}", json.dumps(json.loads(stored(page, key)) | other_hand)],
    )
    without_bob(1)
    ann.say("close")
    ann.next("goodbye")
    page.goto("#/friends")
    expect(page.get_by_role("alert")).to_contain_text("does not check out")
    assert len(wait_until_filed(page, 4)) == 4


def test_the_shuffle_checks_out_for_one_who_had_two_seats(host, new_page):
    page = new_page(url=at_home(host))
    [ann] = guests.lobby(host, 1, players=3, schedule=[1, 2, 1])
    sit(page, f"#/friends/{ann.table_id}", "Bob")
    ann.do("deal")
    page.locator("button[data-card]").wait_for()
    ticket = lambda: json.loads(stored(page, f"table.{ann.table_id}"))  # noqa: E731
    bob = Guest(host, ann.table_id, ticket()["token"])
    bob.do("give-seat", to=None)
    guests.play([ann], until=lambda scene: scene["deal"] == 1)
    bob.do("join", name="Bob", seat=2)
    ann.do("answer-knock", id=ann.knock_of("Bob"), agree=True)
    bob.leave()
    play_beside(ann, page, until=player.RESULT)
    assert verdict(page) == "fair"
    assert set(ticket()["handSeats"].values()) == {1, 2}
    assert [game.notes["seat"] for game in wait_until_filed(page)] == [2]


def test_a_full_lobby_has_watchers_whom_the_host_can_remove(host, new_page):
    ann, cy = (new_page(url=at_home(host)) for _ in range(2))
    table = guests.create(host, players=2)["id"]
    sit(ann, f"#/friends/{table}", "Ann")
    bob = Guest(host, table).sit("Bob")
    cy.goto(f"#/friends/{table}")
    cy.get_by_label("Your name").fill("Cy")
    button(cy, "Watch").tap()
    expect(ann.locator("[data-watchers]")).to_contain_text("Cy")
    bob.do("unseat", name="Bob")
    button(cy, "Sit down").tap()
    ann.locator("[data-seat]", has_text="Cy").tap()
    button(ann, "Remove Cy").tap()
    button(ann.get_by_role("dialog", name="Remove Cy from"), "Remove").tap()
    expect(cy.get_by_text("The host has removed you")).to_be_visible()

    ann.goto("about:blank")
    cy.reload()
    button(cy, "Join them").tap()
    expect(cy.get_by_text("Nobody is at the table just now")).to_be_visible()
    button(cy, "Never mind").tap()
    button(cy, "Join them").wait_for()
    assert bob.catch_up().company["knocks"] == []


def test_play_now_passes_a_table_that_has_just_filled_and_sits_down_again_after_a_break(host, new_page):
    full, _ = guests.lobby(host, 2, players=2)
    full.do("list")
    ann, bob = (new_page(url=at_home(host), settings={"name": name}) for name in ("Ann", "Bob"))
    ann.goto("#/friends")
    button(ann, "Open a table").tap()
    button(ann, "Open this table to everyone").tap()
    button(ann, "Open it").tap()

    answers = [{"id": full.table_id}]
    bob.route(
        "**/api/open-tables",
        lambda route: (
            route.fulfill(json=answers.pop())
            if answers and route.request.method == "POST"
            else route.continue_()
        ),
    )
    bob.goto("#/friends")
    expect(bob.get_by_role("link", name="1 of 4 seats taken")).to_be_visible()
    assert faults(bob) == []
    button(bob, "Play now").tap()
    mine = bob.locator("[data-seat]", has_text="Bob")
    expect(mine).to_contain_text("You")
    assert not answers and bob.url == ann.url
    expect(ann.get_by_role("timer")).to_contain_text("Dealing in")

    bob.goto("about:blank")
    expect(ann.locator("[data-seat]", has_text="Bob")).to_have_count(0)
    bob.goto(ann.url)
    expect(mine).to_contain_text("You")
