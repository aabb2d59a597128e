"""The menu and its places, at every size."""

import json
import re
from hashlib import sha256
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import upcard
from scripts.catalogues import downloads
from tests.browser import player
from tests.browser.devices import DESKTOP, SIZES
from tests.browser.layout import settle
from tests.browser.no_engine import without_engine
from tests.browser.saves import open_game, played, save_of, saved_game, seated
from tests.browser.screens import NARROW, button, faults, go, radio
from tests.browser.site import ROOT
from tests.server.guests import create
from tests.server.hosting import Hosted
from upcard.browser import solo
from upcard.catalog import GAMES
from upcard.table.wire import to_json

TITLES = [str(listing.title) for listing in GAMES.values()]
MESSAGES = (ROOT / "web/src/engine/messages.ts").read_bytes()
WORDS = "".join(dict(downloads())[part] for part in ("en-GB-first", "en-GB-rest"))
SCENE_FORMAT = sha256(MESSAGES + WORDS.encode()).hexdigest()[:12]
WITH_FRIENDS = {
    "token": "0" * 64,
    "listing": {
        "title": "Five Hundred",
        "status": "playing",
        "others": ["Zoë", "Bartholomew"],
        "visitedAt": 0,
    },
}
# The controls that a finger would miss: off the screen, under 44 px, or covered at their middle.
OUT_OF_REACH = """() => [...document.querySelectorAll("a, button")].filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return control.checkVisibility() && (Math.min(width, height) < 44 || !control.contains(hit));
}).map((control) => control.ariaLabel ?? control.textContent)"""


def second_deal(name, scores, saved_at=0):
    """A save as the page writes it, with what the table showed."""
    game = played(upcard.new_game(name, seed=1), lambda game: game.results)
    position = json.loads(to_json(solo.sync(seated(game))))
    for seat, score in zip(position["update"]["frames"][-1]["scene"]["seats"], scores, strict=True):
        seat["score"] = score
    return position | {"version": 1, "savedAt": saved_at, "over": False, "sceneFormat": SCENE_FORMAT}


def test_the_menu_deals_and_says_how_a_game_stands(new_page):
    phone = new_page(settings={"name": "\u200b"})
    game = upcard.new_game("five-hundred", seed=11)
    game = played(game, lambda game: len(game.results) == 2 and game.turn == 0)
    open_game(phone, game)
    player.wait(phone)
    go(phone, "/")
    assert all(title in phone.title() for title in TITLES)
    us, them = (str(score).replace("-", "−") for score in game.scores[:2])
    expect(phone.get_by_role("region", name="Five Hundred")).to_contain_text(f"Deal 3 Us {us}, them {them}")

    button(phone, "Play: Oh Hell").tap()
    player.wait(phone)
    assert saved_game(phone, "oh-hell").notes["players"][0]["name"] == "You", "A name must be visible."


def test_the_games_keep_their_places_and_the_latest_is_the_one_offered(new_page):
    def save(name, saved_at, **state):
        return {f"save.{name}": save_of(upcard.new_game(name, seed=1)) | {"savedAt": saved_at} | state}

    storage = save("oh-hell", 1, over=True) | save("five-hundred", 2) | save("whist", 3)
    page = without_engine(new_page(storage=storage))
    page.goto("./")
    expect(page.get_by_role("heading", level=2)).to_have_text(TITLES)
    expect(button(page, "Play: Oh Hell")).to_be_visible()
    page.get_by_role("link", name="New game").tap()
    expect(radio(page, "Whist")).to_be_checked()
    button(page, "Back").tap()
    expect(button(page, "Continue: Whist")).to_be_visible()

    other_tab = page.context.new_page()
    other_tab.goto("licenses.txt")
    other_tab.evaluate("localStorage.removeItem('upcard.save.whist')")
    expect(button(page, "Play: Whist")).to_be_visible()
    go(page, "/help")
    expect(radio(page, "Five Hundred")).to_be_checked()


def test_a_first_visit_has_twelve_things_to_tap_and_any_game_is_two_taps_away(new_page):
    page = without_engine(new_page(settings={"asked": []}))
    page.goto("./")
    expect(page.locator("a, button, input, select, summary")).to_have_count(12)
    for name, listing in GAMES.items():
        button(page, f"Play: {listing.title}").tap()
        page.get_by_role("button", name="I know it well").tap()
        expect(page).to_have_url(re.compile(f"#/play/{name}$"))
        expect(page.get_by_role("navigation")).to_have_count(0)
        page.go_back()


def test_the_places_lead_to_every_other_screen(phone):
    without_engine(phone).goto("./")
    for *names, address in [
        ("Today’s game", "daily"),
        ("New game", "House rules", "rules/oh-hell"),
        ("Friends", "friends"),
        ("Learn", "How to play", "help"),
        ("Learn", "Puzzles", "puzzles"),
        ("Learn", "Ask the coach", "ask"),
        ("Learn", "Tricks and trumps", "learn/basics"),
        ("Score pad", "pad"),
        ("You", "Past games", "history"),
        ("You", "Settings", "settings"),
    ]:
        for name in names:
            phone.get_by_role("link", name=re.compile(f"^{name}")).tap()
        expect(phone).to_have_url(re.compile(f"#/{address}$"))
        expect(phone.get_by_role("navigation", name="More")).to_have_count(0)
        phone.goto("./")


