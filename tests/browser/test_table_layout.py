"""Nothing on the table scrolls, overlaps or is cut off, at any size, however full it is."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import upcard
from tests.browser import player
from tests.browser.devices import SIZES
from tests.browser.positions import POSITIONS, position, show
from tests.support import after, five_hundred

CROWDING = (Path(__file__).parent / "crowding.js").read_text()
SETTLED = """async () => {
    await document.fonts.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
}"""


def crowding(page, size, **notch):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_function("width => innerWidth === width", arg=size[0])
    page.evaluate(SETTLED)
    return page.evaluate(CROWDING, notch)


def at_every_size(page, name):
    return [f"{name} at {size}: {fault}" for size in SIZES for fault in crowding(page, size)]


def test_the_fullest_tables_fit_every_size(phone):
    faults = []
    for name in POSITIONS:
        show(phone, position(name))
        faults += at_every_size(phone, name)
    assert not faults, "\n".join(faults)


def test_a_summary_for_seven_fits_every_size(phone):
    show(phone, upcard.new_game("oh-hell", seed=1, players=7, schedule=(1, 1)))
    player.play_until(phone, phone.locator(player.GO_ON).count)
    assert at_every_size(phone, "summary") == []


def test_the_longest_warning_fits_every_size(phone):
    show(phone, after(five_hundred("JK 5S 6S 7S", preset="australian-500"), "open-misere pass pass pass"))
    for card in ("5S", "6S", "7S"):
        player.press(phone, f'[data-card="{card}"]')
    expect(phone.get_by_role("alert")).to_be_visible()
    assert at_every_size(phone, "warning") == []


@pytest.mark.parametrize(
    ("size", "notch"),
    [((390, 844), {"top": 47, "bottom": 34}), ((844, 390), {"left": 47, "right": 47, "bottom": 21})],
)
def test_the_table_keeps_clear_of_a_notch(phone, size, notch):
    phone.context.new_cdp_session(phone).send("Emulation.setSafeAreaInsetsOverride", {"insets": notch})
    for name in ("seven-play", "six-grid", "fifteen", "open-misere"):
        show(phone, position(name))
        assert crowding(phone, size, **notch) == [], name


def test_the_check_finds_a_crowded_table(phone):
    show(phone, position("grid"))
    phone.locator("[data-part=panel]").evaluate("panel => panel.style.translate = '0 150px'")
    phone.locator("h1").evaluate("heading => heading.textContent = 'long '.repeat(30)")
    found = " ".join(crowding(phone, (390, 844)))
    assert "overlaps" in found
    assert "is cut off" in found
