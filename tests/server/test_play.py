import json
import random

import pytest

from tests.server.guests import Guest, choose, dealt, lobby, play, to_act
from upcard.bots import LEVELS
from upcard.words import msg

QUICK_CLOCK = {"turn_seconds": range(601), "frame_seconds": 0, "summary_seconds": 0}


def others(guests, one):
    return [guest for guest in guests if guest is not one]


def test_a_malformed_out_of_turn_repeated_or_stale_message_changes_nothing(server):
    guests = dealt(server, 4)
    first = to_act(guests)
    first.act("0")
    mover = to_act(guests)
    revision = mover.revision
    act = {"type": "act", "revision": revision, "actions": ["0"]}
    for text in [
        *("", "{", "null", "[]", b"\xff", "[" * 60_000, '{"type": "act"}', '{"type": ["act"]}'),
        *(json.dumps(act | {"revision": bad}) for bad in (revision - 1, revision + 1, "1", True, 10**400)),
        *(json.dumps(act | {"actions": bad}) for bad in ([], ["0", "0"], ["11"], "0", [0], ["9" * 60_000])),
        json.dumps(act | {"actions": ["\ud800"]}),
        json.dumps({"type": "hello", "protocol": 1, "token": first.token}),
        json.dumps({"type": "finish", "revision": revision}),
        json.dumps({"type": "stand-in", "seat": -1, "on": True}),
    ]:
        mover.socket.send(text)
        assert mover.hear()["type"] == "refusal", text[:80]
    assert first.ask("act", revision=revision - 1, actions=["0"])["stale"]
    why = first.refused("act", revision=revision, actions=["0"], seat=mover.company["seat"])
    assert str(why) == "It isn't your turn."
    assert (
        Guest(server, mover.table_id).refused("act", revision=revision, actions=["0"]).id == "server-no-seat"
    )
    assert {guest.catch_up().revision for guest in guests} == {revision}


def test_two_tabs_that_play_at_once_play_one_card(server):
    guests = dealt(server, 4)
    mover = to_act(guests)
    tabs = [mover, Guest(server, mover.table_id, mover.token)]
    for tab, bid in zip(tabs, "12", strict=True):
        tab.say("act", revision=0, actions=[bid])
    assert sorted(tab.next("done", "refusal")["type"] for tab in tabs) == ["done", "refusal"]
    assert [tab.catch_up().revision for tab in tabs] == [1, 1]


def test_a_seat_is_regained_and_everyone_sees_who_is_away(server):
    ann, bob = guests = dealt(server, 2)
    to_act(guests)
    scene = bob.scene
    bob.leave()
    ann.until(lambda: ann.seats[1]["away"])
    assert Guest(server, bob.table_id, bob.token).scene == scene
    assert not ann.catch_up().seats[1]["away"]


def test_a_bot_stands_in_until_its_person_returns(server):
    ann, bob = dealt(server, 2)
    assert ann.refused("stand-in", seat=1, on=True).id == "server-stand-in-not-away"
    bob.leave()
    ann.until(lambda: ann.seats[1]["away"])
    ann.do("stand-in", seat=1, on=True)
    play([ann], until=lambda scene: scene["deal"] == 1)
    assert ann.seats[1]["stand_in"]

    bob.connect()
    while to_act([ann, bob]) is ann:
        ann.move()
    bob.leave()
    ann.until(lambda: ann.seats[1]["away"])
    assert not ann.seats[1]["stand_in"]


def test_a_bot_buries_in_one_move(server):
    [ann] = dealt(server, 1, "five-hundred")
    while not any(frame["event"]["kind"] == "choose" for m in ann.heard for frame in m.get("frames", [])):
        asked = to_act([ann])
        asked.act(*(["pass"] if ann.scene["decision"]["kind"] == "grid" else choose(ann.scene)))
    # A sync would make the page skip whatever it has yet to show.
    assert "sync" not in [frame["event"]["kind"] for m in ann.heard for frame in m.get("frames", [])]


