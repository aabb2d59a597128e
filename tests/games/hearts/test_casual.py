"""`casual` is rules of thumb, so each of them can be tested."""

import re

import pytest

import upcard
from tests.games.hearts.deals import hearts

FIRST = "2C AC 3C 4C"
RUN = [
    "2C 5C 6C 7C 3H",
    "AC KC QC JC AH KH QH 9H AD KD AS KS 2D",
    "3C QS 4H 5H 6H 7H -C",
    "4C 8C 9C TC JH 2H 8H -H",
]
RUNNING = f"{FIRST} KC QS 8C 5C QC 4H 9C 6C JC 5H TC 7C AH 6H 2H 3H"


def choices(game, count=1):
    for _ in range(count):
        game = game.apply(upcard.bot("casual").choose(game.view(game.turn)))
    return [action for _, action in game.moves[-count:]]


@pytest.mark.parametrize(
    ("hand", "options", "passed"),
    [
        ("AS QS 4S KH 9H 2C 3C 6C 8C 3D 5D 7D 8D", {}, "QS AS KH"),
        ("QS 9S 7S 4S 2S KD TD 9D 2C 3C 8C 2H 6H", {}, "KD TD 9D"),
        ("4S 3S AD JD 3D KC 9C 8C 7C AH QH 6H 2H", {"jack_of_diamonds": True}, "AH KC QH"),
    ],
)
def test_it_passes_what_is_dangerous(hand, options, passed):
    assert set(choices(hearts(hand, passing="left", **options), 3)) == set(passed.split())


@pytest.mark.parametrize(
    ("hands", "played", "card"),
    [
        pytest.param(["2C", "AC 9C 5C"], "2C", "AC", id="a high club on the first trick"),
        pytest.param(["2C", "AC JS 4S -S", "3C QS", "4C"], FIRST, "JS", id="smokes out the queen"),
        pytest.param(["2C", "AC AS 4S 2D -S", "3C QS", "4C"], FIRST, ".[^S]", id="but not from the ace"),
        pytest.param(["2C KD 8D 3D -D", "AC 9D", "3C 9H -D", "4C 4D"], f"{FIRST} 9D 9H 4D", "8D", id="ducks"),
        pytest.param(
            ["2C", "AC 9S", "3C AS 6S 4S -S", "4C QS"], f"{FIRST} 9S", "6S", id="stays under the queen"
        ),
        pytest.param(
            ["2C AS 6S -S", "AC 9S", "3C 2S", "4C 3S"], f"{FIRST} 9S 2S 3S", "AS", id="last, sheds the ace"
        ),
        pytest.param(
            ["2C QS 5S -S", "AC 9S", "3C 2S", "4C 3S"], f"{FIRST} 9S 2S 3S", "5S", id="last, keeps the queen"
        ),
        pytest.param(
            ["2C", "AC KS", "3C QS 5S", "4C"], f"{FIRST} KS", "QS", id="drops the queen under the king"
        ),
        pytest.param(["2C", "AC 9D", "3C QS AH -D", "4C"], f"{FIRST} 9D", "QS", id="discards the queen"),
        pytest.param(RUN, f"{RUNNING} 9H 7H", "JH", id="stops a moon"),
        pytest.param(RUN, f"{RUNNING} KH 7H", "8H", id="keeps its stopper"),
        pytest.param(RUN, RUNNING.replace("AH 6H 2H 3H", "9H 6H"), "JH", id="counts the hearts on the table"),
    ],
)
def test_it_plays_by_the_maxims(hands, played, card):
    assert re.fullmatch(card, *choices(hearts(*hands, played=played)))


@pytest.mark.parametrize(("own", "throws_queen"), [(62, False), (40, True)])
def test_it_puts_a_player_out_only_to_win(own, throws_queen):
    game = hearts("2C 5D", "AC AD", "3C QS 4S -D", "4C", played=f"{FIRST} AD", scores=(50, 90, own, 70))
    assert (choices(game) == ["QS"]) == throws_queen
