import pytest

import upcard
from tests.server.guests import Guest, create, dealt, lobby, play, request, state, text_of
from upcard.words import msg


def test_people_choose_seats_and_partners(server):
    ann, bob, cy = lobby(server, 3, "five-hundred")
    assert [seat["team"] for seat in ann.seats] == [0, 1, 0, 1]
    bob.sit("Bob", seat=3)
    assert cy.refused("sit", name="Cy", cut=cy.cut, seat=3).id == "server-seat-just-taken"
    for _ in range(2):
        cy.sit("Cy", seat=3, swap_with="Bob")
        assert cy.names == ["Ann", None, "Bob", "Cy"]
    assert bob.catch_up().company["seat"] == 2

    ann.do("deal")
    seats = bob.catch_up().scene["seats"]
    assert [(seat["name"], seat["bot"]) for seat in seats[:3]] == [
        ("Ann", None),
        ("Kristján", "casual"),
        ("Bob", None),
    ]


def test_the_host_sets_every_seats_level_at_once_and_a_new_seat_gets_it_too(server):
    table = create(server)
    ann = Guest(server, table["id"], table["host_token"]).sit("Ann")
    assert [seat["level"] for seat in ann.seats] == ["club"] * 4
    ann.do("set-bot", seat=None, level="expert")
    ann.do("set-rules", preset="oh-hell", options={"players": 5})
    assert [seat["level"] for seat in ann.seats] == ["expert"] * 5


def test_a_full_or_begun_table_seats_nobody_more(server):
    ann, _ = lobby(server, 2, players=2)
    late = Guest(server, ann.table_id)
    assert late.refused("sit", name="Cy", cut=late.cut).id == "server-every-seat-taken"
    assert (
        late.refused("sit", name="Cy", cut=late.cut, seat=1, swap_with="Bob").id == "server-seat-just-taken"
    )
    ann.do("deal")
    assert late.refused("sit", name="Cy", cut=late.cut).id == "server-already-begun"
    assert ann.refused("deal").id == "server-already-begun"


def test_names_are_tidied_and_stay_text(server):
    [ann] = lobby(server, 1)
    guest = Guest(server, ann.table_id)
    for name, why in [(" \n", "1 to 24"), ("x" * 25, "1 to 24"), (" ANN ", "already called")]:
        assert why in str(guest.refused("sit", name=name, cut=guest.cut))
    for name, why in [("\u3164", "can be seen"), ("Ann\u200d\u2800", "already called")]:
        assert why in str(guest.refused("sit", name=name, cut=guest.cut))
    assert guest.sit("  <b>I\u0301ris</b>\x1b\n").names[1] == "<b>Íris</b>"
    guest.sit("íris")
    ann.do("deal")
    assert [seat["name"] for seat in ann.scene["seats"]] == ["Ann", "íris", "Kristján", "Tómas"]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("deal", {}),
        ("unseat", {"name": "Ann"}),
        ("set-bot", {"seat": 2, "level": "casual"}),
        ("set-timer", {"seconds": 30}),
        ("set-rules", {"preset": "plump", "options": {}}),
    ],
)
def test_only_the_host_runs_the_table(server, kind, fields):
    ann, bob = lobby(server, 2)
    assert bob.refused(kind, **fields).id == "server-only-host"
    ann.do(kind, **fields)


def test_the_first_to_sit_hosts_until_the_host_sits(server):
    table = create(server)
    first, second = (Guest(server, table["id"]).sit(name) for name in ("Bob", "Cy"))
    assert (first.company["hosting"], second.company["hosting"]) == (True, False)
    Guest(server, table["id"], table["host_token"]).sit("Ann")
    assert not first.catch_up().company["hosting"]


def test_while_the_host_is_away_the_first_to_have_sat_runs_the_table(server):
    ann, bob, cy = lobby(server, 3)
    ann.leave()
    bob.until(lambda: bob.company["hosting"])
    assert (cy.catch_up().company["deputy"], cy.company["hosting"]) == (1, False)
    assert bob.refused("close").id == "server-only-host-closes"
    bob.do("deal")
    bob.leave()
    cy.until(lambda: cy.company["hosting"])
    cy.do("set-timer", seconds=600)
    ann.connect()
    assert (cy.catch_up().company["deputy"], ann.company["hosting"]) == (None, True)
    assert cy.refused("set-timer", seconds=None).id == "server-only-host"


def test_a_table_keeps_the_name_of_its_rules_through_one_game_and_into_the_next(server):
    [ann] = lobby(server, 1, "plump", schedule=[1])
    titles = ann.company["table"]["title"], ann.do("guide")["guide"]["title"]
    assert [str(text_of(title)) for title in titles] == ["Plump", "Plump"]
    ann.do("set-rules", preset="plump", options={"schedule": [1]}, name=" Sunday\n")
    assert (ann.company["table"]["title"], ann.do("guide")["guide"]["title"]) == ("Sunday", "Sunday")
    ann.do("deal")
    play([ann])
    notes = upcard.loads(ann.latest["reveal"]["record"]).notes
    assert (notes["preset"], notes["rules_name"]) == ("plump", "Sunday")
    ann.do("next-game")
    again = state(server, ann.table_id)
    assert (again["title"], again["preset"], again["options"]) == ("Sunday", "plump", {"schedule": [1]})


def test_the_rules_can_change_while_people_are_seated(server):
    ann, bob, cy = lobby(server, 3, players=6)
    bob.sit("Bob", seat=5)
    assert ann.refused("set-rules", preset="oh-hell", options={"players": 2}) == msg(
        "server-too-few-seats", people=3, seats=2
    )
    assert "no option" in str(ann.refused("set-rules", preset="oh-hell", options={"deals": []}))
    ann.do("set-rules", preset="australian-500", options={"players": 3})
    assert cy.catch_up().names == ["Ann", "Bob", "Cy"]
    assert cy.company["table"]["preset"] == "australian-500"
    assert cy.do("guide")["guide"]["game"] == "five-hundred"
    assert cy.do("describe-rules", preset="oh-hell", options={"players": 9})["form"]["problem"]


def test_anyone_may_get_up(server):
    _, bob = lobby(server, 2)
    bob.do("unseat", name="Bob")
    assert (bob.names[1], bob.company["seat"]) == (None, None)


@pytest.mark.parametrize("seat_people", [lobby, dealt])
def test_a_closed_table_is_gone_and_makes_room_for_another(host, seat_people):
    server = host(unfinished_tables_per_address=1)
    ann, bob = seat_people(server, 2)
    assert bob.refused("close").id == "server-only-host-closes"
    ann.say("close")
    assert [guest.next("goodbye")["cause"] for guest in (ann, bob)] == ["gone", "gone"]
    assert request("GET", f"{server.url}api/tables/{ann.table_id}").status_code == 404
    create(server)
