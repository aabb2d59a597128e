"""Friends far away: through a tunnel, on several processes, on a new device, and from a static site."""

import re
import shutil

from playwright.sync_api import expect
from typer.testing import CliRunner

from tests.browser import player
from tests.browser.friends import answer_knock, at_home, button, deal, play, prepared, sit
from tests.browser.screens import faults, unfold
from tests.browser.site import Server
from tests.server import guests
from tests.server.guests import Guest
from tests.server.hosting import Command, Hosted
from upcard.cli import app
from upcard.server import page as served
from upcard.server.page import Page

NAMES = ["Ann", "Bob", "Cy"]


def expect_fair(pages):
    for page in pages:
        expect(page.locator("[data-fairness]")).to_have_attribute("data-fairness", "fair")


def test_three_browsers_finish_a_game_through_the_tunnel(site, new_page, tmp_path):
    with Command(tmp_path, site, share=True) as server:
        link = f"#/friends/{prepared(server, players=3, schedule=[1])}"
        pages = [
            new_page(url=url, ignore_https_errors=True) for url in (server.url, *[server.public_url] * 2)
        ]
        for page, name in zip(pages, NAMES, strict=True):
            sit(page, link, name)
        expect(pages[0].get_by_role("textbox", name="The table’s link")).to_have_value(
            server.public_url + link
        )
        deal(pages)
        play(pages)
        expect_fair(pages)


def test_three_browsers_finish_a_game_across_a_killed_process(site, new_page, tmp_path, database_url):
    with (
        Command(tmp_path, site, database=database_url) as one,
        Hosted(tmp_path, site, database=database_url) as two,
    ):
        link = f"#/friends/{prepared(one, players=3, schedule=[2])}"
        pages = [new_page(url=at_home(server)) for server in (one, two, two)]
        for page, name in zip(pages, NAMES, strict=True):
            sit(page, link, name)
        deal(pages)
        play(pages, presses=4)
        one.kill()
        one.start()
        play(pages)
        expect_fair(pages)


def test_a_seat_moves_by_a_link_and_comes_back_by_agreement(site, new_page, tmp_path):
    with Hosted(tmp_path, site) as server:
        table = prepared(server, players=2, schedule=[3])
        ann, bob, phone, spare = (new_page(url=at_home(server)) for _ in range(4))
        sit(ann, f"#/friends/{table}", "Ann")
        sit(bob, f"#/friends/{table}", "Bob")
        deal([ann, bob])
        hand = player.hand(bob)
        button(bob, "Menu").tap()
        button(bob, "Move to another device").tap()
        link = bob.get_by_role("textbox", name="The link to your seat").input_value()
        assert faults(bob) == []
        phone.goto(link)
        expect(bob.get_by_role("heading", name="Your seat has moved")).to_be_visible()
        expect(phone.locator("main[data-ready]")).to_be_visible()
        assert player.hand(phone) == hand and phone.url.endswith(table)

        spare.goto(f"#/friends/{table}")
        unfold(spare, "Been here before?")
        assert faults(spare) == []
        button(spare, "I am Bob").tap()
        expect(spare.get_by_text("Waiting for Ann to agree")).to_be_visible()
        answer_knock(ann, "No")
        expect(ann.get_by_text("Bob can ask again")).to_be_visible()
        unfold(spare, "Been here before?")
        button(spare, "I am Bob").tap()
        answer_knock(ann, "Give the seat")
        expect(spare.get_by_text("Bob’s old browser still seems to be here")).to_be_visible()
        phone.close()
        expect(spare.locator("main[data-ready]")).to_be_visible()
        assert player.hand(spare) == hand


def move_seat(page, other):
    button(page, "Menu").tap()
    button(page, "Move to another device").tap()
    other.goto(page.get_by_role("textbox", name="The link to your seat").input_value())
    expect(page.get_by_role("heading", name="Your seat has moved")).to_be_visible()
    expect(other.locator("main[data-ready]")).to_be_visible()


def test_a_seat_is_moved_back_in_the_next_game(site, new_page, tmp_path):
    with Hosted(tmp_path, site) as server:
        link = f"#/friends/{prepared(server, players=2, schedule=[1])}"
        laptop, phone = (new_page(url=at_home(server)) for _ in range(2))
        sit(laptop, link, "Ann")
        deal([laptop])
        move_seat(laptop, phone)
        play([phone])
        button(phone, "Next game").tap()
        deal([phone])
        hand = player.hand(phone)

        move_seat(phone, laptop)
        laptop.reload()
        expect(laptop.locator("button[data-card]")).to_have_count(1)
        assert player.hand(laptop) == hand


