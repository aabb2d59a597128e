"""A family's week at one link, on phones and the real command."""

from playwright.sync_api import expect

from tests.browser import player
from tests.browser.friends import answer_knock, at_home, button, deal, next_up, play, sit, verdict
from tests.browser.saves import wait_until_filed
from tests.browser.slowly import awaited, open_menu, play_on, shut
from tests.server import guests
from tests.server.hosting import Command


def type_code(page, code):
    page.goto("#/friends")
    page.get_by_label("The table’s code").fill(code.lower())
    button(page, "Join").tap()
    page.wait_for_url("**/friends/*")


def say(page, text):
    button(page, "Say something").last.tap()
    page.get_by_role("textbox", name="Message").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("[data-lines]")).to_contain_text(text)
    page.keyboard.press("Escape")


def test_three_come_by_the_code_finish_euchre_through_a_kill_and_go_on_to_slow_hearts(
    site, tmp_path, new_page
):
    with Command(tmp_path, site, environment={"UPCARD_METRICS": "1"}) as server:
        # The table remembers these rules for Hearts, which end the game after one deal.
        table = guests.create(server, "hearts", deal_limit=1)
        host = guests.Guest(server, table["id"], table["host_token"])
        host.do("set-game", game="euchre")
        host.do("set-rules", preset="euchre", options={"target": 5})
        for seat in range(4):
            host.do("set-bot", seat=seat, level="casual")
        host.leave()

        ann, bob, cy = pages = [new_page(url=at_home(server)) for _ in range(3)]
        sit(ann, f"#/friends/{table['id']}", "Ann")
        code = ann.locator("[data-code]").inner_text()
        type_code(bob, code)
        sit(bob, bob.url, "Bob")
        deal([ann, bob])
        play([ann, bob], presses=1)

        type_code(cy, code)
        cy.get_by_label("Your name").fill("Cy")
        button(cy, "Play as partner to Ann").tap()
        for page in (ann, bob):
            answer_knock(page, "Give the seat")
        cy.locator("main[data-ready]").wait_for()
        say(cy, "Sorry I’m late")
        expect(ann.locator("[data-latest]")).to_contain_text("Sorry I’m late")
        play(pages, presses=4)

        next_up(pages)
        server.kill()
        for page in pages:
            expect(page.get_by_text("Reconnecting")).to_be_visible()
        server.start()
        for page in pages:
            expect(page.get_by_text("Reconnecting")).to_have_count(0)
        play(pages)
        assert [verdict(page) for page in pages] == ["fair", "fair", "uncut"]

        button(ann, "Next game").tap()
        for page in (bob, cy):
            button(page, "Join the next game").tap()
        expect(bob.locator("[data-latest]")).to_contain_text("Sorry I’m late")
        ann.get_by_role("radio", name="Hearts").tap()
        ann.get_by_role("radio", name="Slow").check()
        expect(cy.get_by_text("This is a slow game").first).to_be_visible()
        deal(pages)
        assert all(page.url.endswith(table["id"]) for page in pages)

        phones = {name: shut(page) for name, page in zip(("Ann", "Bob", "Cy"), pages, strict=True)}
        while name := awaited(server, table["id"]):
            open_menu(phones[name]).filter(has_text="Your turn").tap()
            play_on(phones[name])
            phones[name] = shut(phones[name])

        for page in phones.values():
            page.goto(f"#/friends/{table['id']}")
            player.play_to_end(page)
            assert verdict(page) == "fair"
            assert {game.notes["preset"] for game in wait_until_filed(page, 2)} == {"euchre", "hearts"}
