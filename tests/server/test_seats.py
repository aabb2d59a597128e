"""Latecomers and leavers."""

import json
import random
from hashlib import sha256

import pytest

import upcard
from tests.server.guests import Guest, dealt, gone, let_in, lobby, play, to_act
from tests.server.leaks import by_its_views, cards_in, leaks, leaks_to_a_watcher
from upcard.core.sittings import made_by_others
from upcard.history.rated import why_unrated
from upcard.history.statistics import statistics
from upcard.history.summaries import summarize


def record_of(guest):
    return upcard.loads(guest.catch_up().latest["reveal"]["record"])


def in_deal(number):
    return lambda scene: scene["deal"] == number


def test_the_record_the_shuffle_and_past_games_stay_true_as_seats_change_hands(hosts):
    first, second = hosts()
    ann, bob = dealt(first, 2, schedule=[3, 3, 3, 3])
    play([ann, bob], until=in_deal(1))
    cy, wes = let_in([ann, bob], "Cy", seat=2, server=second), let_in([ann], "Wes", server=second)
    play([ann, bob, cy], until=in_deal(2))
    bob.do("give-seat", to="Wes")
    watching_from = len(bob.heard)
    play([ann, wes, cy])

    reveal = cy.latest["reveal"]
    assert reveal["cuts"] == [ann.cut, bob.cut, "", ""]
    assert record_of(cy).seed == int(
        sha256(":".join([reveal["secret"], *reveal["cuts"]]).encode()).hexdigest(), 16
    )
    sittings = [(each["seat"], each["name"]) for each in record_of(ann).notes["sittings"]]
    assert sittings == [(2, "Kristján"), (2, "Cy"), (1, "Bob"), (1, "Wes")]
    moves_of_seat_1 = sum(move.seat == 1 for move in record_of(ann).moves)
    by_wes, by_bob = (made_by_others(record_of(guest), 1) for guest in (bob, wes))
    assert not by_wes & by_bob and len(by_wes | by_bob) == moves_of_seat_1

    past = {guest.company["name"]: summarize(record_of(guest)) for guest in (ann, bob, cy, wes)}
    assert all(game.players[game.seat].name == name and not game.someone_elses for name, game in past.items())
    assert (past["Ann"].own_deals, past["Bob"].own_deals) == (4, 2)
    assert past["Cy"].own_deals in (2, 3) and past["Wes"].own_deals in (1, 2)
    assert [statistics("oh-hell", [past[name]]).played for name in ("Ann", "Bob")] == [1, 0]

    assert leaks(cy.heard, 2) == []
    watched = [message for message in bob.heard[watching_from:] if message["type"] != "reveal"]
    assert leaks_to_a_watcher(watched, reveal["record"]) == []


def test_a_game_finished_alone_after_others_left_is_not_rated_and_is_reviewed_for_ones_own_moves(server):
    [ann] = dealt(server, 1, schedule=[3, 3])
    play([ann], until=in_deal(1))
    bob = let_in([ann], "Bob", seat=1)
    ann.do("give-seat", to=None)
    play([bob])
    assert why_unrated(summarize(record_of(bob))) == "friends"
    assert [len(deal.moments) > 0 for deal in upcard.review(record_of(ann), 0).deals] == [True, False]


def test_a_latecomer_who_has_the_bots_name_is_not_given_its_moves(server):
    [ann] = dealt(server, 1, schedule=[1, 1])
    play([ann], until=in_deal(1))
    namesake = let_in([ann], ann.scene["seats"][1]["name"], seat=1)
    play([ann, namesake])
    assert {deal for deal, _ in made_by_others(record_of(namesake), 1)} >= {0}


def test_nobody_sees_two_hands_of_one_deal(server):
    ann, bob = guests = dealt(server, 2, schedule=[3, 3])
    to_act(guests)
    bob.do("give-seat", to=None)
    assert bob.scene["hand"] == [] and bob.watchers[0]["name"] == "Bob"
    assert bob.refused("join", name="Bob", seat=2).id == "server-has-seen-a-hand"
    assert ann.refused("give-seat", to="Bob").id == "server-has-seen-a-hand"
    assert ann.refused("join", name="Ann", seat=2).id == "server-has-a-seat"
    play([ann], until=in_deal(1))
    bob.do("join", name="Bob", seat=2)
    ann.do("answer-knock", id=ann.knock_of("Bob"), agree=True)
    assert bob.catch_up().scene["seat"] == 2


