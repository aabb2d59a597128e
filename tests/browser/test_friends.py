import json
import re

import pytest
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount

import upcard
from tests.browser import player
from tests.browser.axe import violations
from tests.browser.devices import DESKTOP, PHONE
from tests.browser.friends import at_home, button, deal, next_up, overhear, play, prepared, sit
from tests.browser.saves import finished_games, stored
from tests.browser.site import ROOT, Server
from tests.server.guests import Guest, choose, create
from tests.server.hosting import Command, Hosted
from tests.server.leaks import leaks
from upcard.server.messages import PROTOCOL
from upcard.server.page import Page


@pytest.fixture(scope="module")
def host(site, tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("data"), site) as running:
        yield running


@pytest.fixture
def seated(host, new_page):
    """Pages for these people, in the lobby of a new table. Each page's messages are in its `heard`."""

    def seat(names, game="oh-hell", server=host, **options):
        link = f"#/friends/{prepared(server, game, **options)}"
        pages = [new_page(PHONE, url=at_home(server)) for _ in names]
        for page, name in zip(pages, names, strict=True):
            page.heard = overhear(page)
            sit(page, link, name)
        return pages

    return seat


def expect_a_fair_and_secret_game(pages):
    for seat, page in enumerate(pages):
        expect(page.locator("[data-fairness]")).to_have_attribute("data-fairness", "fair")
        expect(page.get_by_role("link", name="Review")).to_be_visible()
        [game] = finished_games(page)
        assert game.winners and game.notes["seat"] == seat
        assert leaks(page.heard, seat) == []


def test_the_page_speaks_the_servers_protocol():
    source = (ROOT / "web/src/friends/connection.svelte.ts").read_text(encoding="utf-8")
    assert f"const PROTOCOL = {PROTOCOL};" in source


def test_a_guest_takes_a_lesson_in_the_lobby_until_the_cards_are_dealt(seated):
    host, guest = seated(["Ann", "Bob"], "euchre")
    button(guest, "Learn Euchre in five minutes").tap()
    expect(guest.locator("[data-lesson]")).to_contain_text("trick")
    button(host, "Deal").tap()
    expect(guest.get_by_role("group", name="Ann")).to_be_visible()
    expect(guest.locator("[data-lesson]")).to_be_hidden()


def test_four_browsers_finish_a_game_and_one_reviews_it_from_their_own_seat(seated):
    pages = seated(["Ann", "Bob", "Cy", "Di"], schedule=[2])
    deal(pages)
    play(pages)
    expect_a_fair_and_secret_game(pages)
    pages[1].get_by_role("link", name="Review").tap()
    expect(pages[1].locator("[data-reviewed]")).to_be_visible()
    expect(pages[1].get_by_label("Whose decisions").locator("option:checked")).to_have_text("Bob")


def test_a_declarer_and_a_defender_finish_a_game_of_five_hundred(host, seated):
    pages = seated(["Ann", "Bob"], "five-hundred", players=3, deal_limit=1)
    cy = Guest(host, _latest(pages[0], "company")["table"]["id"]).sit("Cy")

    def move_for_cy():
        """Cy never bids, so it is a page that takes the kitty."""
        if cy.catch_up().scene["decision"]:
            cy.act(*(["pass"] if cy.scene["phase"] == "bidding" else choose(cy.scene)))

    deal(pages)
    play(pages, meanwhile=move_for_cy)
    expect_a_fair_and_secret_game(pages)
    assert len(finished_games(pages[0])[0].results[0].tricks) == 10


