"""Nothing on the table scrolls, overlaps, is cut off or is in small type, at any size, however full it is."""

from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import DESKTOP, PHONE, SIZES
from tests.browser.layout import at_sizes, crowding
from tests.browser.positions import POSITIONS, position, show
from tests.browser.screens import button
from tests.support import after, five_hundred

NOTCHES = {(390, 844): {"top": 47, "bottom": 34}, (844, 390): {"left": 47, "right": 47, "bottom": 21}}


def top(parts):
    return min(parts.evaluate_all("all => all.map((part) => part.getBoundingClientRect().top)"))


def foot(part):
    return part.evaluate("part => part.getBoundingClientRect().bottom")


def test_the_fullest_tables_fit_every_size(phone):
    faults = []
    for name in POSITIONS:
        show(phone, position(name))
        faults += at_sizes(phone, name, SIZES)

    show(phone, upcard.new_game("oh-hell", seed=1, players=7, schedule=(1, 1)))
    player.play_until(phone, phone.locator(player.GO_ON).count)
    faults += at_sizes(phone, "a summary for seven", SIZES)

    show(phone, after(five_hundred("JK 5S 6S 7S", preset="australian-500"), "open-misere pass pass pass"))
    for card in ("5S", "6S", "7S"):
        player.press(phone, f'[data-card="{card}"]')
    expect(phone.get_by_role("alert")).to_be_visible()
    faults += at_sizes(phone, "the longest warning", SIZES)
    assert not faults, "\n".join(faults)


def test_the_fullest_tables_fit_with_large_text_and_with_a_tip(new_page):
    phone, faults = new_page(settings={"large": True, "tipsSeen": []}), []
    for name in (name for name in POSITIONS if "result" not in name):
        show(phone, position(name))
        faults += at_sizes(phone, name, SIZES)
    assert not faults, "\n".join(faults)


def test_a_hint_lies_on_neither_the_hand_nor_a_tray_which_rises_if_it_has_room(phone):
    tray, note, faults = phone.locator("[data-part=panel]"), phone.locator("[data-note]"), []
    low_trays = ("pass", "oh-hell-bid", "order-up", "blind-nil")
    for name in (*low_trays, "seven-bid", "grid", "partner"):
        show(phone, position(name))
        place = tray.bounding_box()
        button(phone, "Hint").tap()
        expect(button(phone, "Do that")).to_be_visible()
        for size in reversed(SIZES):
            faults += at_sizes(phone, name, [size])
            if size == DESKTOP or (size == PHONE and name in low_trays):
                expect(tray).to_be_visible()
            if tray.is_visible() and foot(tray) > top(note):
                faults.append(f"{name} at {size}: the hint lies on the tray")
            if foot(note) > top(phone.locator("[data-part=hand]")):
                faults.append(f"{name} at {size}: the hint lies on the hand")
        button(phone, "Close the hint").tap()
        expect(tray).to_be_visible()
        faults += at_sizes(phone, name, [PHONE])
        assert tray.bounding_box() == place
    assert not faults, "\n".join(faults)


def test_the_table_keeps_clear_of_a_notch_and_the_check_finds_one_that_is_crowded(phone):
    device = phone.context.new_cdp_session(phone)
    for name in ("seven-play", "fifteen", "open-misere", "six-grid"):
        show(phone, position(name))
        for size, notch in NOTCHES.items():
            device.send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
            assert crowding(phone, size, **notch) == [], name

    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    assert crowding(phone, PHONE) == []
    phone.locator("[data-part=panel]").evaluate("panel => panel.style.translate = '0 150px'")
    phone.locator("h1 .marked").first.evaluate("fact => fact.textContent = 'long '.repeat(30)")
    phone.locator(".chip").first.evaluate("chip => chip.style.translate = '0 -22px'")
    phone.locator("[data-card]").first.evaluate("card => card.style.height = '40px'")
    found = " ".join(crowding(phone, PHONE))
    for fault in ("overlaps", '" is cut off', "lies on", "has its index covered", "shows too little"):
        assert fault in found


def test_a_large_window_keeps_the_score_and_the_last_trick_in_sight(phone):
    game = position("oh-hell-play")
    show(phone, game)
    sideboard = phone.get_by_role("complementary", name="The game so far")
    expect(sideboard).to_have_count(0)
    for width, height in SIZES[3:]:
        phone.set_viewport_size({"width": width, "height": height})
        expect(sideboard.get_by_role("listitem")).to_have_count(4)
        expect(sideboard.get_by_role("table")).to_contain_text(str(max(game.scores)))
