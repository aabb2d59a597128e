"""Each control at the table does what it says."""

import re

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import PHONE
from tests.browser.positions import lasting_phone, position, show
from tests.browser.saves import open_game, saved_game
from tests.games.euchre.deals import TOP_HEARTS, euchre
from tests.games.hearts.deals import hearts, suit
from tests.support import after, contracted, five_hundred

DEAL = "AS KS 2H | 4C 5C 3H | 9H TH 6C | 8D 9D 4H | 7S"


@pytest.fixture(scope="module")
def phone(browser, server):
    with lasting_phone(browser, server.url) as page:
        yield page


def oh_hell(actions="", deal=DEAL, **setup):
    cards = len(deal.split("|")[0].split())
    game = upcard.new_game(
        "oh-hell", **{"seed": 1, "schedule": (cards, 2), "dealer": 3} | setup, deals=[deal]
    )
    return after(game, actions)


def my_actions(page, game):
    """What the player has done since `game`, once the table is waiting again."""
    player.wait(page)
    moves = saved_game(page, game.rules.game).moves[len(game.moves) :]
    return [move.action for move in moves if move.seat == 0]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_hooked_bid_is_barred_and_explained_once(new_page):
    page = new_page(PHONE, settings={"tipsSeen": []})
    game = oh_hell("1 0 0", dealer=0)
    open_game(page, game)
    expect(page.get_by_role("note")).to_contain_text("Someone has to miss")
    button(page, "Got it").tap()
    button(page, "Bid 2").tap(force=True)
    expect(page.get_by_role("log")).to_contain_text("add up")
    page.reload()
    player.wait(page)
    assert page.get_by_role("note").count() == 0
    button(page, "Bid 3").tap()
    assert my_actions(page, game) == ["3"]


def test_a_burial_can_be_changed_and_warns_of_the_joker_in_misere(phone):
    game = after(five_hundred("JK 5S 6S 7S AH"), "open-misere pass pass pass")
    show(phone, game)
    for card in ("5S", "6S", "7S", "AH"):
        player.press(phone, f'[data-card="{card}"]')
    expect(phone.locator("[data-card][aria-pressed=true]")).to_have_count(3)
    expect(phone.get_by_role("alert")).to_contain_text("keeping the joker")
    button(phone, "Keep the 5 of spades").tap()
    player.press(phone, '[data-card="JK"]')
    expect(phone.get_by_role("alert")).to_have_count(0)
    button(phone, "Bury these 3").tap()
    assert sorted(my_actions(phone, game)) == ["6S", "7S", "JK"]


def test_an_open_misere_is_shown_and_its_partner_can_skip_ahead(new_page):
    page = new_page(PHONE, settings={"speed": "slow"})
    game = after(five_hundred("", "", "5S 6S 5C 6C 4D 5D 6D 4H 5H 6H"), "pass pass open-misere pass")
    open_game(page, after(game, " ".join(game.view(2).kitty)))
    expect(page.get_by_role("figure", name="Íris’s open hand")).to_be_visible()
    expect(page.get_by_role("group", name="You", exact=True)).to_contain_text("Sits out")
    button(page, "Skip to the result").tap()
    expect(page.get_by_role("dialog")).to_contain_text("open misère")


def test_a_winning_bid_can_be_raised(phone):
    game = after(five_hundred(raising=True), "6H pass pass pass")
    show(phone, game)
    expect(button(phone, "Keep")).to_be_visible()
    player.act(phone, "8H")
    assert my_actions(phone, game) == ["8H"]


def test_a_led_joker_names_a_suit(phone):
    game = contracted(five_hundred("JK", joker_lead="any-suit"), "7NT")
    show(phone, game)
    player.act(phone, "JK")
    button(phone, "Diamonds").tap()
    assert my_actions(phone, game) == ["JK:D"]


