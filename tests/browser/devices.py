"""Browser profiles, as phones and desktops that someone has already set up."""

import json
from urllib.parse import urlsplit

PHONE = (390, 844)
DESKTOP = (1440, 900)
SIZES = [(360, 640), PHONE, (844, 390), (820, 1180), DESKTOP]

# Long enough for a busy machine. A test that passes never waits for it.
PATIENCE_MS = 90_000

SETTINGS = {
    "version": 1,
    "speed": "instant",
    "sound": False,
    "tipsSeen": ["hook", "other-jack", "joker", "must-make-bid"],
}
GAMES = {"oh-hell": "Oh Hell", "five-hundred": "Five Hundred"}
CASUAL_SETUPS = {game: {"preset": game, "options": {}, "levels": ["casual"] * 3} for game in GAMES}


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
        "has_touch": touch,
        "is_mobile": touch,
        "service_workers": "block",
        "storage_state": {"cookies": [], "origins": [{"origin": origin, "localStorage": entries}]},
    }
    context = browser.new_context(**defaults | options)
    context.set_default_timeout(PATIENCE_MS)
    return context
