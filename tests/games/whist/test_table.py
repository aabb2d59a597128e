import pytest

import upcard
from tests.support import after, played_out
from upcard.table.messages import Player
from upcard.table.table import Table
from upcard.table.wire import to_json
from upcard.words import in_english, msg

RANKS = "23456789TJQKA"


def suit(letter, ranks=RANKS):
    return " ".join(rank + letter for rank in ranks)


# Seat 3 deals, and turns the two of spades. Seat 0 holds every other trump but the ace.
HANDS = [f"{suit('S', RANKS[1:-1])} AH KH", f"{suit('H', RANKS[:-2])} AC KC", suit("D")]
DEAL = " | ".join([*HANDS, f"2S AS {suit('C', RANKS[:-2])}", "2S"])


def seated(game):
    return Table.start(game, [Player(name=f"P{seat}") for seat in range(4)])


def present(game, seat=0):
    return seated(game).sync(seat).frames[-1].scene


def test_the_turned_card_lies_at_the_dealer_until_the_dealer_first_plays():
    game = after(upcard.new_game("whist", dealer=3, deals=[DEAL]), "AH 2H 2D")
    for seat in range(4):
        assert [place.face_up for place in present(game, seat).seats] == [None, None, None, "2S"]
    assert not any(place.face_up for place in present(game.apply("2C")).seats)


def test_the_heading_has_each_sides_tricks_from_the_seats_own_side():
    game = after(upcard.new_game("whist", dealer=3, deals=[DEAL], scores=(4, 2, 4, 2)), "AH 2H 2D 2C")
    assert present(game, 2).heading == [msg("table-tricks-so-far", us=1, them=0)]
    assert present(game, 3).heading == [msg("table-tricks-so-far", us=0, them=1)]


def test_the_rest_cannot_be_claimed_while_the_dealer_holds_a_turned_card_that_would_win():
    deal = DEAL.removesuffix("2S") + "AS"
    game = after(upcard.new_game("whist", dealer=3, deals=[deal]), "AH 2H 2D 2C KH 3H 3D 3C")
    assert not present(game).can_finish
    assert present(after(game, "3S 4H 4D AS 4C 4S AC 5D")).can_finish


@pytest.mark.parametrize(
    ("seat", "title", "note", "good"),
    [
        (0, "Your side wins 6 odd tricks", "12 tricks to 1. Your side scores 2 for honours.", True),
        (1, "They win 6 odd tricks", "12 tricks to 1. They score 2 for honours.", False),
    ],
)
def test_the_summary_shows_odd_tricks_and_honours_and_nothing_speaks_of_bids(seat, title, note, good):
    start = upcard.new_game("whist", dealer=3, deals=[DEAL], honours=True)
    table, said = seated(start), []
    for mover, action in played_out(after(start, "AH 2H 2D 2C KH 3H 3D 3C KS 4H 4D AS")).moves:
        update = in_english(table.play_for(mover, action)[seat])
        said.append(to_json(update).replace('"bids":[]', ""))
    summary = update.frames[2].scene.summary
    assert (summary.title, summary.note, summary.good) == (title, note, good)
    assert [(column.title, column.cells[0]) for column in summary.columns] == [("Odd", "6"), ("Honours", "2")]
    assert "bid" not in " ".join(said).lower()
