"""The bots of Hearts: `casual`'s rules of thumb, and what no level does whatever its weights."""

import re

import pytest

import upcard
from tests.bots.choices import assert_never_made, fault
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
def test_casual_passes_what_is_dangerous(hand, options, passed):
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
def test_casual_plays_by_the_maxims(hands, played, card):
    assert re.fullmatch(card, *choices(hearts(*hands, played=played)))


@pytest.mark.parametrize(("own", "throws_queen"), [(62, False), (40, True)])
def test_casual_puts_a_player_out_only_to_win(own, throws_queen):
    game = hearts("2C 5D", "AC AD", "3C QS 4S -D", "4C", played=f"{FIRST} AD", scores=(50, 90, own, 70))
    assert (choices(game) == ["QS"]) == throws_queen


FAULTS = {
    "the jack of diamonds is there to take": fault(
        "3D 5D 6D 9D", hand="3S JS QS KS AS 2C 3D 5D 6D 9D AD 3H AH", seat=0, dealer=2,
        received="JC AC TD", leader=0, jack_of_diamonds=True,
        actions="QS KS AS 2C 8C TS KC 3C AC 6C KH JS 8S 9S QC 3S 2S 6S 7D 5S 8H JC 4S 4D QD TD KD 2D "
        "8D JD",
    ),
    "the jack is there to take late in the deal": fault(
        "2D TD", hand="2S KS 5C 8C TC QC AC 5D QD AD 6H 7H AH", seat=1, dealer=0,
        received="2D TD 9H", leader=3, jack_of_diamonds=True,
        actions="KS AC AH 2C AS QC AC 3D KD 9D AD 2S 4S TS JS 5S 9H KS 7S 2H KH QH 7H 3S 9S 6H AH 3H "
        "TC JH KC 4D 6D QS 5D 3C 8H 5C 9C 7D JD 5H",
    ),
    "a moon must be stopped": fault(
        "5H", hand="6S TS 2C 4C 5C 7C 8C 9C 6D 7D 9D 5H QH",
        seat=3, dealer=3, leader=3, passing="none",
        actions="2C AC 3C 6C AD 2D 4D 6D KD TD 5D 7D KC TC JH 4C QC QS KH 5C JC 7H 2S 7C TH 8H 5S",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", FAULTS)
def test_no_level_can_commit_a_plain_fault(name):
    assert_never_made("hearts", *FAULTS[name])