@pytest.mark.parametrize("game", ["oh-hell", "boerenbridge", "five-hundred"])
def test_when_time_runs_out_a_bot_moves(host, game):
    short = {"deal_limit": 1} if game == "five-hundred" else {"schedule": [2]}
    ann, _ = lobby(host(**QUICK_CLOCK), 2, game, **short)
    ann.do("set-timer", seconds=1)
    ann.do("deal")
    ann.until(ann.remarks)
    [(seat, what)] = ann.remarks()
    assert what == "out-of-time"
    assert any(seat in message["seats"] for message in ann.heard if message["type"] == "clock")
    assert ann.scene["seats"][seat]["chip"] or ann.scene["winners"]


def test_the_clock_is_shown_to_all_and_allows_for_watching(server):
    ann, bob = lobby(server, 2, "boerenbridge", players=2)
    assert ann.refused("set-timer", seconds=1) == msg("server-timer-range", least=10, most=600)
    ann.do("set-timer", seconds=600)
    ann.do("deal")
    assert bob.next("clock")["seats"] == [0, 1]
    assert 500 < bob.latest["clock"]["seconds"] <= 601
    ann.catch_up().act("0")
    assert bob.next("clock")["seats"] == [1]
    ann.do("set-timer", seconds=None)
    assert bob.next("clock")["seats"] == []


def test_a_bots_bid_does_not_start_the_clock_again_for_bids_made_at_once(server):
    ann, bob = lobby(server, 2, "boerenbridge")
    bob.sit("Bob", seat=2)
    ann.do("set-timer", seconds=600)
    ann.do("deal")
    play([ann, bob], until=lambda scene: scene["phase"] == "playing")
    clocks = [message["seats"] for message in ann.heard if message["type"] == "clock"]
    assert clocks[:2] == [[0, 2], [2]]


def test_one_players_quick_bid_leaves_the_next_their_time_to_read_the_summary(host):
    guests = dealt(host(summary_seconds=5000), 2, players=2, schedule=[1, 1])
    guests[0].do("set-timer", seconds=600)
    quick = play(guests, until=lambda scene: scene["deal"] == 1)
    quick.move()
    reader = to_act(guests)
    assert reader.latest["clock"]["seats"] == [reader.company["seat"]]
    assert reader.latest["clock"]["seconds"] > 5000
    reader.move()
    assert to_act(guests).latest["clock"]["seconds"] < 700


def test_an_undo_needs_everyones_consent(server):
    guests = dealt(server, 4)
    asker = to_act(guests)
    before = asker.scene
    asker.act("3")
    asker.do("undo", revision=1)
    *first, last = others(guests, asker)
    for guest in first * 2:
        guest.do("consent", revision=1, agree=True)
    assert last.catch_up().company["undo"]["waiting_for"] == [last.company["seat"]]
    assert last.revision == 1
    last.do("consent", revision=1, agree=True)
    assert (asker.catch_up().revision, asker.scene, asker.company["undo"]) == (2, before, None)
    assert last.ask("consent", revision=1, agree=True)["stale"]


@pytest.mark.parametrize("answer", ["no", "silence"])
def test_an_undo_can_be_turned_down(host, answer):
    guests = dealt(host(consent_seconds=0.05 if answer == "silence" else 600), 2, players=2)
    asker = to_act(guests)
    [other] = others(guests, asker)
    asker.act("3")
    asker.do("undo", revision=1)
    assert asker.company["undo"]
    if answer == "no":
        other.do("consent", revision=1, agree=False)
    asker.until(lambda: not asker.company["undo"])
    assert asker.catch_up().scene["bids"][0]["action"] == "3"
    assert asker.remarks() == [(other.company["seat"], "no-undo")]
    assert asker.refused("undo", revision=1).id == "server-undo-asked-twice"