def test_two_phones_and_two_bots_finish_oh_hell_through_a_killed_server(seated, site, tmp_path):
    with Command(tmp_path, site) as server:
        pages = seated(["Ann", "Bob"], server=server, schedule=[3, 1])
        assert pages[0].evaluate("crypto.subtle") is None
        deal(pages)
        play(pages, presses=4)
        page, selector = next_up(pages)
        server.kill()
        player.press(page, selector)
        for page in pages:
            expect(page.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        play(pages)
    expect_a_fair_and_secret_game(pages)


def test_a_host_opens_a_table_and_a_guest_joins_by_its_link(host, new_page):
    ann, bob = new_page(DESKTOP, url=at_home(host)), new_page(PHONE, url=at_home(host))
    ann.goto("#/friends")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("Five Hundred").check()
    assert violations(ann) == []
    button(ann, "Open a table").click()
    link = ann.get_by_label("The table’s link").input_value()
    assert re.fullmatch(rf"{at_home(host)}#/friends/[0-9a-f]{{32}}", link)
    button(ann, "Show a QR code").click()
    expect(ann.get_by_role("img", name="QR code")).to_be_visible()

    name = "<img src=x> & Bob"
    sit(bob, f"{link}.", name)
    bob.locator('[data-seat="2"]').tap()
    expect(ann.locator('[data-seat="2"]')).to_contain_text(f"{name} Partner")

    ann.get_by_role("group", name="Bots in the free seats").get_by_label("Strong").check()
    expect(bob.locator('[data-seat="3"]')).to_contain_text("Strong")
    ann.locator('[data-seat="1"]').click()
    ann.get_by_role("dialog").get_by_label("Expert").check()
    button(ann, "Done").click()
    button(ann, "House rules").click()
    ann.get_by_label("Australian").check()
    button(ann, "Use these rules").click()
    expect(bob.locator('[data-seat="1"]')).to_contain_text("Expert")
    expect(bob.locator("[data-differences]")).to_contain_text("joker")
    assert violations(ann) == violations(bob) == []

    bob.goto("#/friends")
    expect(ann.locator('[data-seat="2"]')).to_contain_text("Away")
    bob.get_by_role("link", name="with Ann").tap()
    expect(bob.locator('[data-seat="2"]')).to_contain_text("You")
    button(ann, "Close this table").click()
    button(ann.locator("dialog"), "Close this table").click()
    expect(bob.get_by_text("The host has closed this table.")).to_be_visible()


def test_a_guest_downloads_no_engine_and_under_500_kb(host, new_page):
    page, downloads = new_page(PHONE, url=host.url, service_workers="allow"), []
    page.context.on("requestfinished", lambda request: downloads.append(request))
    sit(page, f"#/friends/{prepared(host, schedule=[1])}", "Ann")
    deal([page])
    page.get_by_role("button", name=re.compile("help|how to play", re.I)).click()
    expect(page.locator("dialog")).to_contain_text("trump")
    page.keyboard.press("Escape")
    play([page])
    expect(page.locator("[data-fairness]")).to_be_visible()

    assert not page.workers and not page.context.service_workers
    assert not [request.url for request in downloads if re.search("pyodide|wasm|zip", request.url)]
    size = sum(request.sizes()["responseBodySize"] for request in downloads)
    print(f"A guest downloaded {size:,} bytes.")
    assert 50_000 < size <= 500_000


def test_a_seat_survives_a_reload_and_a_bot_stands_in(seated):
    pages = seated(["Ann", "Bob"], players=2)
    deal(pages)
    leaver, _ = next_up(pages)
    [stayer] = [page for page in pages if page is not leaver]
    hand, link = player.hand(leaver), leaver.url
    leaver.reload()
    player.wait(leaver)
    assert player.hand(leaver) == hand

    leaver.goto("about:blank")
    expect(stayer.get_by_role("img", name="Away")).to_be_visible()
    button(stayer, "Let a bot play").tap()
    player.wait(stayer)
    expect(stayer.get_by_role("img", name="standing in")).to_be_visible()
    assert violations(stayer) == []
    leaver.goto(link)
    expect(stayer.get_by_role("img", name="Away")).to_have_count(0)
    expect(leaver.locator("button[data-card]")).to_have_count(len(hand))


def test_a_locked_phone_is_away_until_it_is_unlocked(seated):
    ann, bob = seated(["Ann", "Bob"])
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    bob.clock.install()
    bob.evaluate(hide, True)
    bob.clock.fast_forward(20_000)
    expect(ann.locator('[data-seat="1"]')).to_contain_text("Away")
    bob.evaluate(hide, False)
    expect(ann.locator('[data-seat="1"]')).not_to_contain_text("Away")


def test_a_move_made_on_a_silently_dead_network_arrives_by_itself(host, new_page):
    page, lines = new_page(url=host.url), []

    def relay(socket):
        line, server = {"dead": False}, socket.connect_to_server()
        socket.on_message(lambda message: line["dead"] or server.send(message))
        lines.append(line)

    page.route_web_socket("**/socket", relay)
    sit(page, f"#/friends/{prepared(host, schedule=[1], hook=False)}", "Ann")
    deal([page])
    player.wait(page)
    lines[-1]["dead"] = True
    player.act(page, "1")
    play([page])
    expect(page.get_by_role("link", name="Review")).to_be_visible()
    assert len(lines) > 1
    assert finished_games(page)[0].results[0].bids[0] == 1


def test_undo_by_consent_reactions_and_the_timer(seated):
    pages = seated(["Ann", "Bob"], players=2)
    deal(pages)
    asker, _ = next_up(pages)
    [other] = [page for page in pages if page is not asker]
    player.act(asker, "3")
    button(asker, "Undo").tap()
    expect(asker.get_by_text("Undo: waiting for")).to_be_visible()
    button(other, "Agree").tap()
    player.act(asker, "4")
    button(asker, "Undo").tap()
    other.get_by_role("button", name="No", exact=True).tap()
    expect(asker.get_by_text("did not agree")).to_be_visible()
    bids = [m["frames"][-1]["scene"]["bids"] for m in other.heard if m["type"] == "update"]
    assert [[bid["action"] for bid in made] for made in bids] == [[], ["3"], [], ["4"]]

    button(other, "Say something").tap()
    button(other, "Ouch").tap()
    expect(asker.locator("[data-reaction]")).to_contain_text("Ouch")

    button(pages[0], "Menu").tap()
    button(pages[0], "Players").tap()
    pages[0].get_by_label("2 min").check()
    expect(pages[1].get_by_role("timer")).to_have_count(1)


def test_each_game_at_a_table_has_a_shuffle_of_its_own(seated):
    ann, bob = pages = seated(["Ann", "Bob"], schedule=[1])
    deal(pages)
    play(pages)
    button(bob, "Next game").tap()
    expect(bob.locator('[data-seat="1"]')).to_contain_text("You")
    button(ann, "Join the next game").tap()
    while not all(seat["has_cut"] for seat in _latest(bob, "company")["table"]["seats"][:2]):
        bob.wait_for_timeout(50)
    deal(pages)
    play(pages)
    for page in pages:
        expect(page.locator("[data-fairness]")).to_have_attribute("data-fairness", "fair")
        expect(page.get_by_role("link", name="Review")).to_be_visible()
        assert len({game.seed for game in finished_games(page)}) == 2


def _latest(page, kind):
    return next(message for message in reversed(page.heard) if message["type"] == kind)


def test_the_page_notices_each_way_of_cheating_the_shuffle(seated):
    [page] = seated(["Ann"], schedule=[2])
    deal([page])
    play([page])
    expect_a_fair_and_secret_game([page])
    honest = {kind: _latest(page, kind) for kind in ("company", "reveal")}
    page.reload()
    expect(page.locator("[data-fairness]")).to_be_visible()
    honest["update"], reveal = _latest(page, "update"), honest["reveal"]
    record = json.loads(reveal["record"])
    first, second, *rest = record["deals"][0]["cards"].split(" | ")
    swapped = record | {"deals": [record["deals"][0] | {"cards": " | ".join([second, first, *rest])}]}
    key = f"table.{honest['company']['table']['id']}"
    ticket = json.loads(stored(page, key))
    assert sorted(ticket["hands"]["0"]) == sorted(upcard.loads(reveal["record"]).deal.dealt.hands[0])

    def dishonest(socket):
        told = [honest["company"], honest["update"], reveal | lie]
        socket.on_message(lambda _: [socket.send(json.dumps(message)) for message in told])

    page.route_web_socket("**/socket", dishonest)
    for lie, seen, why in [  # noqa: B007
        ({"secret": "0" * 64}, {}, "not the one"),
        ({"cuts": ["", "", "", ""]}, {}, "left out"),
        ({"cuts": [reveal["cuts"][0], "0" * 32, "", ""]}, {}, "do not follow"),
        ({"record": json.dumps(swapped)}, {}, "do not follow"),
        ({}, {"hands": {"0": second.split()}}, "you were shown"),
    ]:
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [f"upcard.{key}", json.dumps(ticket | seen)]
        )
        page.reload()
        page.locator("[data-fairness=unfair]").tap()
        expect(page.get_by_role("dialog", name="The shuffle")).to_contain_text(why)


