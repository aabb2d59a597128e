"""Several people at one friends' table, each in a browser of their own."""

import json

from playwright.sync_api import expect

from tests.browser import player
from tests.server.guests import Guest, create

_LOWEST_BID = 'main[data-ready=true] [data-action="6S"][aria-disabled=false]'


def at_home(server):
    """The server as a phone on a home network sees it: plain HTTP, and not localhost."""
    return f"http://table.test:{server.port}/"


def prepared(server, game="oh-hell", **options):
    """The id of a new table whose bots are casual. The first to sit down will be its host."""
    table = create(server, game, **options)
    host = Guest(server, table["id"], table["host_token"])
    for seat in range(len(host.seats)):
        host.do("set-bot", seat=seat, level="casual")
    host.leave()
    return table["id"]


def overhear(page):
    """A list that fills with every message that the page is sent."""
    heard = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(json.loads(text)))
    )
    return heard


def button(page, name):
    return page.get_by_role("button", name=name)


def sit(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()
    expect(page.locator("[data-seat]", has_text=name)).to_contain_text("You")


def deal(pages):
    button(pages[0], "Deal").click()
    for page in pages:
        expect(page.locator("main[data-ready]")).to_be_visible()


def next_up(pages, meanwhile=lambda: None):
    """A page that needs its player, and what to press there. None once all show the result."""
    while True:
        wanted = [(page, page.evaluate(player.NEXT)) for page in pages]
        if all(selector == player.RESULT for _, selector in wanted):
            return None
        for page, selector in wanted:
            if selector not in (None, player.RESULT):
                return page, selector
        meanwhile()
        pages[0].wait_for_timeout(50)


def step(page, selector):
    # If everyone always passed, Five Hundred would never end.
    opens = "pass" in selector and page.locator(_LOWEST_BID).count()
    player.press(page, _LOWEST_BID if opens else selector)


def play(pages, presses=10_000, meanwhile=lambda: None):
    """`meanwhile` moves for anyone who has no page."""
    for _ in range(presses):
        if not (wanted := next_up(pages, meanwhile)):
            return
        step(*wanted)


def play_beside(ann, page, until):
    """Both play on, until the page would have its player press `until`."""
    while (selector := page.evaluate(player.NEXT)) != until:
        if selector:
            player.press(page, selector)
        elif ann.catch_up().scene["decision"]:
            ann.move()


def answer_knock(page, answer):
    button(page, "Answer").click()
    page.get_by_role("button", name=answer, exact=True).click()


def verdict(page):
    """What the result says of the shuffle."""
    return page.locator("[data-fairness]").get_attribute("data-fairness")
