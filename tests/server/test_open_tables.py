"""Tables for strangers."""

from concurrent.futures import ThreadPoolExecutor

from tests.server.guests import Guest, lobby, play, request, until


def play_now(server, game="euchre"):
    return request("POST", f"{server.url}api/open-tables", json={"game": game})


def listed(server):
    tables = request("GET", f"{server.url}api/open-tables").json()["tables"]
    return [(table["id"], table["title"], table["people"]) for table in tables]


def test_they_are_off_unless_the_owner_turns_them_on(server):
    assert play_now(server).status_code == request("GET", f"{server.url}api/open-tables").status_code == 404
    [ann] = lobby(server, 1)
    assert (ann.company["may_list"], ann.refused("list").id) == (False, "server-no-open-tables")


def test_strangers_meet_and_bots_fill_what_is_left(hosts):
    first, second = hosts(open_tables=True, open_wait_seconds=3600)
    with ThreadPoolExecutor(3) as callers:
        [table_id] = {answer.json()["id"] for answer in callers.map(play_now, [first] * 3)}
    assert listed(second) == []
    ann = Guest(first, table_id).sit("Ann")
    assert listed(second) == [(table_id, "Euchre", 1)]
    assert play_now(second, "hearts").json()["id"] != play_now(second).json()["id"] == table_id
    assert 3500 < ann.company["deals_in"] <= 3600
    ann.leave()
    until(lambda: listed(second) == [])
    assert play_now(second, "bridge").status_code == 400

    hurried = hosts(open_tables=True, open_wait_seconds=0)[0]
    bob = Guest(hurried, play_now(hurried, "whist").json()["id"]).sit("Bob")
    bob.until(lambda: "update" in bob.latest)
    assert [seat["bot"] is None for seat in bob.scene["seats"]] == [True, False, False, False]
    assert play_now(hurried, "whist").json()["id"] != bob.table_id


def test_a_listed_table_has_only_phrases_and_its_host_cannot_spoil_the_game(host):
    server = host(open_tables=True, open_wait_seconds=0)
    [ann] = lobby(server, 1, schedule=[2])
    ann.talk("Private")
    ann.do("set-call", url="meet.example/family")
    assert listed(server) == []
    ann.do("list")
    assert (ann.chat, ann.company["call"], ann.company["deals_in"]) == ([], None, None)
    bob = Guest(server, play_now(server, "oh-hell").json()["id"]).sit("Bob")
    ann.until(lambda: "update" in ann.latest)
    assert bob.talk("Hello")["type"] == "refusal"
    bob.do("react", reaction="thanks")
    refused = {
        "set-chat": {"on": True},
        "set-call": {"url": "meet.example"},
        "set-timer": {"seconds": None},
        "remove": {"name": "Bob"},
        "close": {},
    }
    assert all(
        ann.refused(kind, **fields).id.startswith("server-strangers") for kind, fields in refused.items()
    )
    play([ann, bob])
    first = ann.company["table"]["commitment"]
    ann.do("next-game")
    bob.until(
        lambda: bob.company["table"]["commitment"] != first and bob.company["table"]["status"] != "lobby"
    )


def test_play_now_leads_to_house_rules_only_while_someone_waits_to_play_them(host):
    server = host(open_tables=True)
    [ann] = lobby(server, 1, schedule=[2])
    ann.do("list")
    assert play_now(server, "oh-hell").json()["id"] == ann.table_id
    ann.leave()
    until(lambda: listed(server) == [])
    assert play_now(server, "oh-hell").json()["id"] != ann.table_id


def test_a_groups_table_cannot_be_listed(host):
    ann, bob = guests = lobby(host(open_tables=True), 2, schedule=[1])
    assert bob.refused("list").id == "server-only-host"
    ann.do("deal")
    play(guests)
    ann.do("next-game")
    assert ann.refused("list").id == "server-cannot-list"
