"""The coach on a phone: hints, the review, trying again, puzzles and shared deals."""

import json
import re
from datetime import datetime, timedelta

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.saves import finished_games, open_game, saved_game, seated, stored, wait_until_filed
from tests.browser.screens import faults, go
from tests.coach.positions import (
    five_hundred_thrown_away,
    oh_hell_choice,
    oh_hell_thrown_away,
    play,
    played_out,
)
from tests.support import five_hundred
from upcard.browser import duplicate
from upcard.coach.starters import starters


def tap(page, name):
    named = {"name": name, "exact": True}
    page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).tap()


def look_at_the_costliest_mistake(page):
    """From the summary of a review. Returns the card that should have been played."""
    page.locator("[data-costliest] a").first.tap()
    expect(page.locator("[data-verdict]")).to_have_attribute("data-verdict", "blunder")
    expect(page.locator("[data-reason]")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("region", name="All the hands")).to_contain_text(
        re.compile(r"Tómas\s+0 pts\s+· ")
    )
    better = page.locator("[data-better]").get_attribute("data-better")
    expect(page.locator("[data-reason]")).to_contain_text("this is sure to lose, whereas the")
    assert faults(page) == []
    return better


def test_a_hint_is_shown_marked_and_counted_once_and_no_bad_address_harms_the_game(phone):
    open_game(phone, oh_hell_choice(schedule=(3, 2)))
    tap(phone, "Hint")
    expect(phone.locator("[data-reason]")).to_contain_text("You want no tricks")
    card = phone.locator("[data-hint]").get_attribute("data-hint")
    note = phone.locator("[data-note]").bounding_box()
    tops = phone.locator("[data-part=hand]").evaluate_all(
        "all => all.map(c => c.getBoundingClientRect().top)"
    )
    assert note["y"] + note["height"] <= min(tops) < sorted(tops)[1] - 10
    expect(phone.locator("[data-outlooks]")).to_have_count(0)
    assert faults(phone) == []
    tap(phone, "More")
    expect(phone.locator("[data-outlooks] tbody tr")).to_have_count(3)
    tap(phone, "Back to the table")
    tap(phone, "Close the hint")
    expect(phone.locator(f'[data-card="{card}"]')).to_have_accessible_name(re.compile("uggested"))
    tap(phone, "Hint")
    tap(phone, "Do that")
    expect(phone.locator(f'button[data-card="{card}"]')).to_have_count(0)
    player.play_until(phone, lambda: phone.locator(player.GO_ON).count())
    assert saved_game(phone, "oh-hell").notes["hints"] == 1

    tap(phone, "Review")
    expect(phone.get_by_role("heading", name="Round 1")).to_be_visible()
    expect(phone.get_by_role("button", name="Next deal")).to_be_disabled()
    tap(phone, "Back")
    expect(phone.locator(player.GO_ON)).to_be_visible()
    refuses_bad_addresses(phone)


def refuses_bad_addresses(phone):
    saved = saved_game(phone, "oh-hell")
    for address, message in [
        ("challenge/1.eNpFj0FrwzAMhf", "damaged or cut short"),
        ("challenge/1." + "A" * 20_000, "over 8,000 characters"),
        ("review/nothing%", "not on this device"),
        ("compare/nothing%", "not on this device"),
        (f"review/{saved.notes['id']}/1", "Only a finished deal"),
    ]:
        go(phone, f"#/{address}")
        expect(phone.get_by_role("alert")).to_contain_text(message)
    assert saved_game(phone, "oh-hell") == saved


def test_a_lost_game_leads_to_its_costliest_mistake_to_another_try_and_to_a_puzzle(phone):
    game = oh_hell_choice()
    open_game(phone, oh_hell_thrown_away())
    wait_until_filed(phone)
    tap(phone, "Review")
    expect(phone.locator("[data-reviewed]")).to_be_visible()
    assert faults(phone) == []
    better = look_at_the_costliest_mistake(phone)

    saved, first_try = stored(phone, "save.oh-hell"), phone.evaluate("location.hash")
    tap(phone, "Try again from here")
    player.expect_turn(phone, game)
    player.act(phone, better)
    player.play_until(phone, lambda: phone.locator(player.GO_ON).count())
    assert stored(phone, "save.oh-hell") == saved
    assert len(finished_games(phone)) == 1
    phone.locator(player.GO_ON).tap()
    tap(phone, "Review")
    phone.locator("[data-reviewed]").wait_for()
    phone.get_by_role("link", name=re.compile("^Round 1")).tap()
    tap(phone, "Try again from here")
    player.wait(phone)
    phone.go_back()
    expect(phone.locator("[data-verdict]")).to_be_visible()  # Though its game has given way to the new one.
    go(phone, first_try)
    tap(phone, "Previous move")
    expect(phone.locator("[data-verdict]")).to_have_count(0)

    go(phone, "#/history")
    expect(phone.locator("[data-points-lost] li")).to_have_count(1)
    solve_until_learnt(phone)


