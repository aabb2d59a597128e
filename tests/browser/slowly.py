"""Plays a slow game, whose pages are shut between turns."""

from tests.browser import player
from tests.browser.friends import sit
from tests.browser.no_engine import without_engine
from tests.server import guests

MAY_CLOSE = "You can close this page"


def shut(page):
    """Returns the blank tab that is left."""
    blank = page.context.new_page()
    page.close()
    return blank


def open_menu(page):
    without_engine(page).goto("#/")
    return page.locator("header a")


def awaited(host, table):
    """The name of the person with a choice to make, once the server has made its own moves."""
    guests.until(lambda: "upcard_tables 0.0" in guests.request("GET", f"{host.url}metrics").text)
    now = guests.state(host, table)
    return now["seats"][now["turn"][0]]["name"] if now["turn"] else None


def play_on(page):
    """Until the game is over or waits for someone else. Returns how many summaries were shown."""
    summaries = 0
    may_close = f"document.querySelector('[data-part=notice]')?.textContent.includes('{MAY_CLOSE}') && 'wait'"
    while True:
        wanted = page.wait_for_function(f"() => ({player.NEXT})() || {may_close}", polling=20).json_value()
        if wanted in ("wait", player.RESULT):
            return summaries
        summaries += wanted == player.GO_ON
        # The server may play a forced card first.
        page.evaluate("selector => document.querySelector(selector)?.click()", wanted)


def slow_table(host, page):
    """Bob is on the page, and Ann has only a socket. Returns Ann."""
    [ann] = guests.lobby(host, 1, players=2, schedule=[5])
    ann.do("set-timer", seconds=None, slow=True)
    sit(page, f"#/friends/{ann.table_id}", "Bob")
    return ann


def leave_the_turn_to_ann(ann, page):
    """With a real choice for Bob to follow. Returns the blank tab."""
    ann.do("deal")
    page.locator("main[data-ready]").wait_for()
    if not ann.catch_up().scene["decision"]:
        player.step(page)
        ann.until(lambda: ann.scene["decision"])
    page.wait_for_function(
        f"() => JSON.parse(localStorage['upcard.table.{ann.table_id}']).seen?.revision === {ann.revision}"
    )
    blank = shut(page)
    ann.until(lambda: ann.seats[1]["away"])
    return blank
