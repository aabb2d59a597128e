"""No backup or import loses anything."""

import json
import re
from dataclasses import asdict
from datetime import date

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.files import bring, take
from tests.browser.saves import finished_games, played, seated, store_version_1, stored, stored_games
from tests.browser.screens import NARROW, button, eventually, faults, go
from tests.browser.site import ROOT
from tests.coach.positions import oh_hell_choice, oh_hell_thrown_away, played_out
from upcard.browser import duplicate
from upcard.history.summaries import summarize

TODAY = date(2030, 1, 2)


def save(record, time):
    game = upcard.loads(record) if isinstance(record, str) else record
    return {"version": 1, "record": upcard.dumps(game), "savedAt": time * 10**11, "over": bool(game.winners)}


def challenge_from(name):
    game = played_out(upcard.new_game("oh-hell", seed=len(name), schedule=(3,)))
    code = duplicate.invite(seated(game), None, name)
    invitation = duplicate.accept(code, "Zoë")
    return f"#/challenge/{code}", f"save.challenge-{invitation.key}", upcard.loads(invitation.record)


def reading(page):
    """Without the addresses of tables, since an imported game's slot has another name."""
    return re.sub(r"#/play/.*", "", page.get_by_role("main").aria_snapshot())


def test_after_export_and_import_every_screen_reads_the_same(new_page):
    lost = upcard.loads(seated(oh_hell_thrown_away()))
    going = played(upcard.new_game("five-hundred", seed=11), lambda game: game.results and game.turn == 0)
    (met, met_slot, met_game), (begun, begun_slot, begun_game) = map(challenge_from, ["Ann", "Bo"])
    storage = {
        "save.oh-hell": save(lost, 17),
        "save.five-hundred": save(seated(going), 11),
        "save.imported-1": save(seated(oh_hell_choice()), 12),
        "save.daily-oh-hell": save(
            played_out(upcard.loads(duplicate.daily("oh-hell", str(TODAY), "Zoë"))), 13
        ),
        "save.daily-five-hundred": save(duplicate.daily("five-hundred", str(TODAY), "Zoë"), 14),
        met_slot: save(played_out(met_game), 15),
        begun_slot: save(begun_game, 16),
        "house-rules": {"rules": [{"name": "Sunday", "preset": "plump", "options": {"players": 5}}]},
    }
    old = new_page(settings={"name": "Zoë", "theme": "dark", "fourColour": True}, storage=storage)
    new = new_page(storage={"settings": None, "setups": None})
    for page in (old, new):
        page.clock.set_fixed_time(f"{TODAY}T12:00")

    name = lost.notes["id"]
    old.goto("#/play/five-hundred")
    player.wait(old)
    go(old, f"#/review/{name}")
    old.locator("[data-reviewed]").wait_for()
    go(old, "#/history")
    button(old, "Export everything").wait_for()
    go(old, f"#/compare/{name}")
    expect(old.locator("[data-run]").last).to_contain_text(re.compile("won|lost"))
    go(old, f"#/review/{name}")
    old.locator("[data-reviewed]").wait_for()
    go(old, "#/puzzles/solve")
    button(old, "To the table").tap()
    player.act(old, "9H")
    old.get_by_role("heading", name="Solved").wait_for()
    go(old, "#/history")
    backup = take(old, "Export everything")

    new.goto("#/history")
    everything = "3 finished games, 4 unfinished games, 1 set of rules, 1 review, your answers to 1 puzzle"
    bring(new, backup, f"Imported {everything} and your settings.")
    bring(new, backup, "You already have everything in this file.")
    # With the coach's brain out of reach, what is on the screens can only have come from the file.
    new.route("**/numpy-*", lambda route: route.abort())
    for address, signs in {
        "#/": ["Deal 2"],
        "#/history": ["Bids made", "on average", "Daily Five Hundred", "Oh Hell challenge"],
        f"#/history/{name}": ["Export this game"],
        f"#/review/{name}": ["your decisions cost"],
        f"#/compare/{name}": ["Deal by deal", "The link"],
        "#/puzzles": ["Coming back"],
        "#/daily": ["See how you did", "Continue"],
        met: ["Compare with your game"],
        begun: ["Continue"],
        "#/rules/oh-hell": ["Sunday"],
        "#/new/oh-hell": ["Computer players"],
        "#/settings": ["Your name"],
    }.items():
        for page in (old, new):
            go(page, address)
            for sign in signs:
                expect(page.get_by_role("main").get_by_text(sign).first).to_be_attached()
        # A rating, say, is worked out after its screen has been drawn.
        if not eventually(new, lambda: reading(new) == reading(old)):
            assert reading(new) == reading(old), address
    assert json.loads(stored(new, "save.daily-five-hundred"))["fixedEffort"]