def solve_until_learnt(phone):
    for days, card, title, count in [
        (0, "QH", "Not this time", "resting"),
        (2, "9H", "Solved", "resting"),
        (6, "9H", "Solved", "learnt"),
    ]:
        phone.clock.set_fixed_time(datetime.now() + timedelta(days=days))
        go(phone, "#/learn")
        phone.get_by_role("link", name="Puzzles").tap()
        expect(phone.locator("[data-count=due]")).not_to_have_text("0")
        tap(phone, "Start")
        tap(phone, "To the table")
        player.act(phone, card)
        expect(phone.get_by_role("heading", name=title)).to_be_visible()
        if not days:
            assert faults(phone) == []
        phone.go_back()
        expect(phone.locator(f"[data-count={count}]")).to_have_text("1")
    assert faults(phone) == []


def test_a_review_can_be_stopped_and_continued_and_once_stored_needs_no_engine(phone):
    open_game(phone, five_hundred_thrown_away())
    tap(phone, "Review")
    tap(phone, "Stop")
    tap(phone, "Continue")
    expect(phone.locator("[data-reviewed]")).to_be_visible()
    looks_at_another_seat(phone)
    story, costliest = (phone.locator(f"[data-{part}]").inner_text() for part in ("reviewed", "costliest"))
    look_at_the_costliest_mistake(phone)
    phone.go_back()
    phone.route("**/*.wasm", lambda route: None)
    phone.reload()
    expect(phone.locator("[data-reviewed]")).to_have_text(story)
    expect(phone.locator("[data-costliest]")).to_have_text(costliest, use_inner_text=True)
    phone.unroute_all(behavior="ignoreErrors")


def test_a_stored_review_shows_no_wait_for_the_computer_players(phone):
    open_game(phone, oh_hell_thrown_away())
    tap(phone, "Review")
    expect(phone.locator("[data-reviewed]")).to_be_visible()
    review = phone.evaluate("location.hash")
    go(phone, "#/history")
    expect(phone.locator("[data-points-lost] li")).to_have_count(1)
    phone.route("**/numpy-*", lambda route: route.abort())
    open_game(phone, five_hundred().apply("pass"), level="strong", fixedEffort=True)
    expect(phone.get_by_text("The download was interrupted")).to_be_visible()
    go(phone, review)
    expect(phone.locator("[data-reviewed]")).to_be_visible()
    expect(phone.get_by_role("progressbar")).to_have_count(0)


def looks_at_another_seat(phone):
    own = phone.url
    phone.get_by_label("Whose decisions").select_option("1")
    expect(phone.get_by_role("heading", name="A win for Kristján")).to_be_visible()
    expect(phone.locator("[data-reviewed]")).to_contain_text(
        re.compile("Luck \\w+ Kristján .* their decisions")
    )
    phone.get_by_label("Whose decisions").select_option("0")
    expect(phone.get_by_role("heading", name="A loss", exact=True)).to_be_visible()
    assert phone.url == own


def test_a_hint_for_a_bid_marks_no_card_that_is_written_like_it(phone):
    open_game(phone, five_hundred("JD AD 9D 8D 7D 6D 5S 6S 5C 4H"))
    tap(phone, "Hint")
    expect(phone.locator("[data-hint]")).to_have_attribute("data-hint", re.compile("^[6-9]D$"))
    expect(phone.locator("button[data-card]")).to_have_count(10)
    expect(phone.get_by_role("button", name="suggested").and_(phone.locator("[data-card]"))).to_have_count(0)


def test_a_starter_puzzle_is_solved_once(phone):
    position = starters("euchre")[0].position()
    phone.goto("#/puzzles")
    expect(phone.get_by_role("region", name="Euchre")).to_be_visible()
    assert faults(phone) == []
    tap(phone, "Start: Euchre")
    expect(phone.get_by_role("heading", name=re.compile("^Puzzle 1 of"))).to_be_visible()
    tap(phone, "To the table")
    player.act(phone, *upcard.advise(position.view(position.turn)).best)
    expect(phone.get_by_role("heading", name="Solved")).to_be_visible()
    tap(phone, "Stop")
    expect(phone.get_by_role("region", name="Euchre")).to_contain_text("1 of")
    tap(phone, "Continue: Euchre")
    expect(phone.get_by_role("heading", name=re.compile("^Puzzle 2 of"))).to_be_visible()