def test_new_game_keeps_the_chosen_game_in_its_address_and_a_table_for_each(phone):
    without_engine(phone).goto("#/new")
    radio(phone, "Spades").tap()
    radio(phone, "Expert").tap()
    radio(phone, "Hearts").tap()
    expect(radio(phone, "Casual")).to_be_checked()
    radio(phone, "Spades").tap()
    phone.reload()
    expect(phone.get_by_role("heading", name="New game of Spades")).to_be_visible()
    expect(radio(phone, "Expert")).to_be_checked()


@pytest.mark.parametrize("large", [False, True], ids=["usual text", "large text"])
@pytest.mark.parametrize("busy", [False, True], ids=["new", "every game in progress"])
def test_every_game_is_in_reach_without_scrolling_at_every_size(new_page, busy, large):
    storage = {f"save.{name}": second_deal(name, [-120, 340, -120, 340]) for name in GAMES if busy}
    storage[f"table.{'0' * 32}"] = WITH_FRIENDS if busy else None
    page = without_engine(new_page(settings={"large": large}, storage=storage))
    page.route("**/api/**", lambda route: route.abort())
    page.goto("./")
    expect(page.get_by_role("region")).to_have_count(len(GAMES))
    expect(page.get_by_role("link", name="with Zoë")).to_have_count(int(busy))
    for width, height in reversed(SIZES):
        page.set_viewport_size({"width": width, "height": height})
        settle(page)
        assert page.evaluate("document.documentElement.scrollHeight") <= height
        assert page.evaluate(OUT_OF_REACH) == []
    assert not faults(page)


@pytest.mark.parametrize(("direction", "place", "note"), [(1, "2nd", ""), (-1, "3rd", " (lowest wins)")])
def test_a_tile_says_who_leads_whichever_way_the_score_runs(new_page, direction, place, note):
    def with_direction(route):
        script = route.fetch()
        route.fulfill(response=script, body=script.text().replace("direction:1", f"direction:{direction}"))

    saves = {"oh-hell": [12, 3, 0, 15], "five-hundred": [40, 90, 40, 90]}
    page = without_engine(
        new_page(storage={f"save.{name}": second_deal(name, scores) for name, scores in saves.items()})
    )
    page.route("**/assets/*.js", with_direction)
    page.goto("./")
    expect(page.get_by_role("region", name="Oh Hell")).to_contain_text(f"Round 2 of 19 You are {place} on 12")
    expect(button(page, "Continue: Five Hundred")).to_have_accessible_description(
        f"Deal 2 Us 40, them 90{note}"
    )


@pytest.mark.parametrize(("theme", "large"), [("light", False), ("dark", True)])
def test_the_places_are_sound_on_a_small_phone_and_use_a_desktops_width(new_page, theme, large):
    page = without_engine(new_page(NARROW, settings={"theme": theme, "large": large}))
    for address, title in [
        ("you", "You"),
        ("learn", "Learn"),
        ("daily", "Daily games"),
        ("settings", "Settings"),
        ("new/five-hundred", "New game"),
    ]:
        page.goto(f"#/{address}")
        expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()
        assert faults(page) == []
        page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
        settle(page)
        assert page.locator("main > *").last.bounding_box()["width"] > 1000
        page.set_viewport_size({"width": NARROW[0], "height": NARROW[1]})
    page.goto("#/x")
    expect(page.get_by_role("heading", name="did not work")).to_be_visible()
    assert faults(page) == []


def test_a_link_is_found_in_whatever_is_pasted(site, tmp_path, new_page):
    def paste(message):
        go(page, "/friends")
        page.get_by_role("button", name="Paste a link").tap()
        page.get_by_role("dialog").get_by_role("textbox").fill(message)
        button(page, "Open").tap()

    with Hosted(tmp_path, site) as server:
        page, table = without_engine(new_page(url=server.url)), create(server)["id"]
        page.goto("./")
        link, rules = f"{server.url}#/friends/{table}", "rules?v=1&name=Sunday%20best&game=plump&schedule=1,2"
        for message, address in [
            (f"See https://news.test/a, then come and play ({link}). Eight o'clock?", f"friends/{table}"),
            (f"http://another-name-for-it.test/?fbclid=1#/friends/{table}", f"friends/{table}"),
            (f"https://wrapper.test/l?u={quote(link, safe='')}&h=1", f"friends/{table}"),
            (f"Ours:\n“https://cards.test/upcard/#/{rules}.”", rules),
            ("Beat this! cards.test/#/challenge/1.eN-a_, if you can", "challenge/1.eN-a_"),
        ]:
            paste(message)
            expect(page).to_have_url(f"{server.url}#/{address}")
            expect(page.get_by_role("button", name="Paste a link")).to_have_count(0)

        far = f"https://cards.test/#/friends/{'0' * 32}"
        paste(f"<{far}>")
        expect(page.get_by_role("dialog")).to_contain_text("on another server, cards.test")
        expect(page.get_by_role("link", name="Open it there")).to_have_attribute("href", far)
        page.get_by_role("dialog").get_by_role("textbox").fill("https://cards.test/")
        button(page, "Open").tap()
        expect(page.get_by_role("alert")).to_contain_text("no Upcard link")
        assert not faults(page)


def test_the_storage_notice_passes_and_returns_on_the_next_screen(phone):
    without_engine(phone).clock.install()
    phone.add_init_script("Storage.prototype.setItem = () => { throw new Error(); }")
    phone.goto("#/settings")
    phone.get_by_label("Slow").check()
    expect(phone.get_by_role("alert")).to_contain_text("blocking storage")
    button(phone, "Back").tap(trial=True)
    phone.clock.fast_forward(20_000)
    expect(phone.get_by_role("alert")).to_have_count(0)
    go(phone, "/")
    expect(phone.get_by_role("alert")).to_contain_text("blocking storage")
