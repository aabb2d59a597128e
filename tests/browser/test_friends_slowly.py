"""Games whose players shut the page between turns. No browser here subscribes to a real push service."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import player
from tests.browser.devices import SIZES
from tests.browser.friends import at_home, button, prepared, sit
from tests.browser.no_engine import without_engine
from tests.browser.screens import faults
from tests.server import guests
from tests.server.hosting import Hosted
from tests.server.push_service import PushService

# A subscription lasts in the site's storage, as a real one outlasts the page.
PUSH_MANAGER = """(offered) => {
    const made = (key) => ({
        options: { applicationServerKey: Uint8Array.from(key.split(",")).buffer },
        toJSON: () => ({ endpoint: offered.endpoint + (localStorage.renewals ?? ""), keys: offered }),
        unsubscribe: async () => {
            localStorage.renewals = "-renewed";
            delete localStorage.subscribed;
        },
    });
    PushManager.prototype.getSubscription = async () => localStorage.subscribed && made(localStorage.subscribed);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
        made((localStorage.subscribed ??= applicationServerKey.join()));
    navigator.setAppBadge = async (count) => void (window.badge = count);
}"""
NOTIFICATIONS = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ tag, title, body }) => ({ table: tag, title, body }))"""
COUNTED = "async () => (await (await caches.open('upcard-turns')).keys()).length"
MAY_CLOSE = "You can close this page"
RECAP = "Since you left"


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def host(site, service, tmp_path):
    with Hosted(tmp_path, site, push=service.services, metrics=True) as running:
        yield running


def shut(page):
    """Returns the blank tab that is left."""
    blank = page.context.new_page()
    page.close()
    return blank


def open_menu(page):
    without_engine(page).goto("#/")
    return page.locator("header a")


def test_two_people_finish_a_game_with_their_pages_shut_between_turns(host, new_page):
    table = prepared(host, players=3, schedule=[2, 1])
    pages = {name: new_page(url=at_home(host)) for name in ("Ann", "Bob")}
    for name, page in pages.items():
        sit(page, f"#/friends/{table}", name)
    pages["Ann"].get_by_role("radio", name="Slow").check()
    expect(pages["Bob"].get_by_text("This is a slow game").first).to_be_visible()
    expect(pages["Bob"].get_by_role("switch", name="Notify me")).to_have_count(0)
    pages["Bob"] = shut(pages["Bob"])
    button(pages["Ann"], "Deal").tap()
    expect(pages["Ann"].locator("main[data-ready]")).to_be_visible()
    pages["Ann"] = shut(pages["Ann"])

    summaries, nudged = dict.fromkeys(pages, 0), False
    while name := awaited(host, table):
        [other], page = pages.keys() - {name}, pages[name]
        expect(open_menu(pages[other])).to_contain_text(f"Waiting for {name}")
        pages[other] = shut(pages[other])
        open_menu(page).filter(has_text="Your turn").tap()
        summaries[name] += play_on(page)
        if page.get_by_text(MAY_CLOSE).count() and not nudged:
            nudged = True
            expect(button(page, "Let a bot play")).to_have_count(0)
            assert not faults(page)
            page.reload()
            expect(page.get_by_text(MAY_CLOSE)).to_be_visible()
            button(page, f"Nudge {other}").tap()
            assert table in page.get_by_label("A message to send").input_value()
        pages[name] = shut(page)

    assert nudged
    for name, page in pages.items():
        line = open_menu(page)
        if summaries[name] < 2:
            expect(line).to_contain_text("Finished: see the result")
            page.wait_for_function(f"() => JSON.parse(localStorage['upcard.table.{table}']).filed")
            line.tap()
            summaries[name] += play_on(page)
            expect(page.locator("[data-fairness=fair]")).to_be_visible()
        page.goto("#/friends")
        expect(page.get_by_role("listitem")).to_contain_text("Finished ·")
    assert summaries == {"Ann": 2, "Bob": 2}


def awaited(host, table):
    """The name of the person with a choice to make, once the server has made its own moves."""
    guests.until(lambda: "upcard_tables 0.0" in guests.request("GET", f"{host.url}metrics").text)
    now = guests.request("GET", f"{host.url}api/tables/{table}").json()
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


