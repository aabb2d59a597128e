"""Knocking: to watch, for a bot's seat, or for one's own from another browser."""

from tests.server.guests import Guest, dealt, gone, let_in, lobby, play, to_act
from upcard.server.limits import MAX_KNOCKS, MAX_PEOPLE


def waiting_for(guest):
    return [knock["waiting_for"] for knock in guest.catch_up().company["knocks"]]


def test_one_yes_lets_a_watcher_in_and_everyone_sees_who_watches(server):
    ann, bob = dealt(server, 2)
    wes = Guest(server, ann.table_id)
    assert wes.company["must_knock"]
    assert wes.refused("join", name=" ann").id == "server-name-taken"
    wes.do("join", name="Wes")
    assert wes.refused("answer-knock", id=wes.knock_of("Wes"), agree=True).id == "server-no-seat"
    assert waiting_for(Guest(server, ann.table_id)) == []
    bob.do("answer-knock", id=bob.knock_of("Wes"), agree=True)
    assert (wes.catch_up().company["name"], wes.scene["hand"], wes.scene["decision"]) == ("Wes", [], None)
    assert ann.catch_up().watchers == [{"name": "Wes", "host": False, "away": False}]
    for kind, fields in [("act", {"revision": 0, "actions": ["1"]}), ("undo", {"revision": 0})]:
        assert wes.refused(kind, **fields).id == "server-no-seat"

    Guest(server, ann.table_id).do("join", name="Zed")
    assert wes.ask("answer-knock", id=wes.knock_of("Zed"), agree=True)["type"] == "refusal"


def test_a_bots_seat_needs_every_player_who_is_here(server):
    ann, bob, cy = guests = dealt(server, 3, players=5)
    to_act(guests)
    di, ed = (Guest(server, ann.table_id) for _ in range(2))
    assert di.refused("join", name="Di", seat=1).id == "server-seat-just-taken"
    assert di.refused("join", name="Di", seat=9).id == "server-no-such-seat"
    di.do("join", name="Di", seat=3)
    ed.do("join", name="Ed", seat=3)
    ann.do("answer-knock", id=ann.knock_of("Di"), agree=True)
    bob.do("answer-knock", id=bob.knock_of("Di"), agree=True)
    assert waiting_for(di) == [["Cy"]] and "update" not in di.latest
    gone(cy, ann)
    di.until(lambda: "update" in di.latest)
    assert (di.scene["seat"], ann.catch_up().scene["seats"][3]["name"]) == (3, "Di")

    ann.do("answer-knock", id=ann.knock_of("Ed"), agree=True)
    di.do("answer-knock", id=di.knock_of("Ed"), agree=True)
    assert bob.refused("answer-knock", id=bob.knock_of("Ed"), agree=True).id == "server-seat-just-taken"
    assert (waiting_for(ed), ed.company["turned_down"]) == ([], True)


def test_a_knock_waits_through_a_restart_for_the_next_player_to_come(hosts):
    first, second = hosts()
    ann, bob = dealt(first, 2)
    gone(bob, ann)
    aunt = Guest(second, ann.table_id)
    gone(ann, aunt)
    aunt.do("join", name="Aunt", seat=2)
    assert waiting_for(aunt) == [[]]
    aunt.leave()
    first.restart()
    bob.connect()
    bob.do("answer-knock", id=bob.knock_of("Aunt"), agree=True)
    aunt.connect()
    assert aunt.company["seat"] == 2 and aunt.scene["hand"]


def test_a_lost_seat_is_given_back_when_all_who_are_here_agree(server):
    ann, bob, cy = guests = dealt(server, 3)
    to_act(guests)
    gone(cy, ann)
    visitor = Guest(server, ann.table_id)
    assert ann.refused("come-back", name="Cy").id == "server-already-seated"
    visitor.do("come-back", name="Cy")
    assert Guest(server, cy.table_id).refused("come-back", name="Cy").id == "server-knock-under-way"
    ann.do("answer-knock", id=ann.knock_of("Cy"), agree=True)
    assert waiting_for(visitor) == [["Bob"]] and "update" not in visitor.latest
    bob.do("answer-knock", id=bob.knock_of("Cy"), agree=True)
    assert visitor.catch_up().scene["hand"] == cy.scene["hand"]
    assert Guest(server, cy.table_id, cy.token).company["name"] is None