def test_the_joker_can_be_given_a_suit(phone):
    game = contracted(five_hundred("JK", preset="australian-500"), "7NT")
    show(phone, game)
    button(phone, "Give the joker a suit").tap()
    button(phone, "Clubs").tap()
    expect(button(phone, "joker, counts as clubs")).to_be_visible()
    assert my_actions(phone, game) == ["joker:C"]


def test_a_partner_is_called_by_a_card(phone):
    game = position("partner")
    show(phone, game)
    for name in ("hearts", "king of hearts"):
        phone.get_by_role("group", name="Call a partner").get_by_role("button", name=name, exact=True).tap()
    player.press(phone, "[data-confirm]")
    expect(phone.get_by_role("heading", level=1)).to_have_accessible_name(re.compile("^Called K hearts"))
    assert my_actions(phone, game) == ["call:KH"]


def test_a_forehead_card_is_played_unseen(phone):
    game = oh_hell("0 0 0 0", deal="AS | 4C | 9H | 8D | 7S", forehead=True)
    show(phone, game)
    expect(phone.get_by_role("group", name="Íris").get_by_role("img", name="9 of hearts")).to_be_visible()
    assert "ace of spades" not in phone.content()
    button(phone, "the card on your forehead").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("1 trick too many")


def test_undo_the_last_trick_and_finishing_a_settled_deal(phone):
    game = oh_hell("3 0 0 1", deal="AS KS QS | 4C 5C 3H | 9H TH 6C | 8D 9D 4H | 7S")
    show(phone, game)
    player.act(phone, "QS")
    assert my_actions(phone, game) == ["QS"]
    button(phone, "Last trick").tap()
    expect(
        phone.get_by_role("listitem").filter(has_text="Led, Won").get_by_role("img")
    ).to_have_accessible_name("queen of spades")
    button(phone, "Close").tap()
    button(phone, "Undo").tap()
    player.expect_turn(phone, game)
    button(phone, "Finish the deal").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("You made your bid")


def test_a_forced_card_plays_itself_when_that_is_set(new_page):
    page = new_page(PHONE, settings={"playForced": True})
    game = oh_hell("0 0 0 0 4H", dealer=2, deal="AS 3D 2H | 4C 5C 3H | 9H TH 6C | 8D 9D 4H | 7S")
    open_game(page, game)
    expect(page.locator("button[data-card]")).to_have_count(2)
    assert my_actions(page, game) == ["2H"]


def test_the_last_cards_play_themselves_by_default_once_no_choice_is_left(new_page):
    page = new_page(PHONE, settings={"playLast": None})
    game = oh_hell("0 0 0 0 4H", dealer=2, deal="AS 3D 2H | 4C 5C 3H | 9H TH 6C | 8D 9D 4H | 7S")
    open_game(page, game)
    player.expect_turn(page, game)
    player.act(page, "2H")
    player.act(page, "3D")
    assert player.wait(page) == player.GO_ON
    assert my_actions(page, game) == ["2H", "3D", "AS"]
    button(page.get_by_role("dialog"), "Undo").tap()
    expect(page.locator("main[data-ready=true] button[data-card]")).to_have_count(2)


def test_a_shared_win_is_shared(phone):
    game = oh_hell("1 0 0 1 AS 4C 9H 8D", deal="AS | 4C | 9H | 8D | 7S", schedule=(1,), scores=(0, 1, 0, 0))
    show(phone, game)
    expect(phone.get_by_role("heading", name="You share the win!")).to_be_visible()
    expect(phone.get_by_role("img", name="Winner")).to_have_count(2)


def test_a_finished_trick_stays_long_enough_to_read(new_page):
    page = new_page(PHONE, settings={"speed": "normal"})
    open_game(page, oh_hell("0 0 0 0 3H 9H 4H", dealer=0))
    player.wait(page)
    shown_for = page.evaluate("""() => new Promise((resolve) => {
        const start = performance.now();
        const gone = () => !document.querySelector("[data-played='2H']");
        new MutationObserver(() => gone() && resolve(performance.now() - start))
            .observe(document.querySelector("[aria-label='The trick']"), { childList: true });
        document.querySelector("[data-card='2H']").click();
    })""")
    assert shown_for > 1200