@pytest.mark.parametrize("first", ["the move", "the undo"])
def test_an_undo_that_crosses_anothers_move_is_still_put_to_the_table(server, first):
    guests = dealt(server, 3, players=3)
    asker = to_act(guests)
    before = asker.scene
    asker.act("3")
    mover = to_act(guests)
    if first == "the move":
        mover.act("2")
    asker.do("undo", revision=1)
    if first == "the undo":
        assert mover.refused("act", revision=1, actions=["2"]).id == "server-undo-awaited"
    for guest in others(guests, asker):
        guest.do("consent", revision=guest.catch_up().company["undo"]["revision"], agree=True)
    assert asker.catch_up().scene == before


def test_the_askers_own_card_waits_until_the_undo_is_withdrawn(server):
    guests = dealt(server, 2, players=2, hook=False)
    asker = to_act(guests)
    asker.act("3")
    to_act(guests).act("3")
    assert to_act(guests) is asker
    asker.do("undo", revision=2)
    assert asker.refused("act", revision=2, actions=choose(asker.scene)).id == "server-undo-awaited"
    asker.do("consent", revision=2, agree=False)
    asker.move()
    assert (asker.revision, asker.company["undo"]) == (3, None)


def test_an_undo_that_comes_too_late_is_refused_aloud_and_takes_back_nothing_else(server):
    guests = dealt(server, 2, players=2, schedule=[3, 3])

    def refused_aloud(guest, revision):
        answer = guest.ask("undo", revision=revision)
        return answer["type"] == "refusal" and not answer["stale"] and not guest.company["undo"]

    asker = to_act(guests)
    [other] = others(guests, asker)
    for _ in range(3):
        to_act(guests).move()
    assert refused_aloud(asker, 1), "It has moved again since."
    asker.do("undo", revision=3)
    other.do("consent", revision=3, agree=True)
    assert refused_aloud(asker, 3), "It was sent again, after it had been carried out."
    assert refused_aloud(asker, 5)
    play(guests, until=lambda scene: scene["deal"] == 1)
    assert refused_aloud(asker, asker.revision - 1), "The deal has been scored."


@pytest.mark.parametrize("people", [1, 4])
def test_an_undo_never_passes_the_kitty(server, people):
    guests = dealt(server, people, "five-hundred", target=5000)
    while (bidder := to_act(guests)).scene["phase"] != "burying":
        calling = bidder.scene["phase"] == "bidding"
        legal = [c["action"] for c in bidder.scene["decision"]["choices"] if not c["why_not"]]
        bidder.act(*(legal[-1:] if calling else choose(bidder.scene)))
    for guest in guests:
        assert guest.refused("undo", revision=guest.revision).id == "table-nothing-to-undo"


def test_an_undo_never_passes_a_deal(server):
    guests = dealt(server, 2, schedule=[2, 2])
    play(guests, until=lambda scene: scene["deal"] == 1)
    for guest in guests:
        assert guest.refused("undo", revision=guest.revision).id == "table-nothing-to-undo"


def test_reactions_are_a_set_few_and_rationed(server):
    ann, bob = lobby(server, 2)
    assert ann.refused("react", reaction="<b>").id == "server-unreadable-field"
    answers = [ann.ask("react", reaction="oops")["type"] for _ in range(100)]
    assert answers[:4] == ["done"] * 4 and "refusal" in answers
    assert bob.catch_up().remarks() == [(0, "oops")] * answers.count("done")


def test_bots_of_every_level_play(server, caplog):
    [ann] = lobby(server, 1, schedule=[2], players=5)
    assert ann.refused("set-bot", seat=1, level="genius").id == "server-no-such-level"
    for seat, level in enumerate(LEVELS, 1):
        ann.do("set-bot", seat=seat, level=level)
    ann.do("deal")
    play([ann], random.Random(0))
    assert ann.scene["winners"]
    assert "bot failed" not in caplog.text
