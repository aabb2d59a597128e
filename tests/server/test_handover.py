"""Moving a seat to another browser."""

from tests.server.guests import Guest, dealt, lobby, play, to_act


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


def with_one_away(server, people):
    *here, away = guests = dealt(server, people)
    to_act(guests)
    away.leave()
    here[0].until(lambda: here[0].seats[people - 1]["away"])
    return *here, away, Guest(server, away.table_id)


def test_a_lost_seat_is_given_back_when_all_who_are_here_agree(server):
    ann, bob, cy, visitor = with_one_away(server, 3)
    assert visitor.refused("claim-seat", seat=1).id == "server-claim-not-away"
    assert ann.refused("claim-seat", seat=2).id == "server-already-seated"
    visitor.do("claim-seat", seat=2)
    assert visitor.refused("answer-claim", seat=2, agree=True).id == "server-no-seat"
    assert Guest(server, cy.table_id).refused("claim-seat", seat=2).id == "server-claim-under-way"
    ann.do("answer-claim", seat=2, agree=True)
    assert visitor.catch_up().company["claim"] == {"seat": 2, "waiting_for": [1], "mine": True}
    assert "update" not in visitor.latest
    bob.do("answer-claim", seat=2, agree=True)
    assert visitor.catch_up().scene["hand"] == cy.scene["hand"]
    assert Guest(server, cy.table_id, cy.token).company["seat"] is None


def test_one_no_is_enough_and_so_is_the_owners_return(server):
    ann, bob, visitor = with_one_away(server, 2)
    visitor.do("claim-seat", seat=1)
    ann.do("answer-claim", seat=1, agree=False)
    assert visitor.refused("claim-seat", seat=1).id == "server-claim-turned-down"
    Guest(server, bob.table_id).do("claim-seat", seat=1)
    bob.connect()
    assert ann.refused("answer-claim", seat=1, agree=True).id == "server-claim-lapsed"
    assert bob.catch_up().company["seat"] == 1


def test_a_seat_is_never_given_by_everyone_leaving(server):
    ann, _, visitor = with_one_away(server, 2)
    visitor.do("claim-seat", seat=1)
    ann.leave()
    visitor.until(lambda: visitor.seats[0]["away"])
    assert visitor.catch_up().company["seat"] is None
    assert visitor.refused("claim-seat", seat=0).id == "server-claim-nobody-here"