def test_a_page_that_missed_the_moving_of_its_seat_leaves_the_table_and_can_ask_for_it_back(
    site, new_page, tmp_path
):
    def relay(socket):
        socket.connect_to_server().on_message(lambda text: '"goodbye"' in text or socket.send(text))

    with Hosted(tmp_path, site) as server:
        table = prepared(server, players=2, schedule=[3])
        ann, bob, phone = (new_page(url=server.url) for _ in range(3))
        bob.route_web_socket("**/socket", relay)
        sit(ann, f"#/friends/{table}", "Ann")
        sit(bob, f"#/friends/{table}", "Bob")
        deal([ann, bob])
        button(bob, "Menu").tap()
        button(bob, "Move to another device").tap()
        phone.goto(bob.get_by_role("textbox", name="The link to your seat").input_value())
        expect(bob.locator("main[data-ready]")).to_have_count(0)

        phone.close()
        button(bob, "I am Bob").tap()
        answer_knock(ann, "Give the seat")
        expect(bob.locator("button[data-card]")).to_have_count(3)


def test_a_ticket_of_version_1_leads_through_a_rematch_at_another_table(site, new_page, tmp_path):
    """A kept game and its room are joined as a game and its rematch were, by their ids and their tokens."""
    with Hosted(tmp_path, site) as server:
        ann, bob = guests.dealt(server, 2, players=2, schedule=[1])
        commitment, hand = bob.company["table"]["commitment"], [held["card"] for held in bob.scene["hand"]]
        guests.play([ann, bob])
        bob.leave()
        ann.do("next-game")
        ann.do("deal")
        earlier = ann.company["table"]["follows"]
        ticket = {"version": 1, "id": earlier, "token": bob.token, "commitment": commitment, "cut": bob.cut}
        storage = {f"table.{earlier}": ticket | {"cutTaken": True, "hands": {"0": hand}}}
        by_the_result, by_the_link = (new_page(url=at_home(server), storage=storage) for _ in range(2))
        by_the_result.goto(f"#/friends/{earlier}")
        expect_fair([by_the_result])
        button(by_the_result, "Join the next game").tap()
        by_the_link.goto(f"#/friends/{ann.table_id}")
        for page in (by_the_result, by_the_link):
            expect(page.locator("button[data-card]")).to_have_count(1)


def test_a_page_in_the_background_rings_and_changes_its_title_on_its_turn(site, new_page, tmp_path):
    with Hosted(tmp_path, site) as server:
        table = prepared(server, players=2, schedule=[3])
        bob = Guest(server, table).sit("Bob")
        ann = new_page(url=at_home(server), settings={"sound": True})
        ann.add_init_script("""{
            Object.defineProperty(document, "hidden", { get: () => window.away });
            const { start } = OscillatorNode.prototype;
            OscillatorNode.prototype.start = function (at) {
                window.rang ||= this.frequency.value > 900;
                start.call(this, at);
            };
        }""")
        sit(ann, f"#/friends/{table}", "Ann")
        ann.evaluate("window.away = true")
        bob.do("deal")
        if bob.catch_up().scene["decision"]:
            bob.move()
        expect(ann).to_have_title(re.compile("^Your turn"))
        assert ann.evaluate("window.rang")


def test_a_static_site_leads_to_the_server_that_it_was_exported_with(site, new_page, tmp_path, monkeypatch):
    monkeypatch.setattr(served, "PAGE", site)
    folder = tmp_path / "site"
    with Hosted(tmp_path, site) as server:
        assert (
            CliRunner().invoke(app, ["export", str(folder), "--friends", f" {server.url}#/ "]).exit_code == 0
        )
        with Server(Page(folder)) as static:
            page = new_page(url=static.url)
            page.goto("#/")
            page.get_by_role("link", name="Friends").tap()
            expect(page).to_have_url(f"{server.url}#/friends")
            expect(button(page, "Open a table")).to_be_visible()
            page.goto(f"{static.url}#/daily")
            button(page, "Paste a link").tap()
            page.locator("dialog textarea").fill(guests.create(server)["code"].lower())
            button(page.locator("dialog"), "Open").tap()
            button(page, "Join").tap()
            expect(button(page, "Sit down")).to_be_visible()
    assert (
        "takes an address" in CliRunner().invoke(app, ["export", str(folder), "--friends", "ftp://x"]).stderr
    )
    assert CliRunner().invoke(app, ["export", str(folder)]).exit_code == 0
    assert not (folder / "friends.json").exists()
    shutil.rmtree(folder)
