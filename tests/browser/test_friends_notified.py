"""Notifications of a turn. No browser here subscribes to a real push service."""

import json

import pytest

from tests.browser import chromium
from tests.browser.slowly import leave_the_turn_to_ann, play_on, slow_table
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
    PushManager.prototype.getSubscription = async () =>
        localStorage.subscribed && made(localStorage.subscribed);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
        made((localStorage.subscribed ??= applicationServerKey.join()));
    navigator.setAppBadge = async (count) => void (window.badge = count);
}"""
NOTIFICATIONS = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ tag, title, body }) => ({ table: tag, title, body }))"""
COUNTED = "async () => (await (await caches.open('upcard-turns')).keys()).length"


@pytest.fixture(scope="module")
def browser(playwright):
    """The headless shell denies notifications, whatever has been granted."""
    with chromium.launch(playwright) as launched:
        yield launched


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def host(site, service, tmp_path):
    with Hosted(tmp_path, site, push=service.services) as running:
        yield running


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
    ann.leave()
    play_on(page)
    page.wait_for_function("() => window.badge === 0")
    assert page.evaluate(NOTIFICATIONS) == []
    assert page.evaluate("caches.keys()") == ["upcard-turns"]
    assert not [url for url in fetched if "pyodide" in url or url.endswith(".zip")]

    # The whole worker takes the bare one's place, and is no update to be asked about.
    page.evaluate("void navigator.serviceWorker.register('service-worker.js')")
    page.wait_for_function("() => navigator.serviceWorker.controller.scriptURL.endsWith('.js')")
