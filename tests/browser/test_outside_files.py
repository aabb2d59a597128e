"""Importing files that the page did not write, or that were saved again elsewhere."""

import json
import unicodedata
from dataclasses import asdict

from playwright.sync_api import expect

from tests.browser.files import bring
from tests.browser.screens import go
from tests.games.euchre.egn_files import FIRST, SECOND, egn
from upcard.history import backups
from upcard.pad import editing


def test_a_game_in_euchre_game_notation_is_imported_and_reviewed(phone):
    text = egn(FIRST, SECOND, title="Club final", date="2030-05-17")
    [(game, _)] = backups.read(text).games
    phone.goto("#/history")
    bring(phone, egn(FIRST, FIRST).encode(), "Hand 2 is dealt by seat 3")
    bring(phone, text.encode(), "Club final")
    go(phone, f"#/review/{game.notes['id']}")
    phone.locator("[data-reviewed]").wait_for()
    expect(phone.get_by_role("main")).to_contain_text("Ann")


def test_a_pad_with_decomposed_accents_is_imported_after_a_huge_file_is_refused(phone):
    pad = asdict(editing.begin("whist", {}, ["Zoë", "Bo", "Cy", "Di"]))
    backup = {"format": "upcard-backup", "version": 2, "rules": [], "pads": [pad], "games": []}
    text = json.dumps(backup, ensure_ascii=False)
    phone.goto("#/history")
    bring(phone, (text.removesuffix("]}") + "[]," * 3_000_000).encode(), "This backup has too many games")
    bring(phone, unicodedata.normalize("NFD", text).encode(), "Imported 1 score pad")
    bring(phone, text.encode(), "You already have everything in this file.")
