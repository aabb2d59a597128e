"""Plays at the table as a person does, by pressing what is on the screen. Any rules will do."""

from playwright.sync_api import expect

RESULT = "[data-result]"
GO_ON = "[data-next]"

_READY = "main[data-ready=true]"
_CARDS = f"{_READY} button[data-card]"
_CONFIRM = "[data-confirm]:enabled"
_PREFERENCES = [
    RESULT,
    GO_ON,
    "[data-lift]:enabled",
    "[data-question] [data-action]",
    f"{_READY} {_CONFIRM}",
    f"{_READY} [data-action=pass]:not([aria-disabled=true])",
    f"{_READY} [data-action=alone]",
    f"{_READY} [data-action][aria-disabled=false]",
    f"{_CARDS}[aria-disabled=false]:not([aria-pressed=true])",
]
_NEEDED = f"{_PREFERENCES}.find((selector) => document.querySelector(selector))"
# A touch anywhere gathers a finished trick, which otherwise lies for a moment at every speed.
NEXT = f"""() => {{
    const touch = new Event("pointerdown", {{ bubbles: true }});
    document.querySelector("main[data-ready=false]")?.dispatchEvent(touch);
    return {_NEEDED};
}}"""


def wait(page):
    """Wait until the table needs the player. Returns a selector for the next thing to press, or RESULT."""
    return page.wait_for_function(NEXT, polling=20).json_value()


def wait_without_touching(page):
    """The same for a player at the keyboard, whom the page stops leading once they touch it."""
    return page.wait_for_function(f"() => {_NEEDED}", polling=20).json_value()


def press(page, selector):
    target = page.locator(selector).first
    if page.viewport_size["width"] < 1000:
        target.tap()
    else:
        target.click()


def step(page):
    """Make one press towards the end of the game: pass, bid or play the first that is allowed, or go on."""
    selector = wait(page)
    assert selector != RESULT, "The game is over."
    press(page, selector)


def play_until(page, condition):
    """Play on until `condition()` holds at a moment when the table needs the player."""
    while wait(page) and not condition():
        step(page)


def click_until(page, goal):
    # Pressing from inside the page is several times quicker than a touch, which has tests of its own.
    while (selector := wait(page)) != goal:
        page.evaluate("selector => document.querySelector(selector).click()", selector)


def play_to_end(page):
    while (selector := wait(page)) != RESULT:
        press(page, selector)


def act(page, *actions):
    """Make this bid, play this card or bury these cards, and confirm if the table asks."""
    wait(page)
    for action in actions:
        press(page, f'[data-action="{action}"], main:not(:has([data-action])) [data-card="{action}"]')
    if page.locator(_CONFIRM).count():
        press(page, _CONFIRM)


def drag(page, card):
    """Drag a card to the middle of the table with the mouse."""
    page.locator(f'{_CARDS}[data-card="{card}"]').hover()
    page.mouse.down()
    page.mouse.move(page.viewport_size["width"] / 2, page.viewport_size["height"] / 2, steps=5)
    page.mouse.up()


def hand(page):
    """The cards on show in the player's hand, from the left."""
    return page.locator("button[data-card]").evaluate_all("cards => cards.map((card) => card.dataset.card)")


def expect_turn(page, game):
    """The table shows seat 0's hand in `game`, with exactly its legal cards on offer."""
    view = game.view(0)
    expect(page.locator(_CARDS)).to_have_count(len(view.hand))
    for card in view.hand:
        barred = str(card not in view.legal).lower()
        expect(page.locator(f'{_CARDS}[data-card="{card}"]')).to_have_attribute("aria-disabled", barred)
