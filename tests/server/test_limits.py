import contextlib
import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.oversized import capped, swollen
from tests.server.guests import PATIENCE, Guest, create, dealt, lobby, open_socket, play, request, to_act
from upcard.server.limits import MAX_MESSAGE_BYTES, Rate, address_of
from upcard.server.messages import PROTOCOL


def post_from(server, address):
    """As a proxy on this machine would pass it on."""
    headers = {"X-Forwarded-For": address}
    return request("POST", f"{server.url}api/tables", json={"game": "oh-hell"}, headers=headers)


def test_tables_are_limited_for_each_address_and_in_all(host):
    server = host(unfinished_tables_per_address=2, tables=3)
    answers = [post_from(server, f"192.0.2.{last}") for last in (1, 1, 1, 2, 3)]
    assert [answer.status_code for answer in answers] == [201, 201, 429, 201, 503]
    assert "2 unfinished tables" in answers[2].json()["error"]


def test_a_finished_table_makes_room_for_another(host):
    server = host(unfinished_tables_per_address=1)
    play(guests := dealt(server, 1, schedule=[1]))
    create(server)
    guests[0].do("next-game")


def test_a_full_server_keeps_no_more_finished_games(host):
    play(guests := dealt(host(tables=1), 1, schedule=[1]))
    assert guests[0].refused("next-game").id == "server-full"


def test_a_households_ipv6_addresses_are_one():
    assert address_of("2001:db8:0:1::5") == address_of("2001:db8:0:1:f::") != address_of("2001:db8:0:2::5")
    assert address_of("::ffff:192.0.2.1") == address_of("192.0.2.1")


def test_requests_are_rationed(host):
    server = host(requests=Rate(0, 2))
    assert [post_from(server, f"192.0.2.{last}").status_code for last in (1, 1, 1, 2)] == [201, 201, 429, 201]


def test_a_flood_of_messages_ends_the_connection(host):
    server = host(messages=Rate(0, 5))
    guest = Guest(server, create(server)["id"])
    for _ in range(5):
        guest.say("ping")
    assert guest.next("goodbye")["why"]["id"] == "server-too-many-messages"
    assert sum(message["type"] == "done" for message in guest.heard) == 5


def test_a_message_may_be_64_kb(server):
    [ann] = lobby(server, 1)
    ann.socket.send('{"type": "ping"}'.ljust(65_536))
    assert ann.hear()["type"] == "done"
    ann.socket.send('{"type": "ping"}'.ljust(65_537))
    with pytest.raises(ConnectionClosed):
        ann.hear()


def test_a_silent_connection_is_closed(host):
    server = host(hello_seconds=0.01)
    with open_socket(server, create(server)["id"]) as socket:
        assert json.loads(socket.recv(PATIENCE))["why"]["id"] == "server-no-hello"


def test_connections_are_limited_for_each_address(host):
    server = host(connections_per_address=1)
    first = Guest(server, create(server)["id"])
    with open_socket(server, first.table_id) as second:
        assert json.loads(second.recv(PATIENCE))["why"]["id"] == "server-too-many-pages"


def test_onlookers_and_old_tabs_never_keep_a_player_out(host):
    server = host(onlookers=1, connections_per_person=1)
    _, bob = lobby(server, 2)
    onlookers = [Guest(server, bob.table_id) for _ in range(2)]
    assert ["goodbye" in onlooker.latest for onlooker in onlookers] == [False, True]
    assert Guest(server, bob.table_id, bob.token).company["seat"] == 1
    assert bob.next("goodbye")["why"]["id"] == "server-too-many-tabs"


def test_a_page_that_stops_reading_slows_nobody_and_is_dropped(host):
    server = host(unread_bytes=100_000)
    ann, bob = guests = lobby(server, 2)
    bob.leave()
    ann.until(lambda: ann.seats[1]["away"])
    with open_socket(server, bob.table_id, max_queue=1) as deaf:
        deaf.send(json.dumps({"type": "hello", "protocol": PROTOCOL, "token": bob.token}))
        ann.until(lambda: not ann.seats[1]["away"])
        # Long answers fill the system's buffers, and then the server's.
        for change in range(1000):
            with contextlib.suppress(ConnectionClosed):
                for _ in range(20):
                    deaf.send('{"type": "describe-rules", "preset": "500", "options": {}}')
            ann.do("set-timer", seconds=600 - change % 2)
            if ann.seats[1]["away"]:
                break
        ann.until(lambda: ann.seats[1]["away"])
    bob.connect()
    ann.do("deal")
    assert to_act(guests)


def test_a_game_that_never_ends_is_stopped(host):
    guests = dealt(host(record_bytes=3000), 4, "five-hundred")
    for _ in range(200):
        mover = to_act(guests)
        if (answer := mover.ask("act", revision=mover.revision, actions=["pass"]))["type"] == "refusal":
            break
    assert answer["why"]["id"] == "server-game-too-long"


OPTIONS = {"players": 4, "schedule": "1-3"}
LARGE = 30_000


def fitting(message):
    """The large forms of a message that are within the limit on its size."""
    written = ((place, json.dumps(data, ensure_ascii=False)) for place, data in swollen(message, LARGE))
    return [(place, text) for place, text in written if len(text.encode()) <= MAX_MESSAGE_BYTES]


@pytest.mark.parametrize(
    "message",
    [
        {"type": "describe-rules", "preset": "oh-hell", "options": OPTIONS},
        {"type": "set-rules", "preset": "oh-hell", "options": OPTIONS, "name": "Ours"},
        {"type": "sit", "name": "Ann", "cut": "0" * 32, "seat": 1, "swap_with": "Bob"},
        {"type": "unseat", "name": "Cy"},
        {"type": "set-bot", "seat": 3, "level": "casual"},
        {"type": "act", "revision": 0, "actions": ["0"]},
    ],
    ids=lambda message: message["type"],
)
def test_no_message_holds_up_the_server(server, message):
    if message["type"] == "act":
        guest = to_act(dealt(server, 4))
        message = message | {"revision": guest.revision}
    else:
        guest = lobby(server, 2)[0]
    for place, text in fitting(message):
        with capped(place, seconds=1):
            guest.socket.send(text)
            guest.next("done", "refusal")


def test_no_request_for_a_table_holds_up_the_server(server):
    create(server, **OPTIONS)
    for place, text in fitting({"game": "oh-hell", "options": OPTIONS}):
        with capped(place, seconds=1):
            answer = request("POST", f"{server.url}api/tables", content=text)
        assert answer.status_code in (201, 400)


def test_a_message_with_thousands_of_faults_is_refused_without_listing_them(server):
    [ann] = lobby(server, 1)
    text = json.dumps({"type": "act", "revision": 0, "actions": [0] * 32_000}, separators=(",", ":"))
    with capped("32,000 faults", megabytes=10):
        ann.socket.send(text)
        assert ann.next("refusal")["why"]["id"] == "server-unreadable"