def test_a_move_that_crosses_a_change_of_seats_counts_once(server):
    guests = dealt(server, 4)
    mover = to_act(guests)
    revision = mover.revision
    next(guest for guest in guests if guest is not mover).do("give-seat", to=None)
    mover.do("act", revision=revision, actions=["1"])
    assert mover.ask("act", revision=revision, actions=["1"])["stale"]


def test_a_seat_is_handed_only_to_a_watcher_who_is_here(server):
    ann, bob = dealt(server, 2)
    gone(let_in([ann], "Wes"), ann)
    assert ann.refused("give-seat", to="Wes").id == "server-watcher-away"
    assert ann.refused("give-seat", to="Bob").id == "server-has-a-seat"
    assert ann.refused("give-seat", to="Nobody").id == "server-nobody-called"
    assert bob.catch_up().names == ["Ann", "Bob", None, None]


def test_the_last_to_leave_can_sit_down_again(server):
    [ann] = dealt(server, 1, schedule=[2])
    to_act([ann])
    ann.do("give-seat", to=None)
    ann.do("join", name="Ann", seat=0)
    play([ann])
    assert summarize(record_of(ann)).own_deals == 1


def test_the_host_removes_someone_who_then_must_knock(server):
    ann, bob, cy = lobby(server, 3, schedule=[2])
    assert bob.refused("remove", name="Cy").id == "server-only-host"
    ann.do("remove", name="Cy")
    assert cy.next("goodbye")["cause"] == "removed"
    assert Guest(server, ann.table_id).refused("sit", name="Cy", cut=cy.cut).id == "server-not-let-in"
    ann.do("deal")
    ann.do("remove", name="Bob")
    assert (ann.names, ann.watchers) == (["Ann", None, None, None], [])
    play([ann])
    assert {message["type"] for message in Guest(server, ann.table_id, bob.token).heard} == {
        "company",
        "done",
    }


def test_a_host_who_leaves_for_good_passes_the_table_on(server):
    ann, bob, _ = lobby(server, 3)
    ann.say("remove", name="Ann")
    ann.next("goodbye")
    assert not Guest(server, ann.table_id, ann.token).company["hosting"]
    bob.do("remove", name="Cy")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("hearts", {"deal_limit": 3}),
        ("five-hundred", {"deal_limit": 3}),
        ("oh-hell", {"schedule": [4, 4, 4]}),
    ],
)
def test_random_changes_and_restarts_leak_nothing_and_lose_nothing(host, game, options):
    server, rng = host(), random.Random(game)
    people = dealt(server, 3, game, **options)
    people += [let_in(people, name) for name in ("Vi", "Wes")]

    def seated():
        return [guest for guest in people if guest.catch_up().company["seat"] is not None]

    people[1].do("give-seat", to="Vi")
    while mover := to_act(players := seated()):
        mover.move(rng)
        chance, other = rng.random(), rng.choice(people)
        if chance < 0.15 and len(players) > 1:
            rng.choice(players).ask("give-seat", to=rng.choice([None, other.company["name"]]))
        elif chance < 0.4 and other.ask("join", name="", seat=rng.randrange(4))["type"] == "done":
            for voter in people:
                voter.ask("answer-knock", id=voter.knock_of(other.company["name"]), agree=True)
        elif chance < 0.42:
            before = [guest.catch_up().company["seat"] for guest in people]
            server.restart()
            for guest in people:
                guest.connect()
            assert [guest.company["seat"] for guest in people] == before

    played = record_of(seated()[0])
    deals = (*played.past_deals, played.deal)
    last_to_sit = {each["seat"]: each["name"] for each in played.notes["sittings"]}
    assert all(last_to_sit.get(p.company["seat"], p.company["name"]) == p.company["name"] for p in seated())
    for guest in people:
        seat, seats_by_deal = None, {}
        for message in guest.heard:
            seat = message["seat"] if message["type"] == "company" else seat
            for frame in message.get("frames", []):
                scene = frame["scene"]
                known = [
                    by_its_views(deals[scene["deal"]], at, scene) for at in range(4) if seat in (None, at)
                ]
                assert cards_in(frame) <= set.intersection(*known), json.dumps(frame)
                seats_by_deal.setdefault(scene["deal"], set()).update({seat} - {None})
        assert max(map(len, seats_by_deal.values())) <= 1
