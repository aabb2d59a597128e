import json

import pytest

import upcard
from tests.games.euchre.deals import TOP_HEARTS, euchre, passes
from tests.server.leaks import cards_in
from tests.support import played_out
from upcard.games.euchre.statistics import tallies
from upcard.guide import guide
from upcard.table.messages import Player
from upcard.table.table import Table
from upcard.table.wire import to_json
from upcard.words import in_english, msg

HANDS = ["JH JD AS 9D 9C", "AH KS QS AD TC", "KH TS KD QD AC", "JS 9S TD KC QC"]


def seated(game):
    return Table.start(game, [Player(name=name) for name in ("Ann", "Bo", "Cy", "Di")])


def present(game, seat=None):
    return seated(game).sync(game.turn if seat is None else seat).frames[-1].scene


def buttons(game):
    return [(str(c.text), c.place, not c.why_not) for c in present(game).decision.choices]


def frames(game, seat):
    """All that a seat is sent as the game's moves are made."""
    table = seated(game.rewind(0))
    return [frame for mover, action in game.moves for frame in table.play_for(mover, action)[seat].frames]


def test_the_first_round_has_the_card_face_up_and_the_players_own_words():
    scene = present(euchre(*HANDS))
    assert (scene.middle.cards, scene.decision.kind) == (["9H"], "words")
    assert buttons(euchre(*HANDS)) == [
        ("Order it up", "main", True),
        ("Order it up alone", "under", True),
        ("Pass", "decline", True),
    ]
    assert buttons(euchre(then=passes(3)))[0] == ("Pick it up", "main", True)
    assert buttons(euchre(then="pass", preset="canadian-euchre"))[0] == ("Order it up", "main", False)


def test_the_second_round_has_the_card_face_down_and_the_other_suits():
    scene = present(euchre(then=passes(5)))
    assert (scene.middle.cards, scene.heading) == ([None], [msg("euchre-table-suit-turned-down", suit="H")])
    assert [seat.chip and seat.chip.text for seat in scene.seats] == [msg("table-pass"), None, None, None]
    stuck = buttons(euchre(then=passes(7)))
    assert [text for text, place, _ in stuck if place == "main"] == ["♠ Spades", "♣ Clubs", "♦ Diamonds"]
    assert stuck[-1] == ("Pass", "decline", False)


@pytest.mark.parametrize("then", ["", passes(3), passes(4), "H:alone"])
def test_the_words_on_a_button_can_be_typed(then):
    game = euchre("9S TS 9D", then=then, no_trumps=True, defend_alone=True, farmers_hand=True)
    for choice in in_english(present(game).decision.choices):
        assert game.apply(choice.text) == game.apply(choice.spoken) == game.apply(choice.action)


def test_the_left_bower_is_sorted_and_marked_with_the_trumps_and_all_see_who_made_them():
    scene = present(euchre(*HANDS, then="H JS"))
    assert [(card.card, card.trump) for card in scene.hand][:3] == [("JH", True), ("JD", True), ("AS", False)]
    assert [tip.name for tip in scene.decision.tips] == ["left-bower"]
    other = present(euchre(*HANDS, then="H JS"), 1)
    assert (other.trumps, other.seats[0].chip.text, other.middle) == ("H", msg("euchre-table-maker"), None)


def test_the_dealer_alone_sees_the_discard():
    asked = present(euchre(*HANDS, then="H"))
    assert (asked.decision.count, [card.card for card in asked.hand if card.new]) == (1, ["9H"])
    game = played_out(euchre(*HANDS, then="H JS"))
    for seat in range(4):
        sent = [frame for frame in frames(game, seat) if frame.scene.deal == 0]
        assert ("JS" in cards_in(json.loads(to_json(sent)))) == (seat == 3)


@pytest.mark.parametrize(
    ("then", "piles"),
    [
        ("H JS", {"You picked up": ["9H"], "You discarded": ["JS"]}),
        ("pass pass pass pass S", {"Turned down": ["9H"]}),
        ("pass H:alone", {"Turned card": ["9H"]}),
    ],
)
def test_what_became_of_the_turned_card_can_be_seen_again(then, piles):
    assert {str(pile.name): pile.cards for pile in present(euchre(*HANDS, then=then), 3).recalled} == piles


