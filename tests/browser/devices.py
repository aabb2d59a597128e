"""Browser profiles, as phones and desktops that someone has already set up."""

import json
import os
from urllib.parse import urlsplit

from upcard import catalog

PHONE = (390, 844)
DESKTOP = (1440, 900)
SIZES = [(360, 640), PHONE, (844, 390), (820, 1180), DESKTOP]

# Long enough for a busy machine. A test that passes never waits for it.
PATIENCE_MS = 1000 * int(os.environ.get("PATIENCE_SECONDS", 90))
# With this, the database, the engine, sockets and files each answer up to so much later, to bring out races.
LAG_MS = int(os.environ.get("LAG_MS", 0))

SETTINGS = {
    "version": 1,
    "asked": list(catalog.GAMES),
    "speed": "instant",
    "sound": False,
    "playLast": False,
    "tipsSeen": [
        *("hook", "other-jack", "joker", "must-make-bid", "new-cards"),
        *("hearts-aim", "spades-nil", "spades-bags", "left-bower", "ordering-up"),
    ],
}
IN_BRITISH_ENGLISH = SETTINGS | {"language": "en-GB"}
"""For a browser that takes its language from the machine."""
GAMES = {name: str(listing.title) for name, listing in catalog.GAMES.items()}
CASUAL_SETUPS = {
    name: {"preset": name, "options": {}, "levels": ["casual"] * (rules.players - 1)}
    for name, rules in catalog.STANDARD.items()
}

_WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
_IPHONE = f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_6 like Mac OS X) {_WEBKIT}"
USER_AGENTS = {
    "iPhone 18": f"{_IPHONE} Version/18.6 Mobile/15E148 Safari/604.1",
    "iPhone 26": f"{_IPHONE} Version/26.0 Mobile/15E148 Safari/604.1",
    "iPhone app": f"{_IPHONE} Mobile/15E148",
    "Chrome on iPhone": f"{_IPHONE} CriOS/140.0.7339.101 Mobile/15E148 Safari/604.1",
    "iPad 18": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {_WEBKIT} Version/18.6 Safari/605.1.15",
}

# A test presses things the moment they appear, which the page would take for slips of the finger. So to the
# window's own listeners each press seems a second later than it is, or else at `window.pressedAt`.
# `page.clock` sets a `performance` of its own, which would begin again at 0, as no real one does.
UNHURRIED = """{
    let clock = performance, press, delay = 0;
    Object.defineProperty(window, "performance", {
        set(fake) {
            const sofar = clock.now();
            clock = { ...fake, now: () => sofar + fake.now() };
        },
        get() {
            const { event } = window;
            if (!(event instanceof MouseEvent && event.currentTarget === window)) return clock;
            if (event.type === "pointerdown" && event !== press) [press, delay] = [event, delay + 1000];
            return { now: () => window.pressedAt ?? clock.now() + delay };
        },
    });
}"""

# Each source of events keeps its order, as it does in a browser that is only slow.
LAGGING = """(most) => {
    const later = setTimeout.bind(window), queues = new WeakMap(), ended = new WeakSet();
    function late(source, hear) {
        return (event) => {
            const due = new Promise((done) => later(done, most * Math.random() ** 3));
            const heard = Promise.all([queues.get(source), due]).then(() => ended.has(source) || hear(event));
            queues.set(source, heard.catch(reportError));
        };
    }
    IDBOpenDBRequest.prototype.addEventListener = function (type, hear) {
        const listener = type === "success" ? late(indexedDB, hear) : hear;
        EventTarget.prototype.addEventListener.call(this, type, listener);
    };
    for (const [kind, name] of [[Worker, "onmessage"], [WebSocket, "onmessage"], [WebSocket, "onclose"]]) {
        const { set } = Object.getOwnPropertyDescriptor(kind.prototype, name);
        Object.defineProperty(kind.prototype, name, {
            set(hear) {
                if (hear) set.call(this, late(this, hear));
                else ended.add(this);
            },
        });
    }
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () { ended.add(this); terminate.call(this); };
}"""


def new_device(browser, url, size=PHONE, settings=None, storage=None, **options):
    """A browser context with no delays and casual bots, whose localStorage also holds `storage`.

    `storage` has the page's keys without their prefix; a value is text, JSON data, or None for no entry.
    Anything narrower than a desktop has a touch screen. `options` are those of Playwright's `new_context`.
    """
    stored = {"settings": SETTINGS | (settings or {}), "setups": CASUAL_SETUPS} | (storage or {})
    entries = [
        {"name": f"upcard.{key}", "value": value if isinstance(value, str) else json.dumps(value)}
        for key, value in stored.items()
        if value is not None
    ]
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
    touch = size[0] < 1000
    defaults = {
        "base_url": url,
        "viewport": {"width": size[0], "height": size[1]},
        "locale": "en-GB",
        "has_touch": touch,
        "is_mobile": touch,
        "service_workers": "block",
        "storage_state": {"cookies": [], "origins": [{"origin": origin, "localStorage": entries}]},
    }
    context = browser.new_context(**defaults | options)
    context.add_init_script(UNHURRIED)
    if LAG_MS:
        context.add_init_script(f"({LAGGING})({LAG_MS})")
    context.set_default_timeout(PATIENCE_MS)
    return context


def answering(page, agrees):
    """The browser gives this answer when asked to keep the storage, and `asked` counts the times."""
    page.add_init_script(f"""window.asked = 0;
        navigator.storage.persist = async () => (asked++, {json.dumps(agrees)});
        navigator.storage.persisted = async () => asked > 0 && {json.dumps(agrees)};""")
    return page


def iphone(page, installed):
    """Its share sheet takes the `types`, and gives the `replies` in turn: an error's name, or null."""
    page.add_init_script(f"""navigator.standalone = {json.dumps(installed)};
        Object.assign(window, {{ types: ["application/json"], replies: [], shared: [] }});
        navigator.canShare = ({{ files }}) => files.every((file) => types.includes(file.type));
        navigator.share = async ({{ files: [file] }}) => {{
            const text = await file.text(), reply = replies.shift();
            if (reply) throw new DOMException("", reply);
            shared.push([file.name, text]);
        }};""")
    return answering(page, False)
