"""The rating, the streak, and the daily games' calendar."""

import json
from datetime import datetime

from playwright.sync_api import expect

import upcard
from tests.browser.saves import played, seated, store_version_1, stored
from tests.browser.screens import NARROW, button, faults, go, radio
from upcard.browser import duplicate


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
    expect(page.get_by_role("img", name="A streak of 2 days")).to_be_visible()
    rating = json.loads(stored(page, "progress"))["ratings"]["euchre"]["value"]
    expect(page.get_by_role("region", name="Euchre")).to_contain_text(f"Rating {rating}")
    page.clock.set_fixed_time(noon("2031-03-03"))
    expect(page.get_by_role("img", name="A streak")).to_be_hidden()

    go(page, "#/history")
    radio(page, "Euchre").tap()
    expect(page.get_by_role("img", name=f"Your rating game by game, from 1000 to {rating}.")).to_be_visible()
    assert faults(page) == []
    button(page, "Play Strong").tap()
    expect(radio(page, "Strong")).to_have_count(3)
    assert json.loads(stored(page, "setups"))["euchre"]["levels"] == ["strong"] * 3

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