def test_what_the_others_are_sent_is_the_same_whichever_card_is_discarded():
    for seat in range(3):
        assert frames(euchre(*HANDS, then="H JS"), seat) == frames(euchre(*HANDS, then="H 9H"), seat)


def test_all_can_see_what_a_farmer_gave_up():
    game = euchre("9S TS 9D", farmers_hand=True, then="swap 9S TS 9D pass")
    assert in_english(present(game).heading) == ["Swap: 9♠ 10♠ 9♦"]
    assert present(game.apply("H:alone")).recalled[-1].cards == ["9S", "TS", "9D"]


def test_a_loners_partner_sits_out_and_a_lone_march_gets_a_star():
    game = euchre(TOP_HEARTS, then="H:alone")
    scene = present(game, 2)
    assert (scene.seats[2].sitting_out, str(scene.seats[0].chip.text)) == (True, "♥ alone")
    for seat, title in ((0, "You took all five alone"), (1, "Ann took all five alone")):
        [summary] = [frame.scene.summary for frame in frames(played_out(game), seat) if frame.scene.summary]
        assert (str(summary.title), summary.feat, summary.good) == (title, "star", seat == 0)


def test_a_euchre_is_news_once_and_then_the_hand_can_be_finished():
    game = played_out(euchre("9S TS 9D TD 9C", TOP_HEARTS, then="H:alone"))
    sent = frames(game, 0)
    assert [frame.event.news for frame in sent if frame.event.news] == [msg("euchre-table-makers-euchred")]
    [summary] = [frame.scene.summary for frame in sent if frame.scene.summary]
    assert (str(summary.title), str(summary.note)) == (
        "Your side is euchred",
        "You called hearts alone and took 0 tricks.",
    )
    assert summary.feat is None and present(game.rewind(2 + 3 * 3)).can_finish


def test_the_rest_cannot_be_claimed_while_the_dealer_may_hold_the_turned_card():
    hands = ["JD AH KH QH TH", "9H 9S TS QS KS", "", "9C TC QC KC AC"]
    assert not present(euchre(*hands, turned="JH", then="H:alone 9C")).can_finish
    # The dealer shows out of trumps, so the right bower was buried.
    assert present(euchre(*hands, turned="JH", then="H:alone JH JD 9H 9C")).can_finish


def test_the_statistics_count_calls_loners_and_euchres_for_and_against():
    def counted(game, seat):
        return {(t.table, t.kind): t.made for t in tallies(game.rules, played_out(game).results[0], seat)}

    loner = euchre(TOP_HEARTS, then="H:alone")
    assert counted(loner, 0) == {
        ("calls", "ordered"): 1, ("loners", "march"): 1, ("loners", "made"): 1,
        ("euchres", "against"): 0, ("marches", "for"): 1,
    }  # fmt: skip
    assert counted(loner, 1) == {("euchres", "for"): 0, ("marches", "against"): 1}
    euchred = euchre("JS JC AS KS QS", then=passes(7) + "S")
    assert counted(euchred, 3) == {("calls", "stuck"): 0, ("euchres", "against"): 1, ("marches", "for"): 0}
    assert counted(euchred, 2)["euchres", "for"] == 1
    assert counted(euchre(stick_the_dealer=False, then=passes(7)), 0) == {}


def test_the_helps_examples_are_what_a_family_player_does():
    pictured = {tip.title: tip.pictures for tip in guide(euchre().rules).advice}
    casual = upcard.bot("casual")

    def choice(game):
        return casual.choose(game.view(game.turn))

    [call], [six], [loner] = (pictures for pictures in pictured.values() if pictures)
    assert choice(euchre(" ".join(call.cards), turned="9C", then=passes(4))) == "H"
    assert choice(euchre("", "", "", " ".join(six.cards[1:]), turned="JS", then="S")) == six.marked[0]
    assert choice(euchre(" ".join(loner.cards), then=passes(4))) == "C:alone"
