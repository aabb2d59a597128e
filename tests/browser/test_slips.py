"""A slip of the finger can be taken back, and a double tap acts once."""

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import PHONE
from tests.browser.friends import at_home, deal, next_up, prepared, sit
from tests.browser.pads import new_pad, stored_pad, tap_key
from tests.browser.saves import finished_games, open_game, saved_game, wait_until_filed
from tests.browser.screens import button, eventually, go, unfold_all
from tests.server import guests
from tests.server.hosting import Hosted
from tests.support import after, contracted, five_hundred

DEAL = "AS KS QS | 4C 5C 3H | 9H TH 6C | 8D 9D 4H | 7S"
TO_LEAD = after(upcard.new_game("oh-hell", seed=1, schedule=(3, 10), dealer=3, deals=[DEAL]), "3 0 0 1")
LAST_BID = upcard.new_game("oh-hell", seed=1, schedule=(1,), dealer=3)


def last_to_a_trick_in_misere(scores=None):
    """The player, in misère, is last to 6♠ 10♠ with A♠ and 7♠."""
    game = five_hundred("AS 7S 4H -S", "AH 6S -S", "", "TS 5H -S", kitty="4D 5D 6D", scores=scores)
    return after(contracted(game, "misere"), "4H AH 5H 6S TS")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def now(page):
    return page.evaluate("performance.now()")


def tap_at(page, point, moment):
    """A tap that the page believes was made at `moment`, however long this test took to send it."""
    page.evaluate("moment => (window.pressedAt = moment)", moment)
    page.touchscreen.tap(**point)
    page.evaluate("new Promise((done) => setTimeout(done, 100)).then(() => delete window.pressedAt)")


def double_tap(page, target, until, gap=200):
    """Tap `target`, and the same place again once `until()` has seen what appeared there."""
    # Long after anything has appeared, so that only its being a second tap can count against it.
    target.hover()
    point, moment = middle(target), now(page) + 600_000
    tap_at(page, point, moment)
    until()
    assert page.evaluate(
        "({ x, y }) => !!document.elementFromPoint(x, y).closest('button, a, dialog')", point
    )
    tap_at(page, point, moment + gap)


@pytest.mark.parametrize("scores", [None, (-300, 0, -300, 0)], ids=["a deal", "the game"])
def test_a_card_that_loses_a_misere_is_taken_back_from_the_summary_even_after_a_reload(phone, scores):
    game = last_to_a_trick_in_misere(scores)
    open_game(phone, game)
    player.act(phone, "AS")
    expect(phone.locator("[data-summary]")).to_contain_text("−250")
    phone.reload()
    button(phone.get_by_role("dialog"), "Undo").tap()
    player.expect_turn(phone, game)
    assert saved_game(phone, "five-hundred") == game
    assert finished_games(phone) == []


def test_a_fourth_pass_takes_two_taps_if_asked_and_can_be_undone_until_the_next_deal(new_page):
    page = new_page(PHONE, settings={"confirmTap": True})
    game = after(upcard.new_game("five-hundred", seed=1, dealer=0), "pass pass pass")
    open_game(page, game)
    for undoing in (True, False):
        button(page, "Pass").tap()
        expect(button(page, "Pass")).to_have_attribute("aria-pressed", "true")
        assert saved_game(page, "five-hundred") == game
        button(page, "Pass").tap()
        button(page.get_by_role("dialog"), "Undo" if undoing else "Next deal").tap()
    player.wait(page)
    expect(button(page, "Undo")).to_be_disabled()


def test_a_deal_that_has_been_reviewed_stays_as_it_was_however_slow_the_database(phone):
    open_game(phone, last_to_a_trick_in_misere())
    player.act(phone, "AS")
    phone.evaluate("void (IDBOpenDBRequest.prototype.addEventListener = () => {})")
    phone.get_by_role("link", name="Review").tap()
    expect(phone.locator("[data-summary]")).to_have_count(0)
    phone.go_back()
    expect(phone.locator("[data-summary]")).to_be_visible()
    expect(button(phone.get_by_role("dialog"), "Undo")).to_have_count(0)