def test_a_bid_tells_its_promise_and_a_hooked_dealer_says_so(phone):
    game = upcard.new_game(schedule=(1, 1), dealer=3, deals=["2H | 3H | 4H | AS | 7S"])
    open_game(phone, play(game, "0 0 0 0"))
    tap(phone, "What the calls promise: Tómas")
    expect(phone.locator("[data-promises]")).to_contain_text("exactly so many tricks")
    assert faults(phone) == []
    tap(phone, "Close")
    player.play_until(phone, lambda: phone.locator(player.GO_ON).count())
    expect(phone.locator("[data-excuse]")).to_contain_text("wasn't allowed to say 1")
    assert faults(phone) == []


def test_a_link_to_cards_already_played_leads_straight_to_the_comparison(phone):
    mine = played_out(play(five_hundred("5S", deal_limit=1), "pass"))
    open_game(phone, mine)
    wait_until_filed(phone)
    theirs = seated(played_out(mine.rewind(0).apply("10NT")))
    for name in ("Zoë", "Al"):
        go(phone, f"#/challenge/{duplicate.invite(theirs, None, name)}")
        expect(phone.locator("[data-run]")).to_contain_text(re.compile(r"[+−]\d+\s*net points"))
        tap(phone, "Compare with your game")
        expect(phone.locator("[data-run] dt")).to_have_text(["You", name, "Expert"])


def test_a_friend_tries_my_cards_and_is_compared_with_me(new_page):
    code = duplicate.invite(seated(oh_hell_thrown_away()), None, "<i>Zoë</i>")
    friend = new_page()
    friend.goto(f"./#/challenge/{code}")
    expect(friend.get_by_role("heading", name="<i>Zoë</i> sends you these cards")).to_be_visible()
    assert faults(friend) == []
    tap(friend, "Play these cards")
    player.wait(friend)
    assert sorted(player.hand(friend)) == ["4H", "9H", "QH"]
    friend.go_back()
    tap(friend, "Continue")
    tap(friend, "Hint")
    tap(friend, "Do that")
    expect(friend.locator("[data-note]")).to_have_count(0)
    player.play_to_end(friend)
    tap(friend, "Compare & share")
    expect(friend.locator("[data-lines] td b")).to_have_count(3)
    expect(friend.locator("[data-run]")).to_contain_text(["1 hint", "<i>Zoë</i>", "Expert"])
    assert faults(friend) == []
    friend.get_by_role("textbox", name="Your name").fill("Al")
    own = duplicate.invite(upcard.dumps(finished_games(friend)[0]), None, "Al")
    expect(friend.get_by_role("textbox", name="The link")).to_have_value(
        re.compile(f"^http.*/#/challenge/{own}$")
    )


def test_the_daily_game_follows_the_players_date_and_keeps_yesterdays(new_page):
    phone = new_page(timezone_id="Pacific/Auckland")
    phone.clock.set_fixed_time("2030-01-01T20:00Z")
    phone.goto("#/")
    phone.get_by_role("link", name="Today’s game").tap()
    expect(phone.get_by_role("heading", name=re.compile("Wednesday,? 2 January"))).to_be_visible()
    assert faults(phone) == []
    phone.get_by_role("button", name=re.compile("Play.*Oh Hell")).tap()
    player.wait(phone)
    dealt = upcard.loads(duplicate.daily("oh-hell", "2030-01-02", "You"))
    assert set(player.hand(phone)) == set(dealt.view(0).hand)
    assert json.loads(stored(phone, "save.daily-oh-hell"))["fixedEffort"]

    phone.go_back()
    expect(phone.get_by_role("link", name="Continue: Oh Hell")).to_be_visible()
    phone.clock.set_fixed_time("2030-01-02T20:00Z")  # With the screen left open.
    expect(phone.get_by_role("region", name="Oh Hell")).to_contain_text("Another day’s game is unfinished")
    tap(phone, "Play: Oh Hell")
    tap(phone, "Finish the other game")
    player.wait(phone)
    assert set(player.hand(phone)) == set(dealt.view(0).hand)