def test_what_was_missed_is_shown_once_and_can_be_skipped(host, new_page):
    page = new_page(url=at_home(host), settings={"speed": "normal"}, reduced_motion="reduce")
    ann = slow_table(host, page)
    page = leave_the_turn_to_ann(ann, page)
    ann.move()
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    page.goto(f"#/friends/{ann.table_id}")
    expect(page.get_by_text(RECAP)).to_be_visible()
    expect(page.locator("main")).to_have_attribute("data-ready", "false")
    button(page, "Skip").tap()
    expect(page.locator("main")).to_have_attribute("data-ready", "true")
    page.reload()
    expect(page.locator("main")).to_have_attribute("data-ready", "true")
    expect(page.get_by_text(RECAP)).to_have_count(0)


def test_a_guest_is_notified_without_downloading_the_engine(host, service, new_page):
    page = new_page(url=host.url, service_workers="allow", permissions=["notifications"])
    context, fetched = page.context, []
    context.add_init_script(f"({PUSH_MANAGER})({json.dumps(service.subscription('Bob'))})")
    context.on("request", lambda request: fetched.append(request.url))
    ann = slow_table(host, page)
    page.get_by_role("switch", name="Notify me on my turn").check()
    page.wait_for_function(f"() => JSON.parse(localStorage['upcard.table.{ann.table_id}']).notify")

    # As if the server had since made another key.
    page.evaluate("localStorage.subscribed = '1,2,3'")
    page.reload()
    page.wait_for_function("() => localStorage.renewals && localStorage.subscribed")
    page = leave_the_turn_to_ann(ann, page)
    ann.move()
    pushed = service.next()
    assert pushed.to == "Bob-renewed"
    assert pushed.said == {"table": ann.table_id, "title": "Your turn", "body": "Oh Hell with Ann"}

    page.goto("icon.svg")
    tools, registrations = context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: registrations.extend(e["registrations"]))
    tools.send("ServiceWorker.enable")
    guests.until(lambda: page.evaluate("true") and registrations)
    message = {"origin": host.url, "registrationId": registrations[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", message | {"data": json.dumps(pushed.said)})
    guests.until(lambda: page.evaluate(COUNTED) == 1 and page.evaluate(NOTIFICATIONS) == [pushed.said])

    [worker] = context.service_workers
    worker.evaluate("""async () => {
        const [notification] = await registration.getNotifications();
        // Only a real tap may focus a window, or keep the worker waiting.
        WindowClient.prototype.focus = ExtendableEvent.prototype.waitUntil = async () => {};
        dispatchEvent(new NotificationEvent("notificationclick", { notification }));
    }""")
    page.wait_for_url(f"**/#/friends/{ann.table_id}")
    page.wait_for_function("() => window.badge === 1")
    guests.until(lambda: player.step(page) or page.evaluate("window.badge === 0"))
    assert page.evaluate(NOTIFICATIONS) == []
    assert page.evaluate("caches.keys()") == ["upcard-turns"]
    assert not [url for url in fetched if "pyodide" in url or url.endswith(".zip")]

    # The whole worker takes the bare one's place, and is no update to be asked about.
    page.evaluate("void navigator.serviceWorker.register('service-worker.js')")
    page.wait_for_function("() => navigator.serviceWorker.controller.scriptURL.endsWith('.js')")


def test_many_tables_do_not_crowd_the_menu(new_page):
    def ticket(number, you):
        awaited = {"you": you, "names": ["Bob" if you else "Ann"]}
        listing = {"title": "Five Hundred", "status": "playing", "others": ["Ann"], "awaited": awaited}
        return {"token": "0" * 64, "listing": listing | {"visitedAt": number, "name": "Bob"}}

    page = new_page(storage={f"table.{number}": ticket(number, number < 4) for number in range(7)})
    lines = open_menu(page)
    expect(lines).to_contain_text(["Your turn", "Your turn here, and at 2 more"])
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        expect(lines).to_have_count(2 if height >= 800 else 1)
        assert page.evaluate("document.documentElement.scrollHeight") <= height
        assert not faults(page)
