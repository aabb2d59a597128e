"""Moving a seat to another browser."""

from tests.server.guests import Guest, dealt, lobby, play


def test_a_code_moves_a_seat_once_and_the_old_token_stops_working(server):
    ann, bob = dealt(server, 2, players=2, schedule=[2])
    code, hand = ann.do("offer-seat")["code"], ann.scene["hand"]
    phone = Guest(server, ann.table_id)
    assert phone.refused("take-seat", code="0" * 32).id == "server-handover-link-spent"
    assert bob.refused("take-seat", code=code).id == "server-already-seated"
    phone.do("take-seat", code=code)
    phone.do("take-seat", code=code)  # As a page does when an answer is lost.
    assert (phone.company["seat"], phone.company["hosting"], phone.scene["hand"]) == (0, True, hand)
    assert ann.next("goodbye")["cause"] == "moved"

    old = Guest(server, ann.table_id, ann.token)
    assert (old.company["seat"], old.company["hosting"], old.latest.get("update")) == (None, False, None)
    assert old.refused("take-seat", code=code).id == "server-handover-link-spent"
    assert old.refused("offer-seat").id == "server-no-seat"
    play([phone, bob])
    assert phone.scene["winners"]


def test_a_code_runs_out_and_outlasts_a_restart(host):
    server = host(handover_seconds=-1)
    [ann] = lobby(server, 1)
    assert (
        Guest(server, ann.table_id).refused("take-seat", code=ann.do("offer-seat")["code"]).id
        == "server-handover-link-spent"
    )
    server = host()
    code = Guest(server, ann.table_id, ann.token).do("offer-seat")["code"]
    server.restart()
    phone = Guest(server, ann.table_id)
    phone.do("take-seat", code=code)
    assert (phone.names[0], phone.seats[0]["has_cut"]) == ("Ann", False)