def test_a_game_finished_on_two_devices_keeps_both_results(new_page):
    start = upcard.loads(seated(oh_hell_choice()))
    elsewhere = played_out(start.apply("QH"))
    page = new_page(NARROW, storage={"save.oh-hell": save(start, 17)})
    page.goto("#/history")
    bring(page, upcard.dumps(elsewhere).encode(), "Imported 1 finished game.")
    expect(page.get_by_text("Not finished yet")).to_be_hidden()
    go(page, "#/")
    button(page, "Play: Oh Hell").wait_for()

    # The first release left a game in its slot when its ending was imported.
    page.evaluate("save => localStorage.setItem('upcard.save.oh-hell', save)", json.dumps(save(start, 17)))
    go(page, "#/play/oh-hell")
    player.act(page, "9H")
    player.play_to_end(page)
    go(page, "#/history")
    expect(page.locator("dt:text-is('Played') + dd")).to_have_text("2")
    games = finished_games(page)
    assert elsewhere in games
    assert sorted(game.moves[7].action for game in games) == ["9H", "QH"]
    assert {game.notes["id"] for game in games} == {game["id"] for game in stored_games(page)}
    bring(page, upcard.dumps(elsewhere).encode(), "You already have everything in this file.")

    bring(page, upcard.dumps(start.apply("4H")).encode(), "Imported 1 unfinished game.", whose="Mine")
    assert faults(page) == []
    button(page, "Delete: Oh Hell").tap()
    button(page.get_by_role("dialog"), "Delete").tap()
    expect(page.get_by_text("Not finished yet")).to_be_hidden()


def test_a_result_that_could_not_be_filed_outlasts_the_next_game(new_page):
    lost = upcard.loads(seated(oh_hell_thrown_away()))
    page = new_page(storage={"save.oh-hell": save(lost, 17)})
    page.goto("./")
    page.evaluate(
        "() => { indexedDB.open = () => { throw new DOMException('Full', 'QuotaExceededError'); }; }"
    )
    button(page, "Play: Oh Hell").tap()
    player.wait(page)
    page.evaluate("delete indexedDB.open")
    go(page, "#/history")
    button(page, "Export everything").wait_for()
    assert finished_games(page) == [lost]


def test_the_first_releases_reviews_still_count_and_its_summaries_are_made_again(phone):
    record = seated(oh_hell_thrown_away())
    past = asdict(summarize(upcard.loads(record))) | {"title": "An old title"}
    review = json.loads((ROOT / "tests/samples/review-1.json").read_text(encoding="utf-8"))
    summary = {"format": "0123456789ab", "past": past}
    store_version_1(
        phone,
        [{"id": f"g{n}", "finishedAt": n, "record": record, "summary": summary} for n in range(3)],
        [{"id": name, "seat": None, "record": record, "review": review} for name in ("g0", "g1", "deleted")],
    )
    held = []
    phone.context.route("**/*.wasm", lambda route: held.append(route))
    phone.goto("./#/puzzles")
    expect(phone.locator("[data-count=due]")).to_have_text(str(2 * len(review["costliest"])))
    go(phone, "#/history")
    while not held:
        phone.wait_for_timeout(20)
    held[0].continue_()
    expect(phone.get_by_role("link", name="· Oh Hell")).to_have_count(3)
    expect(phone.locator("[data-points-lost] li")).to_have_count(2)


def test_a_review_in_plain_words_is_shown_until_it_is_made_again(phone):
    record = seated(oh_hell_thrown_away())
    name = json.loads(record)["notes"]["id"]
    review = json.loads((ROOT / "tests/samples/review-1.json").read_text(encoding="utf-8"))
    for moment in (*review["costliest"], *review["deals"][0]["moments"]):
        moment["drawback"] = moment["advice"]["reason"] = "An old reason."
    game = {"id": name, "finishedAt": 0, "record": record}
    store_version_1(phone, [game], [{"id": name, "seat": None, "record": record, "review": review}])
    held = []
    phone.context.route("**/*.wasm", lambda route: held.append(route))
    phone.goto(f"./#/review/{name}")
    costliest = phone.locator("[data-costliest]")
    expect(costliest).to_contain_text("An old reason.")
    assert eventually(phone, lambda: held)
    held[0].continue_()
    expect(costliest.filter(has_not_text="An old reason.")).to_be_visible()