def test_going_alone_is_a_call_of_its_own_and_the_pass_is_the_quietest(phone):
    game = euchre(TOP_HEARTS)
    show(phone, game)
    expect(phone.get_by_role("img", name="Turned card, 9 of hearts").locator("> *")).to_be_visible()
    expect(phone.locator("[data-part=panel] .main")).to_have_accessible_name("Order it up")
    button(phone, "Order it up alone").tap()
    assert my_actions(phone, game) == ["H:alone"]
    expect(phone.get_by_role("button", name="jack of diamonds, a trump")).to_be_visible()


def test_a_second_tap_replaces_a_single_discard(phone):
    deal = "AS KS QC 9D TD | JH JD AH KH QH | 9S TS JS QS 9C | TC JC KC AC QD | 9H"
    open_game(phone, upcard.new_game("euchre", seed=0, dealer=0, deals=[deal]).apply("H"))
    player.act(phone, "QC", "9D")
    expect(phone.locator('button[data-card="9D"]')).to_have_count(0)
    assert saved_game(phone, "euchre").moves[1] == (0, "9D")


def test_going_alone_is_the_main_call_of_a_player_who_has_no_other(phone):
    show(phone, after(upcard.new_game("canadian-euchre", seed=1, dealer=2), "pass"))
    expect(phone.locator("[data-part=panel] .main")).to_have_accessible_name("Order it up alone")


def test_the_button_that_confirms_a_bid_names_it(phone):
    show(phone, five_hundred())
    for bid, words in (("open-misere", "Bid Open misère for 500"), ("10H", "Bid 10 hearts for 500")):
        player.press(phone, f'[data-action="{bid}"]')
        expect(phone.locator("[data-confirm]")).to_have_accessible_name(words)


def test_cards_are_passed_under_an_arrow_and_those_that_come_are_marked(phone):
    game = position("pass")
    show(phone, game)
    left = phone.locator("[data-part=seat]").nth(1).get_attribute("aria-label")
    expect(phone.get_by_role("img", name=f"Your cards will go to {left}")).to_be_visible()
    chosen = game.view(0).hand[:3]
    player.act(phone, *chosen)
    assert my_actions(phone, game) == list(chosen)
    came = phone.get_by_role("button", name="passed to you").evaluate_all("c => c.map((c) => c.dataset.card)")
    assert sorted(came) == sorted(saved_game(phone, "hearts").view(0).received)
    expect(phone.locator("[data-arrow]")).to_have_count(0)


def test_news_is_shown_and_read_out_and_a_moon_has_its_picture(phone):
    show(phone, hearts(suit("C"), suit("H")))
    player.act(phone, "2C")
    expect(phone.locator("[data-news]")).to_have_text("Hearts are broken")
    expect(phone.get_by_role("log")).to_contain_text("Hearts are broken")
    player.wait(phone)
    button(phone, "Finish the deal").tap()
    expect(
        phone.get_by_role("dialog", name="You shoot the moon!").locator("[data-feat=moon]")
    ).to_be_visible()


def test_a_blind_bid_is_made_over_cards_face_down_and_the_summary_shows_its_sum(phone):
    game = position("blind-nil")
    show(phone, game)
    expect(button(phone, "a card that you haven't looked at")).to_have_count(13)
    button(phone, "Bid blind nil").tap()
    assert my_actions(phone, game) == ["blind-nil"]
    assert sorted(player.hand(phone)) == sorted(game.deal.dealt.hands[0])
    player.play_until(phone, phone.locator(player.GO_ON).count)
    expect(phone.locator("[data-summary]")).to_contain_text(re.compile("Your blind nil( failed −| \\+)200"))
