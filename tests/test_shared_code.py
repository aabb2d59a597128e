"""A game is one folder: the code that all games share names none of them."""

import re
from pathlib import Path

import pytest

from upcard import catalog
from upcard.core.cards import SUIT_NAMES

ROOT = Path(__file__).parent.parent
SHARED = ("src", "training", "web/src")
NOT_SHARED = re.compile(r"src/upcard/(games/\w+|page)/|web/src/words/ids.d.ts")
"""The games' own folders, and what the build makes from them."""
SOURCE = {".py", ".ts", ".js", ".svelte", ".css", ".html", ".json"}
DEFAULTS_AND_EXAMPLES = 10
"""So many lines may name a game."""


def pattern_for(name):
    """Matches a name in any spelling, once the humps of camel case have been parted by underscores."""
    if name.isdigit():
        return rf"""["'`]{name}["'`]"""
    if name not in SUIT_NAMES.values():
        # A comment may wrap between two words of it.
        words = r"[\s_#*/-]*".join(name.split("-"))
        return rf"(?i:(?<![a-z]){words}(?![a-z]))"
    # This game is named after a suit, and shared code is free to speak of the suit.
    letter = next(letter for letter, suit in SUIT_NAMES.items() if suit == name)
    as_a_title = rf"(?<![A-Za-z]){name.title()}(?![a-z]| are trumps)"
    in_an_identifier_or_path = rf"\w[_./-]{name}(?![a-z])|(?<![a-z]){name}[_./-]\w"
    as_a_whole_string = rf"""(?<!{letter}": )(?<!{letter}: )["'`]{name}["'`]"""
    as_a_key = rf"(?:^|[{{,])\s*{name}:"
    return "|".join([as_a_title, in_an_identifier_or_path, as_a_whole_string, as_a_key])


def lines_naming(names, text):
    """Their numbers, from 1."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", text)
    found = re.finditer("|".join(map(pattern_for, names)), parted, re.MULTILINE)
    return sorted({parted.count("\n", 0, match.end()) + 1 for match in found})


def mentions(names, root=ROOT):
    for folder in SHARED:
        for path in sorted((root / folder).rglob("*")):
            place = path.relative_to(root).as_posix()
            if path.suffix in SOURCE and not NOT_SHARED.match(place):
                if lines_naming(names, place):
                    yield place
                text = path.read_text(encoding="utf-8")
                lines = text.split("\n")
                yield from (f"{place}:{n}: {lines[n - 1].strip()}" for n in lines_naming(names, text))


def test_shared_code_names_no_game():
    names = [*catalog.PRESETS, *(alias for game in catalog.GAMES.values() for alias in game.aliases)]
    found = list(mentions(names))
    assert len(found) <= DEFAULTS_AND_EXAMPLES, "\n".join(found)


NAMES = ["oh-hell", "five-hundred", "500", "whist", "hearts", "spades"]


@pytest.mark.parametrize(
    "text",
    [
        *("Oh Hell", '"oh-hell"', "games.oh_hell.rules", "OhHellView", "isOhHell", "OH_HELL", "ohhell"),
        *("# as in Five\n    # Hundred", 'game == "500"', "Whist’s", "_whist("),
        *("# In Hearts, low wins.", 'game === "hearts"', "HeartsRules", "isSpades", "upcard.games.spades"),
        *("hearts_rules", "{ hearts: 13 }", '{"spades": 10}', "omnibus-hearts"),
    ],
)
def test_each_spelling_is_noticed(text):
    assert lines_naming(NAMES, text)


@pytest.mark.parametrize(
    "text",
    [
        *("a whistle", "oh hello", "wait 500 ms", "the ten of hearts.", "You must follow spades."),
        *('{"S": "spades", "H": "hearts"}', '{ S: "spades" }', "Spades are trumps", "HEARTS = 3"),
    ],
)
def test_suits_and_ordinary_words_are_not(text):
    assert not lines_naming(NAMES, text)


def test_every_shared_folder_is_searched_and_no_games_own(tmp_path):
    shared = ["src/upcard/games/__init__.py", "src/upcard/table/x.py", "training/x.py", "web/src/a/X.svelte"]
    for place in [*shared, "src/upcard/games/whist/rules.py"]:
        (tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / place).write_text("\nWhist")
    (tmp_path / "web/src/whist.ts").touch()
    assert list(mentions(NAMES, tmp_path)) == [*(f"{place}:2: Whist" for place in shared), "web/src/whist.ts"]