def test_a_version_1_ticket_still_opens_its_seat(host, new_page):
    table = create(host)
    Guest(host, table["id"], "ab" * 32).sit("Ann").leave()
    Guest(host, table["id"], "cd" * 32).sit("Bob").leave()
    ticket = {
        "version": 1,
        "id": table["id"],
        "token": "ab" * 32,
        "commitment": "0" * 64,
        "cut": "0" * 32,
        "listing": {"title": "Oh Hell", "status": "lobby", "others": ["Bob"], "visitedAt": 0},
    }
    page = new_page(url=host.url, storage={f"table.{table['id']}": ticket})
    page.goto("#/friends")
    page.get_by_role("link", name="with Bob").tap()
    expect(page.locator("[data-seat]", has_text="Ann")).to_contain_text("You")
    expect(page.get_by_text("Only this computer can open this link")).to_be_visible()


@pytest.mark.parametrize("address", ["#/friends", f"#/friends/{'0' * 32}"])
def test_a_static_site_says_that_friends_need_a_server(site, new_page, address):
    with Server(Starlette(routes=[Mount("/cards", Page(site))])) as static:
        page = new_page(url=f"{static.url}cards/")
        page.goto(address)
        expect(page.get_by_role("heading", name="Friends need a server")).to_be_visible()
