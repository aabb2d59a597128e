"""Games whose players come and go."""

import time

import upcard
from tests.server.guests import PATIENCE, Guest, dealt, gone, lobby, state, to_act, until
from tests.server.leaks import leaks
from tests.server.test_storage import database


def slow(server, people, game="oh-hell", **options):
    guests = lobby(server, people, game, **options)
    guests[0].do("set-timer", seconds=None, slow=True)
    guests[0].do("deal")
    return [guest.catch_up() for guest in guests]


def test_a_game_is_finished_with_every_page_shut_between_turns(hosts):
    first, second = hosts()
    guests = slow(first, 2, schedule=[5, 5])
    for guest in guests:
        guest.leave()
    guests[1].server, choices = second, 0
    deadline = time.monotonic() + PATIENCE
    while (now := state(second, guests[0].table_id))["status"] == "playing":
        assert time.monotonic() < deadline
        for guest in (guests[seat] for seat in now["turn"] if seat < 2):
            guest.connect(seen=guest.revision)
            decision = guest.scene["decision"]
            if decision and not (decision["kind"] == "card" and decision["forced"]):
                guest.move()
                choices += 1
            guest.leave()
    for seat, guest in enumerate(guests):
        guest.connect(seen=guest.revision)
        assert leaks(guest.heard, seat) == []
        shown = [frame for message in guest.heard for frame in message.get("frames", [])]
        assert {frame["scene"]["deal"] for frame in shown if frame["scene"]["summary"]} == {0, 1}
    game = upcard.loads(guests[0].latest["reveal"]["record"])
    assert choices <= sum(move.seat < 2 for move in game.moves) - 4


def test_the_bots_go_on_after_a_restart_with_nobody_there(host):
    server = host(retry_seconds=0.01)
    [ann] = slow(server, 1, schedule=[5])
    to_act([ann])
    server.store.saves_left = 1
    ann.move()
    ann.until(ann.remarks)
    revision = ann.catch_up().revision
    server.restart()
    until(lambda: state(server, ann.table_id)["turn"] == [0])
    assert Guest(server, ann.table_id, ann.token).revision > revision


def test_a_bot_stands_in_only_for_a_turn_that_has_lasted_days(host):
    server = host()
    absent = to_act(guests := slow(server, 2, players=2))
    [other], seat = [guest for guest in guests if guest is not absent], absent.company["seat"]
    gone(absent, other)
    assert not other.company["overdue"]
    assert other.refused("stand-in", seat=seat, on=True).id == "server-stand-in-too-soon"
    other.leave()
    later = Guest(host(overdue_seconds=0), other.table_id, other.token)
    assert later.company["overdue"]
    later.do("stand-in", seat=seat, on=True)
    assert later.next("update")["revision"] == 1


def test_only_the_host_can_hurry_a_slow_game(server):
    ann, bob = slow(server, 2)
    gone(ann, bob)
    assert bob.company["hosting"]
    assert bob.refused("set-timer", seconds=10).id == "server-only-host"
    ann, bob = dealt(server, 2)
    gone(ann, bob)
    assert bob.refused("set-timer", seconds=None, slow=True).id == "server-only-host"


def test_a_lost_seat_needs_every_other_player_though_they_come_on_different_days(hosts):
    first, second = hosts()
    ann, bob, cy = slow(first, 3)
    gone(ann, bob)
    gone(cy, bob)
    (claimant := Guest(second, ann.table_id)).do("come-back", name="Ann")
    bob.do("answer-knock", id=bob.knock_of("Ann"), agree=True)
    assert [knock["waiting_for"] for knock in claimant.catch_up().company["knocks"]] == [["Cy"]]
    first.restart()
    cy.connect()
    cy.do("answer-knock", id=cy.knock_of("Ann"), agree=True)
    assert Guest(second, ann.table_id, claimant.token).company["seat"] == 0


def test_a_game_that_cannot_go_on_does_not_hold_up_the_others(host):
    server = host(retry_seconds=0.01)
    waiting = []
    # The longer record is saved last, and so is woken first.
    for schedule in ([5], [5] * 40):
        [ann] = slow(server, 1, schedule=schedule)
        waiting.append(to_act([ann]))
    for ann in waiting:
        server.store.saves_left = 1
        ann.move()
        ann.until(ann.remarks)
    short, long = waiting
    server.stop()
    with database(server.data) as stored:
        [(most,)] = stored.execute("SELECT length(record) FROM tables WHERE id = ?", (long.table_id,))
    with_a_limit = host(retry_seconds=0.01, record_bytes=most)
    until(lambda: state(with_a_limit, short.table_id)["turn"] == [0])
    assert state(with_a_limit, long.table_id)["turn"] == [1]
