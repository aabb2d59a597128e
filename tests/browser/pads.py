"""Keeps a score pad as a person does."""

import json

from tests.browser.devices import GAMES
from tests.browser.screens import go, radio


def new_pad(page, game, names=()):
    go(page, "#/pad/new")
    radio(page, GAMES[game]).check()
    for seat, name in enumerate(names):
        page.get_by_placeholder(f"Player {seat + 1}", exact=True).fill(name)


def stored_pad(page):
    return json.loads(page.evaluate("localStorage[`upcard.pad.${location.hash.split('/')[2]}`]"))


def tap_key(page, value):
    """Returns once the tap is stored."""
    key = page.locator(f'[data-value="{value}"]')
    # A new pad is stored before its keys are drawn, and that must not be taken for the tap.
    key.wait_for()
    before = page.evaluate("JSON.stringify(localStorage)")
    key.tap()
    page.wait_for_function("before => JSON.stringify(localStorage) !== before", arg=before)
