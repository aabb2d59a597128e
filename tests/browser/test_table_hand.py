"""The hand stays calm, and says what may be played. `test_table_layout.py` checks that all of it shows."""

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import SIZES
from tests.browser.layout import settle
from tests.browser.positions import position, show
from tests.browser.saves import saved_game
from tests.browser.screens import eventually, go, radio
from tests.games.hearts.deals import hearts
from tests.support import contracted, five_hundred

DEALT = "2C 3C 4C 5C AS KS QS JS 9S 2H 3H 4H 5D"


def rows(page):
    """The cards of each row that has any, by the height that it stands at."""
    tops = page.locator("button[data-card]").evaluate_all("cards => cards.map((card) => card.offsetTop)")
    placed = list(zip(player.hand(page), tops, strict=True))
    return {top: [card for card, at in placed if at == top] for top in tops}


@pytest.mark.parametrize("order", ["high-first", "by-rank"])
def test_cards_keep_their_order_and_their_row_through_a_deal_and_a_reload(new_page, order):
    page = new_page(SIZES[0], settings={"sort": order})
    show(page, hearts(DEALT))
    dealt = rows(page)
    back, front = dealt.values()
    group = 1 if order == "high-first" else 0
    assert back[-1][group] != front[0][group]

    while player.wait(page) != player.GO_ON:
        if len(player.hand(page)) == 6:
            page.reload()
            player.wait(page)
        held = player.hand(page)
        kept = {top: [card for card in row if card in held] for top, row in dealt.items()}
        assert list(rows(page).values()) == [row for row in kept.values() if row]
        # Only a row that is left alone may rise.
        assert not all(kept.values()) or rows(page) == kept
        player.step(page)
    assert len(held) == 1


def test_cards_keep_their_row_when_others_are_passed(phone):
    # Two suits balance the rows no longer, once the three hearts have gone.
    show(phone, hearts("AS KS QS JS 2H 3H 4H 2C 3C 4C 5D 6D 7D", "", "", "AC KC QC", passing="left"))
    dealt = [set(row) for row in rows(phone).values()]
    player.act(phone, "2H", "3H", "4H")
    expect(phone.get_by_role("button", name="passed to you")).to_have_count(3)
    back, front = map(set, rows(phone).values())
    assert (back & dealt[1], front & dealt[0]) == (set(), set())


def test_large_cards_take_no_more_rows_in_the_play_than_in_the_auction(new_page):
    page = new_page(settings={"large": True})
    for game in (five_hundred(), contracted(five_hundred(), "7H")):
        show(page, game)
        assert [len(row) for row in rows(page).values()] == [10]


def test_the_cards_to_pass_can_be_chosen_while_the_others_choose(new_page):
    page = new_page(settings={"speed": "slow"})
    show(page, upcard.new_game("hearts", seed=1, dealer=0))
    page.evaluate("""() => {
        window.withdrawn = false;
        const watch = () => (withdrawn ||= !document.querySelector("[data-part=panel]"));
        new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
    }""")
    assert eventually(page, lambda: saved_game(page, "hearts").turn == 0)
    expect(page.get_by_role("log")).to_contain_text("Tómas has passed")
    assert not page.evaluate("withdrawn")


def test_barred_cards_are_dimmed_and_none_stands_out_of_line(phone):
    show(phone, hearts(DEALT))
    settle(phone)
    cards = phone.locator("[data-part=hand]").evaluate_all("""cards => cards.map((card) => ({
        name: card.querySelector(".card").ariaLabel,
        top: card.getBoundingClientRect().top,
        shade: Math.max(...getComputedStyle(card.querySelector(".card")).backgroundColor.match(/\\d+/g)),
    }))""")
    assert [card["name"] for card in cards if card["shade"] > 210] == ["2 of clubs"]
    assert len({card["top"] for card in cards}) == 2


def test_a_chosen_cloth_and_back_are_on_the_table(phone):
    def looks():
        show(phone, position("blind-nil"))
        return phone.evaluate("""[
            getComputedStyle(document.querySelector("main")).backgroundColor,
            getComputedStyle(document.querySelector("[data-part=hand] .back"), "::before").backgroundColor,
        ]""")

    usual = looks()
    go(phone, "#/settings")
    for choice in ("Wine cloth", "Blue backs"):
        radio(phone, choice).check()
    phone.reload()
    expect(radio(phone, "Wine cloth")).to_be_checked()
    assert all(old != new for old, new in zip(usual, looks(), strict=True))
