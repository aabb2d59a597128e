"""Several people on one device. tests/conformance/test_passing.py checks every preset for leaks."""

import random
import re

import pytest

import upcard
from tests.games.euchre.deals import TOP_HEARTS, euchre, passes
from tests.history.test_backups import imported, written
from tests.support import raises_saying
from tests.table.device import Device, people_at
from upcard.browser import coach, solo
from upcard.history.rated import why_unrated
from upcard.history.summaries import summarize
from upcard.table.table import Refused, Table
from upcard.words import msg

HANDS = ("AS KS QS JS TS", "AC KC QC JC TC", "AD KD QD TD 9D", "AH KH QH JH JD")
"""The dealer holds every trump, once hearts are ordered up and the nine is put down again."""


def ordered_up(*people):
    return Device(people_at(euchre(*HANDS, then="H 9H"), people))


def events(update):
    return [(frame.event.kind, frame.event.action) for frame in update.frames]


def until_scored(device):
    rng = random.Random(0)
    while not device.game.results:
        device.step(rng)
    return device.position.update.frames[-1].scene


def test_people_take_the_seats_asked_for_and_no_bot_has_a_name_of_theirs():
    position = solo.begin("euchre", {}, "Ann", ["casual"] * 3, people=[None, None, "  kristján ", None])
    seats = [(seat.name, seat.bot) for seat in position.update.frames[-1].scene.seats]
    assert seats == [("Ann", None), ("Íris", "casual"), ("kristján", None), ("Tómas", "casual")]
    with raises_saying(upcard.SetupError, msg("table-same-name", name="ANN")):
        solo.begin("euchre", {}, "Ann", ["casual"] * 3, people=[None, "ANN"])


def test_a_move_lands_before_the_cover_and_the_next_person_sees_what_they_missed():
    device = ordered_up(0, 2)
    device.play("AS")
    assert events(device.position.update) == [("play", "AS")] and not device.position.handover
    device.play("TC")
    assert events(device.position.update) == [("play", "TC")]
    assert events(device.position.handover)[-2:] == [("play", "AS"), ("play", "TC")]
    device.play("9D QH AH")
    assert device.covers == [0, 2, 0]
    missed = [("play", "9D"), ("play", "QH"), ("trick", None), ("play", "AH")]
    assert events(device.position.handover) == missed


def test_nobody_is_handed_the_device_twice_running_or_only_for_a_last_card():
    device = ordered_up(0, 1, 2, 3)
    until_scored(device)
    assert device.covers == [*[0, 1, 2, 3] * 3, 0, 1, 2, 1]


def test_a_lone_hands_partner_is_passed_over_and_holds_no_card_behind_the_summary():
    device = Device(people_at(euchre(TOP_HEARTS), (0, 2)))
    device.play("H-alone")
    until_scored(device)
    assert device.covers == [0, 2]

    device = Device(people_at(euchre("", "", TOP_HEARTS), (0, 1)))
    device.play("pass pass H-alone")
    until_scored(device)
    assert device.covers == [0, 1, 1]


def test_the_next_hand_is_covered_after_a_deal_thrown_in():
    device = Device(people_at(euchre(stick_the_dealer=False), (0, 1)))
    device.play(passes(8))
    last = device.position.update.frames[-1]
    assert (last.event.kind, last.scene.hand, last.scene.holding) == ("score", [], [[]])
    assert device.covers[-2:] == [1, 1]
    assert events(device.position.handover) == [("deal", None)]


@pytest.mark.parametrize("people", [(0, 2), (0, 1)])
def test_a_summary_says_only_what_is_true_for_every_reader(people):
    summary = until_scored(ordered_up(*people)).summary
    assert re.fullmatch(r"\w+ and \w+ are euchred", str(summary.title))
    assert "You" not in str(summary.note)


def test_a_claim_ends_the_deal_without_passing_the_device_round():
    device = ordered_up(0, 3)
    device.play("AS TC 9D QH")
    assert device.scene.can_finish
    device.request(type="finish")
    assert device.position.update.frames[-1].scene.summary and device.covers == [0, 3, 3]


def test_a_summary_keeps_the_sum_for_a_persons_nil():
    device = Device(people_at(upcard.new_game("spades", seed=0, dealer=3), (0, 1)))
    device.play("0 3 3 3")
    assert any("Ann" in str(line.text) for line in until_scored(device).summary.workings[0])


def test_an_undo_never_takes_back_another_persons_move():
    device = ordered_up(0, 1)
    device.play("AS")
    assert device.position.update.frames[-1].scene.can_undo and not device.scene.can_undo
    taken_back = solo.request(device.position.record, {"type": "undo"}, 0)
    assert taken_back.handover is None and taken_back.update.frames[-1].scene.decision

    device.play("TC 9D QH AH")
    assert device.scene.seat == 0 and not device.scene.can_undo
    with raises_saying(Refused, msg("table-nothing-to-undo")):
        device.request(type="undo")


def test_a_hint_is_only_for_the_person_who_is_being_asked():
    device = ordered_up(0, 1)
    device.play("AS")
    with raises_saying(Refused, msg("table-nothing-to-decide")):
        next(coach.hint(device.position.record, 0))
    hint = next(filter(None, coach.hint(device.position.record, 1)))
    assert set(hint.advice.best) <= set(HANDS[1].split())


def test_sealed_bids_go_round_in_turn_and_stay_hidden():
    device = Device(people_at(upcard.new_game("oh-hell", seed=0, dealer=3, bidding="at-once"), (0, 1, 3)))
    with raises_saying(Refused, msg("table-not-your-turn")):
        solo.request(device.position.record, {"type": "act", "actions": ["1"]}, 3)
    device.play("1 0 1")
    assert device.covers == [0, 1, 3] and device.scene.bids == []
    device.play("0")
    assert [bid.action for bid in device.scene.bids] == ["1", "0", "1", "0"]


def test_a_blind_nil_is_offered_before_any_card_is_seen():
    game = upcard.new_game("spades", seed=0, dealer=3, blind_nil=True, scores=(0, 100, 0, 100))
    device, rng = Device(people_at(game, (0, 2))), random.Random(0)
    device.play("look")
    while device.scene.seat == 0:
        device.step(rng)
    assert device.scene.blind and device.scene.decision
    assert not any(frame.scene.hand for readers, frame in device.seen if 2 in readers)


def test_a_game_is_not_rated_and_goes_on_after_an_import_beside_a_solo_game():
    position = solo.begin("euchre", {"seed": 0, "dealer": 0}, "Ann", ["casual"] * 3, people=[None, "Bob"])
    game = upcard.loads(position.record)
    assert why_unrated(summarize(game)) == "friends"
    [added] = imported(written(game)).unfinished
    assert (added.slot, added.update) == ("together-euchre", position.update)
    assert added.update.frames[-1].scene.seat == 1
    assert Table.resume(added.record).people == [0, 1]
