"""The rating, the streak, and the daily games' calendar."""

import json
import re
from datetime import datetime

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.files import bring, take
from tests.browser.no_engine import without_engine
from tests.browser.saves import played, save_of, saved_game, seated, store_version_1, stored
from tests.browser.screens import NARROW, button, eventually, faults, go, radio
from upcard.browser import duplicate
from upcard.table.notes import solo_players
from upcard.table.table import Table


def noon(day):
    return datetime.fromisoformat(f"{day}T12:00")


def filed(record, day):
    game = played(upcard.loads(record), lambda game: game.winners)
    return {"id": game.notes["id"], "finishedAt": 1000 * noon(day).timestamp(), "record": upcard.dumps(game)}


def test_past_games_make_a_rating_a_streak_a_calendar_and_a_result_to_share(new_page):
    # Whoever holds these cards wins the game with the first hand.
    sure = "JH JD AH KH QH | 9S TS QS KS AS | 9C TC QC KC AC | 9D TD QD KD AD | TH"
    wins = [upcard.new_game("euchre", seed=n, dealer=3, scores=(9, 0, 9, 0), deals=[sure]) for n in range(6)]
    days = ["2031-02-26", "2031-02-28", "2031-03-01"]
    dailies = [filed(duplicate.daily("oh-hell", day, "You"), day) for day in days]
    page = new_page(NARROW)
    page.clock.set_fixed_time(noon("2031-03-02"))
    store_version_1(page, [*dailies, *(filed(seated(game), days[0]) for game in wins)])

    page.goto("./")
    expect(page.get_by_text("You have played 2 days in a row.")).to_be_visible()
    rating = json.loads(stored(page, "progress"))["ratings"]["euchre"]["value"]
    go(page, "#/you")
    expect(page.get_by_role("listitem").filter(has_text="Euchre")).to_contain_text(str(rating))
    expect(page.get_by_text("days in a row on which you have finished a game")).to_be_visible()
    page.clock.set_fixed_time(noon("2031-03-03"))
    expect(page.get_by_text("Finish a game today to start a streak.")).to_be_visible()

    go(page, "#/history")
    radio(page, "Euchre").tap()
    expect(page.get_by_role("img", name=f"Your rating game by game, from 1000 to {rating}.")).to_be_visible()
    assert faults(page) == []
    offer = page.get_by_role("button", name=re.compile("^Play (Club|Strong|Expert)$"))
    level = offer.inner_text().split()[-1].lower()
    offer.tap()
    player.wait(page)
    assert [seat["bot"] for seat in saved_game(page, "euchre").notes["players"]] == [None, *[level] * 3]
    assert json.loads(stored(page, "setups"))["euchre"]["levels"] == [level] * 3

    go(page, "#/daily")
    expect(button(page, "Tuesday 4 March")).to_be_disabled()
    button(page, "The month before").tap()
    button(page, "Friday 28 February, 1 game played").tap()
    assert faults(page) == []
    page.get_by_role("link", name="See how you did: Oh Hell").tap()
    heading, totals, squares, link = (
        page.get_by_role("textbox", name="Share your result").input_value().split("\n")
    )
    assert heading == "Upcard daily Oh Hell, Friday 28 February"
    assert f"with {upcard.loads(dailies[1]['record']).scores[0]}. Expert got" in totals
    assert len(squares) == 5
    for address, day in [(link, "Friday 28 February"), ("#/daily/2031-02-30", "Monday 3 March")]:
        go(page, "#/")
        page.goto(address)
        expect(page.get_by_role("heading", name=day)).to_be_visible()


def test_the_calendar_keeps_its_day_in_the_address(phone):
    without_engine(phone).clock.set_fixed_time(noon("2031-03-05"))
    phone.goto("./")
    phone.get_by_role("link", name="Today’s game").tap()
    button(phone, "Sunday 2 March").tap()
    heading = phone.get_by_role("heading", name="Sunday 2 March")
    expect(phone).to_have_url(re.compile("#/daily/2031-03-02$"))
    phone.reload()
    expect(heading).to_be_visible()
    go(phone, "#/settings")
    button(phone, "Back").tap()
    expect(heading).to_be_visible()
    button(phone, "Wednesday 5 March").tap()
    expect(phone).to_have_url(re.compile("#/daily$"))
    button(phone, "Back").tap()
    expect(phone.get_by_role("heading", name="Upcard")).to_be_visible()


