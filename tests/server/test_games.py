"""One table through several games."""

import random

import upcard
from tests.server.guests import Guest, dealt, gone, let_in, lobby, play, state, to_act
from tests.server.leaks import leaks


def tallies(guest):
    return {tuple(t["names"]): (t["wins"], t["games"]) for t in guest.catch_up().company["tallies"]}


def test_a_group_goes_on_by_the_same_link_with_a_new_shuffle_and_keeps_its_record(hosts):
    first, second = hosts()
    ann, bob, cy = guests = dealt(first, 3, "euchre", deal_limit=1, stick_the_dealer=True)
    assert bob.refused("next-game").id == "server-not-over"
    play(guests)
    won, before = int(0 in ann.scene["winners"]), ann.company["table"]
    record = {("Ann",): (won, 1), ("Bob",): (1 - won, 1), ("Cy",): (won, 1), ("Ann", "Cy"): (won, 1)}
    assert tallies(ann) == record
    bob.do("next-game")
    ann.do("next-game")
    after = cy.catch_up().company["table"]
    assert (after["id"], after["status"], cy.names) == (before["id"], "lobby", ["Ann", "Bob", "Cy", None])
    assert after["commitment"] != before["commitment"] and not any(seat["has_cut"] for seat in cy.seats)
    assert (tallies(cy), tallies(Guest(second, ann.table_id))) == (record, {})

    ann.do("set-game", game="hearts")
    ann.do("set-rules", preset="hearts", options={"deal_limit": 1})
    bob = Guest(second, bob.table_id, bob.token).sit("Robert")
    ann.do("deal")
    bob.heard.clear()
    guests = [guest.catch_up() for guest in (ann, bob, cy)]
    play(guests, random.Random(0))
    assert leaks(bob.heard, 1) == []
    assert {names: games for names, (_, games) in tallies(bob).items()} == {
        ("Ann",): 2,
        ("Robert",): 2,
        ("Cy",): 2,
        ("Ann", "Cy"): 1,
    }
    ann.do("next-game")
    ann.do("set-game", game="euchre")
    assert ann.company["table"]["options"] == before["options"]


def test_someone_who_missed_the_end_fetches_the_game_even_after_the_table_is_closed(hosts):
    first, second = hosts()
    ann, bob = guests = dealt(first, 2, schedule=[1])
    commitment = bob.company["table"]["commitment"]
    to_act(guests)
    gone(bob, ann)
    ann.do("stand-in", seat=1, on=True)
    play([ann])
    assert ann.refused("close").id == "server-over-stays-open"
    ann.talk("Good game")
    ann.do("next-game")
    assert ann.company["table"]["follows"] == commitment[:32]
    ann.say("close")
    ann.next("goodbye")

    kept = state(second, commitment[:32])
    assert (kept["status"], kept["winners"], kept["rematch"]) == ("over", ann.scene["winners"], ann.table_id)
    back = Guest(second, kept["id"], bob.token)
    assert upcard.loads(back.latest["reveal"]["record"]) == upcard.loads(ann.latest["reveal"]["record"])
    assert back.chat == []
    assert "reveal" not in Guest(second, kept["id"]).latest
    back.do("next-game")
    assert "reveal" in Guest(second, kept["id"], ann.token).latest


def test_the_host_ends_a_game_unfinished_and_the_table_keeps_its_record(server):
    ann, bob = guests = dealt(server, 2, schedule=[1])
    play(guests)
    assert (
        ann.refused("abandon", commitment=ann.company["table"]["commitment"]).id == "server-over-stays-open"
    )
    ann.do("next-game")
    ann.do("deal")
    before, record = ann.company["table"], tallies(ann)
    assert bob.refused("abandon", commitment=before["commitment"]).id == "server-only-host"
    ann.do("abandon", commitment=before["commitment"])
    after = bob.catch_up().company["table"]
    assert (after["status"], after["follows"], tallies(bob)) == ("lobby", before["follows"], record)
    assert after["commitment"] != before["commitment"]
    ann.do("deal")
    ann.do("abandon", commitment=before["commitment"])
    play(guests)
    assert {games for _, games in tallies(bob).values()} == {2}


def test_going_on_can_be_tried_again_after_a_failed_write(host):
    server = host()
    play(guests := dealt(server, 2, schedule=[1]))
    server.store.saves_left = 0
    assert guests[0].refused("next-game").id == "server-not-stored"
    server.store.saves_left = 1
    guests[0].do("next-game")
    assert {games for _, games in tallies(guests[1]).values()} == {1}


def test_more_people_than_seats_take_turns_to_play(server):
    ann, bob = lobby(server, 2, players=2, schedule=[1])
    cy = let_in([ann], "Cy")
    assert cy.company["seat"] is None
    ann.do("deal")
    play([ann, bob])
    assert "reveal" not in cy.catch_up().latest
    cy.do("next-game")
    ann.do("unseat", name="Ann")
    cy.sit("Cy")
    ann.do("deal")
    assert (ann.scene["hand"], [place["name"] for place in ann.scene["seats"]]) == ([], ["Cy", "Bob"])