def test_a_seat_whose_old_page_seems_open_is_given_only_with_its_consent_or_once_it_has_dropped(server):
    ann, bob = dealt(server, 2)
    visitor = Guest(server, ann.table_id)
    visitor.do("come-back", name="Bob")
    ann.do("answer-knock", id=ann.knock_of("Bob"), agree=True)
    assert waiting_for(visitor) == [["Bob"]]
    bob.leave()
    visitor.until(lambda: visitor.company["seat"] == 1)


def test_one_no_is_enough_and_may_be_asked_again_but_not_for_ever(server):
    ann, bob = dealt(server, 2)
    gone(bob, ann)
    visitor = Guest(server, ann.table_id)
    for _ in range(3):
        visitor.do("come-back", name="Bob")
        assert not visitor.company["turned_down"]
        ann.do("answer-knock", id=ann.knock_of("Bob"), agree=False)
        assert visitor.catch_up().company["turned_down"]
    assert visitor.refused("come-back", name="Bob").id == "server-too-many-knocks"


def test_a_claim_ends_when_its_maker_leaves_or_the_owner_returns(server):
    ann, bob = dealt(server, 2)
    gone(bob, ann)
    (visitor := Guest(server, ann.table_id)).do("come-back", name="Bob")
    assert waiting_for(ann) == [["Ann"]]
    visitor.leave()
    ann.until(lambda: not ann.company["knocks"])
    Guest(server, ann.table_id).do("come-back", name="Bob")
    bob.connect()
    assert ann.refused("answer-knock", id=ann.knock_of("Bob"), agree=True).id == "server-knock-lapsed"
    assert bob.catch_up().company["seat"] == 1


def test_a_seat_is_never_given_by_everyone_leaving(server):
    ann, bob = dealt(server, 2)
    gone(bob, ann)
    visitor, latecomer = Guest(server, ann.table_id), Guest(server, ann.table_id)
    visitor.do("come-back", name="Bob")
    latecomer.do("join", name="Cy", seat=2)
    gone(ann, visitor)
    assert [guest.catch_up().company["name"] for guest in (visitor, latecomer)] == [None, None]


def test_between_games_a_newcomer_is_let_in_to_a_free_seat(server):
    ann, bob = guests = dealt(server, 2, schedule=[1])
    play(guests)
    bob.do("next-game")
    assert Guest(server, ann.table_id).refused("sit", name="Eve", cut="0" * 32).id == "server-not-let-in"
    assert let_in([ann], "Cy").company["seat"] == 2


def test_knocks_and_people_are_limited(server):
    [ann] = dealt(server, 1)
    answers = [Guest(server, ann.table_id).ask("join", name=f"K{n}")["type"] for n in range(MAX_KNOCKS + 1)]
    assert answers == ["done"] * MAX_KNOCKS + ["refusal"]
    [ann] = lobby(server, 1)
    for number in range(MAX_PEOPLE - 1):
        Guest(server, ann.table_id).do("join", name=f"P{number}")
    assert Guest(server, ann.table_id).refused("join", name="Last").id == "server-too-many-people"


def test_an_answer_that_is_sent_again_does_not_answer_a_later_request(server):
    [ann] = dealt(server, 1)
    wes = let_in([ann], "Wes")
    to_watch = ann.knock_of("Wes")
    wes.do("join", name="Wes", seat=1)
    assert ann.ask("answer-knock", id=to_watch, agree=True)["stale"]
    assert waiting_for(wes) == [["Ann"]]


def test_a_request_is_granted_once_the_last_who_had_yet_to_agree_gives_up_their_seat(server):
    ann, bob = dealt(server, 2)
    (cy := Guest(server, ann.table_id)).do("join", name="Cy", seat=2)
    ann.do("answer-knock", id=ann.knock_of("Cy"), agree=True)
    bob.do("give-seat", to=None)
    assert cy.catch_up().company["seat"] == 2


def test_a_request_that_has_run_out_does_not_hold_its_name(host):
    server = host(knock_seconds=0)
    [ann] = dealt(server, 1)
    for _ in range(2):
        Guest(server, ann.table_id).do("join", name="Cy")


def test_a_game_that_everyone_has_left_for_good_can_be_taken_up(server):
    [ann] = dealt(server, 1)
    ann.say("remove", name="Ann")
    ann.next("goodbye")
    (bob := Guest(server, ann.table_id)).do("join", name="Bob", seat=0)
    assert (bob.company["seat"], bob.company["hosting"]) == (0, True)