def test_a_shared_result_gives_the_score_of_each_side(new_page):
    daily = filed(duplicate.daily("euchre", "2031-03-01", "You"), "2031-03-01")
    game, page = upcard.loads(daily["record"]), new_page()
    store_version_1(page, [daily])
    page.goto(f"./#/compare/{daily['id']}")
    outcome = "won" if 0 in game.winners else "lost"
    expect(page.get_by_role("textbox", name="Share your result")).to_have_value(
        re.compile(f"I {outcome}, {game.scores[0]} to {game.scores[1]}. Expert did ")
    )


def whist_from(ours, theirs, seed):
    return upcard.new_game("whist", seed=seed, target=20, scores=(ours, theirs) * 2)


def rating_shown(page):
    go(page, "#/")
    go(page, "#/history")
    radio(page, "Whist").check()
    return int(page.locator("[data-rating] b").inner_text())


def test_a_loss_stays_in_the_rating_when_it_is_deleted_abandoned_or_moved_to_another_device(new_page):
    lost = filed(seated(whist_from(0, 19, seed=1)), "2025-01-01")
    losing = [
        played(whist_from(0, 10, seed), lambda game: game.results and game.turn == 0) for seed in (2, 3)
    ]
    page = new_page(storage={"save.whist": save_of(losing[0]), "save.imported-1": save_of(losing[1])})
    store_version_1(page, [lost])
    page.goto("./")
    first = rating_shown(page)
    assert first < 1000

    page.get_by_role("link", name="Lost").tap()
    button(page, "Delete").tap()
    button(page.get_by_role("dialog"), "Delete").tap()
    expect(page.get_by_text("No finished game of Whist yet")).to_be_visible()
    assert rating_shown(page) == first

    go(page, "#/new/whist")
    button(page, "Deal").tap()
    expect(page.get_by_role("dialog")).to_contain_text("lower your rating")
    button(page, "Start a new game").tap()
    player.wait(page)
    second = rating_shown(page)
    assert second < first

    button(page, "Delete: Whist").last.tap()
    button(page.get_by_role("dialog"), "Delete").tap()
    expect(button(page, "Delete: Whist")).to_have_count(1)
    expect(page.locator("[data-rating] b")).not_to_have_text(str(second))
    third = rating_shown(page)
    assert third < second

    backup, other = take(page, "Export everything"), new_page()
    other.goto("#/history")
    bring(other, backup, "Imported")
    bring(other, backup, "You already have everything in this file.")
    assert rating_shown(other) == third
    go(other, "#/")
    assert eventually(other, lambda: f'"value":{third}' in (stored(other, "progress") or ""))


def test_a_friends_game_can_be_reviewed_and_counts_for_nothing(new_page):
    day = "2031-03-02"
    friends = filed(duplicate.daily("euchre", day, "Sam"), day)["record"].encode()
    page = new_page(NARROW, settings={"name": "Zoë"})
    page.clock.set_fixed_time(noon(day))
    page.goto("#/history")
    bring(page, friends, "Nothing was imported.", whose="Close")
    bring(page, friends, "Imported 1 finished game. It isn’t yours", whose="Someone else’s")
    expect(page.get_by_text("No finished game of Euchre yet")).to_be_visible()
    assert faults(page) == []
    page.get_by_role("link", name="Sam’s game").tap()
    page.get_by_role("link", name="Review").tap()
    expect(page.locator("[data-reviewed]")).to_contain_text("Sam")

    go(page, "#/puzzles")
    expect(page.get_by_role("region", name="Euchre")).to_be_visible()
    expect(page.locator("[data-count]")).to_have_count(0)
    go(page, "#/daily")
    expect(button(page, "Play: Euchre")).to_be_visible()
    go(page, "#/")
    assert eventually(page, lambda: stored(page, "progress"))
    progress = json.loads(stored(page, "progress"))
    assert (progress["ratings"], progress["streak"], progress["lastDailies"]) == ({}, 0, {})

    own = Table.start(whist_from(19, 0, seed=1), solo_players("Zoë", ["casual"] * 3)).record()
    go(page, "#/history")
    bring(page, filed(own, day)["record"].encode(), "Imported 1 finished game.")
    assert rating_shown(page) > 1000

    radio(page, "Euchre").check()
    bring(page, friends, "1 game now counts as yours.", whose="Mine")
    expect(page.locator("[data-rating] b")).to_be_visible()
    page.get_by_role("link", name=re.compile("(Won|Lost|win) · Euchre")).tap()
    page.get_by_role("switch", name="This is my game").tap()
    expect(page.get_by_text("Sam’s game")).to_be_visible()
    go(page, "#/history")
    expect(page.get_by_text("No finished game of Euchre yet")).to_be_visible()
    expect(page.locator("[data-rating]")).to_have_count(0)