def test_so_does_one_that_was_reviewed_in_another_tab(phone):
    open_game(phone, last_to_a_trick_in_misere())
    player.act(phone, "AS")
    address = phone.get_by_role("link", name="Review").get_attribute("href")
    phone.evaluate("addEventListener('storage', ({ key }) => (window.heard ||= key.includes('save.')))")
    phone.context.new_page().goto(address)
    phone.wait_for_function("() => window.heard")
    button(phone.get_by_role("dialog"), "Undo").tap()
    expect(phone.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be taken back")
    assert saved_game(phone, "five-hundred").results


def to_the_last_summary(page):
    open_game(page, LAST_BID)
    player.play_until(page, lambda: player.wait(page) == player.GO_ON)


def test_a_game_closed_on_its_last_summary_still_shows_its_result(phone):
    to_the_last_summary(phone)
    phone.goto("#/")
    phone.reload()
    phone.get_by_role("button", name="Continue: Oh Hell").tap()
    button(phone, "See the result").tap()
    expect(phone.locator(player.RESULT)).to_be_visible()
    assert wait_until_filed(phone) == [saved_game(phone, "oh-hell")]


def test_a_new_game_in_its_place_keeps_it_among_the_past_games(phone):
    to_the_last_summary(phone)
    ended = saved_game(phone, "oh-hell")
    phone.goto("#/new/oh-hell")
    button(phone, "Deal").tap()
    assert wait_until_filed(phone) == [ended]


def test_a_double_tap_on_see_the_result_stays_on_the_result(phone):
    to_the_last_summary(phone)
    double_tap(phone, button(phone, "See the result"), until=lambda: player.wait(phone))
    expect(phone.locator(player.RESULT)).to_be_visible()
    assert saved_game(phone, "oh-hell").winners


def test_a_double_tap_on_next_round_makes_no_bid(phone):
    open_game(phone, upcard.new_game("oh-hell", seed=1, schedule=(1, 10), dealer=2))
    player.play_until(phone, lambda: player.wait(phone) == player.GO_ON)
    double_tap(phone, button(phone, "Next round"), until=lambda: player.wait(phone))
    assert [seat for seat, _ in saved_game(phone, "oh-hell").view(0).bids if seat == 0] == []


def test_a_double_tap_plays_one_card(phone):
    open_game(phone, TO_LEAD)
    player.wait(phone)

    def next_turn():
        expect(phone.locator("button[data-card]")).to_have_count(2)
        player.wait(phone)

    double_tap(phone, phone.locator('[data-card="KS"]'), until=next_turn)
    player.expect_turn(phone, saved_game(phone, "oh-hell"))
    assert saved_game(phone, "oh-hell").view(0).hand == ("QS", "AS")


def test_a_double_tap_on_a_led_joker_names_no_suit(phone):
    game = contracted(five_hundred("JK", joker_lead="any-suit"), "7NT")
    open_game(phone, game)
    player.wait(phone)
    spades = phone.locator('[data-question] [data-action="JK:S"]')
    double_tap(phone, phone.locator('[data-card="JK"]'), until=spades.hover)
    expect(spades).to_be_visible()
    assert saved_game(phone, "five-hundred") == game


def test_a_double_tap_on_undo_takes_back_one_move_and_a_run_of_taps_goes_on(phone):
    bid = after(upcard.new_game("oh-hell", seed=1, schedule=(3,), dealer=3, deals=[DEAL]), "3 0 0 1")
    led = after(bid, "AS 4C 9H 8D")
    open_game(phone, after(led, "KS 5C TH 9D"))
    player.wait(phone)
    undo, moment = middle(button(phone, "Undo")), now(phone) + 600_000
    for delay, game in [(0, led), (250, led), (500, bid)]:
        tap_at(phone, undo, moment + delay)
        player.expect_turn(phone, game)
    assert saved_game(phone, "oh-hell") == bid


def test_steppers_take_every_tap(phone):
    phone.goto("#/rules?v=1&game=hearts")
    more = phone.get_by_role("button", name=": more", include_hidden=True).first
    more.wait_for(state="attached")
    unfold_all(phone)
    field = more.locator("xpath=../input")
    first = int(field.input_value())
    more.tap()
    expect(field).not_to_have_value(str(first))
    step = int(field.input_value()) - first
    double_tap(phone, more, until=lambda: None)
    expect(field).to_have_value(str(first + 3 * step))


def test_an_undo_that_crosses_a_computer_players_move_is_not_dropped(phone):
    phone.add_init_script("""const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
            postMessage.call(this, message);
            if (message.name === "solo.play") document.querySelector("[aria-label=Undo]").click();
        };""")
    open_game(phone, TO_LEAD)
    player.act(phone, "AS")
    assert eventually(phone, lambda: saved_game(phone, "oh-hell").notes["undos"] == 1)
    player.expect_turn(phone, TO_LEAD)


def test_a_double_tap_chooses_a_card_to_pass(phone):
    open_game(phone, upcard.new_game("hearts", seed=1))
    player.wait(phone)
    card, chosen = phone.locator("button[data-card]").last, phone.locator("[data-card][aria-pressed=true]")
    double_tap(phone, card, until=chosen.wait_for)
    expect(chosen).to_have_count(1)


def test_a_double_tap_on_a_pad_or_in_ask_answers_for_one_player(phone):
    phone.goto("#/pad")
    new_pad(phone, "spades")
    button(phone, "Start scoring").tap()
    three = phone.locator('[data-value="3"]')
    double_tap(phone, three, until=phone.locator("[data-key]").wait_for)
    tap_key(phone, 4)
    expect(phone.locator("[data-key]")).to_have_count(2)
    assert sorted(stored_pad(phone)["entry"].values()) == ["3", "4"]

    go(phone, "#/ask?v=1&game=spades&dealer=0&hand=AS,KS,4S,3S,AH,9H,2H,KD,8D,7D,QC,9C,5C&actions=2")
    double_tap(phone, three, until=phone.locator('[data-told="3"]').wait_for)
    expect(phone.locator("[data-wanted]")).to_have_text("What does Right say?")
    phone.locator('[data-value="4"]').tap()
    expect(phone.locator("[data-told]")).to_have_text(["Left 2", "Partner 3", "Right 4"])


def test_two_players_may_be_given_the_same_bid_briskly(phone):
    phone.goto("#/pad")
    new_pad(phone, "spades")
    button(phone, "Start scoring").tap()
    double_tap(phone, phone.locator('[data-value="3"]'), until=phone.locator("[data-key]").wait_for, gap=350)
    expect(phone.locator("[data-key]")).to_have_count(2)


def test_where_two_taps_are_asked_for_they_may_be_quick(new_page):
    page = new_page(PHONE, settings={"confirmTap": True})
    open_game(page, upcard.new_game("oh-hell", seed=1, schedule=(3,), dealer=3, deals=[DEAL]))
    player.wait(page)
    double_tap(page, page.locator('[data-action="3"]'), until=lambda: None)
    page.locator("[data-card][aria-disabled=false]").first.wait_for()
    page.evaluate("window.pressedAt = performance.now() + 1e6")
    for _ in range(2):
        page.touchscreen.tap(**middle(page.locator('[data-card="KS"]')))
    expect(page.locator("button[data-card]")).to_have_count(2)


def test_undo_returns_to_where_finish_was_tapped(phone):
    game = contracted(five_hundred("JK JH JD AH KH QH TH 9H 8H 7H"), "7H")
    open_game(phone, game)
    phone.get_by_role("button", name="Finish").tap()
    expect(phone.locator("[data-summary]")).to_be_visible()
    phone.reload()
    button(phone.get_by_role("dialog"), "Undo").tap()
    player.expect_turn(phone, game)


def test_there_is_no_undo_back_to_blind_nil_once_the_cards_are_seen(phone):
    open_game(phone, upcard.new_game("spades", seed=1, dealer=3, blind_nil=True, scores=(0, 100, 0, 100)))
    player.act(phone, "look")
    phone.locator('[data-action="3"]').wait_for()
    expect(button(phone, "Undo")).to_be_disabled()


def test_an_undo_that_crosses_a_friends_move_takes_back_both(new_page, site, tmp_path):
    with Hosted(tmp_path, site) as server:
        [ann] = guests.lobby(server, 1, players=2, hook=False)
        page, held = new_page(url=server.url), []

        def relay(socket):
            far = socket.connect_to_server()
            socket.on_message(lambda text: held.append((far, text)) if '"undo"' in text else far.send(text))

        page.route_web_socket("**/socket", relay)
        sit(page, f"#/friends/{ann.table_id}", "Bob")
        ann.do("deal")
        if ann.catch_up().scene["decision"]:
            ann.move()
        player.act(page, "1")
        button(page, "Undo").tap()
        assert eventually(page, lambda: held and ann.catch_up().scene["decision"])
        ann.move()
        [(far, undo)] = held
        far.send(undo)
        expect(page.get_by_text("Undo: waiting for Ann to agree.")).to_be_visible()
        ann.do("consent", revision=ann.catch_up().revision, agree=True)
        expect(page.locator('main[data-ready=true] [data-action="1"]')).to_be_visible()


def test_quick_taps_on_things_that_stay_put_all_count(phone):
    open_game(phone, after(five_hundred(), "7H pass pass pass"))
    player.wait(phone)
    moment = now(phone) + 1000
    for place in range(3):
        tap_at(phone, middle(phone.locator("button[data-card]").nth(place)), moment + 100 * place)
    expect(phone.locator("[data-card][aria-pressed=true]")).to_have_count(3)


def test_a_tap_meant_for_a_question_that_has_just_closed_leads_no_card(new_page, site, tmp_path):
    with Hosted(tmp_path, site) as server:
        link = f"#/friends/{prepared(server, players=2, hook=False, first_lead='dealer')}"
        pages = [new_page(PHONE, url=at_home(server)) for _ in range(2)]
        for page, name in zip(pages, ["Ann", "Bob"], strict=True):
            sit(page, link, name)
        deal(pages)
        asker, _ = next_up(pages)
        [leader] = [page for page in pages if page is not asker]
        player.act(asker, "1")
        player.act(leader, "1")
        player.wait(leader)
        button(asker, "Undo").tap()
        expect(button(leader, "Agree")).to_be_visible()
        aimed = now(leader)
        asker.get_by_role("status").get_by_role("button").first.tap()
        expect(button(leader, "Agree")).to_have_count(0)
        tap_at(leader, middle(leader.locator("button[data-card]").last), aimed)
        assert len(player.hand(leader)) == 10


def test_at_instant_speed_a_tricks_last_card_is_drawn(phone):
    open_game(phone, TO_LEAD)
    player.wait(phone)
    phone.evaluate("""() => {
        const look = () => {
            window.drawn ||= document.querySelectorAll("[data-part=trick]").length === 4;
            requestAnimationFrame(look);
        };
        look();
    }""")
    player.press(phone, '[data-card="AS"]')
    phone.wait_for_function("() => window.drawn")
