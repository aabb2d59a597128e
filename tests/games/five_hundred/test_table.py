"""What the table says has happened in Five Hundred."""

import pytest

from tests.support import after, contracted, five_hundred, played_out
from upcard.table.messages import Player
from upcard.table.table import Table
from upcard.words import in_english, msg

TOP = "JK JH JD AH KH QH TH 9H 8H 7H"
NAMES = ["Ann", "Bob", "Cy", "Di", "Eve"]


def seated(game):
    return Table.start(game, [Player(name=name) for name in NAMES[: game.rules.players]])


def present(game, seat=0):
    return seated(game).sync(seat).frames[-1].scene


def frames_to_the_score(game, seat):
    table, frames = seated(game), []
    while not table.game.results:
        frames += table.play_for(table.game.turn, table.game.legal_actions()[0])[seat].frames
    return frames


def test_the_contract_counts_down_in_words_and_its_making_is_news_once():
    game = contracted(five_hundred(TOP), "7H")
    assert [in_english(present(game, seat).heading) for seat in (0, 1)] == [["We need 7"], ["They need 7"]]
    assert [seat.chip and seat.chip.text for seat in present(game).seats] == ["7♥", None, None, None]
    frames = frames_to_the_score(game, 2)
    assert ["We need 1"] in [in_english(frame.scene.heading) for frame in frames]
    assert [frame.event.news for frame in frames if frame.event.news] == [msg("five-hundred-table-is-made")]
    assert next(frame.scene.summary.feat for frame in frames if frame.scene.summary) == "star"


def test_a_bid_that_cannot_be_beaten_is_not_offered_as_one_to_beat():
    game = after(five_hundred(misere="off"), "10NT")
    assert present(game, 1).decision.prompt == msg("five-hundred-table-unbeatable")


def test_an_open_hand_is_known_to_be_open_by_its_owner():
    game = contracted(five_hundred(), "open-misere")
    while not game.view(1).shown[0]:
        game = game.apply(game.legal_actions()[0])
    face_up = msg("five-hundred-table-face-up")
    assert [face_up in present(game, seat).heading for seat in (0, 1)] == [True, False]


def test_a_player_who_cannot_follow_is_told_that_any_card_will_do():
    game = after(contracted(five_hundred(TOP, "-H"), "7H"), "AH")
    assert present(game, 1).decision.prompt == msg("table-void-in-suit", suit="H")


def test_a_joker_that_calls_no_suit_lets_the_others_play_any_card():
    game = after(contracted(five_hundred(TOP), "7NT"), "JK")
    assert present(game, 1).decision.prompt == msg("table-joker-led")


def test_calling_a_buried_card_or_ones_own_has_a_warning():
    game = contracted(five_hundred(TOP, kitty="AS AC AD", players=5), "7H")
    warnings = {choice.action[-2:]: choice.warning for choice in present(game).decision.choices}
    assert (warnings["AS"], warnings["KS"]) == (msg("five-hundred-table-calling-buried"), None)
    assert warnings["AH"] == msg("five-hundred-table-calling-held")


def test_the_secret_partner_is_named_when_the_card_falls_and_in_the_summary():
    game = after(contracted(five_hundred(TOP, "", "KS", players=5), "7H"), "call:KS")
    frames = frames_to_the_score(game, 1)
    assert msg("five-hundred-table-is-partner", who=["Cy"]) in [frame.event.news for frame in frames]
    [summary] = [frame.scene.summary for frame in frames if frame.scene.summary]
    assert str(summary.note).endswith("Cy was the secret partner, and shares the points.")


@pytest.mark.parametrize(("seat", "who"), [(0, "Your side has"), (1, "They have")])
def test_a_game_that_ends_at_the_floor_says_so(seat, who):
    game = played_out(contracted(five_hundred("-S", scores=(-400, 0, -400, 0)), "10S"))
    assert str(present(game, seat).ending) == f"{who} fallen to −500 or below, which ends the game."


def test_a_game_won_by_reaching_the_target_needs_no_explaining():
    game = played_out(contracted(five_hundred(TOP, scores=(400, 0, 400, 0)), "7H"))
    assert (game.winners, present(game).ending) == ((0, 2), None)
