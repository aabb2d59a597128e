"""Exports and imports, by the buttons of Past games."""

from playwright.sync_api import expect

from tests.browser.screens import button


def bring(page, content, outcome, whose=None):
    """Import these bytes or this path, say `whose` they are if given, and wait for the `outcome`."""
    with page.expect_file_chooser() as chooser:
        button(page, "Import a file").click()
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    chooser.value.set_files(file if isinstance(content, bytes) else content)
    if whose:
        button(page.get_by_role("dialog"), whose).click()
    expect(page.get_by_role("main")).to_contain_text(outcome)


def take(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()
