"""Notifications. No server here may post to anything but the stand-in on loopback."""

import random
from dataclasses import replace

import pytest

from tests.server.guests import Guest, lobby, request, state, to_act, until
from tests.server.hosting import Hosted
from tests.server.push_service import PushService
from upcard.server.push import Services


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database(request):
    return request.getfixturevalue("database_url") if request.param == "postgres" else None


@pytest.fixture
def server(host, service):
    return host(push=service.services, metrics=True)


def slow_game(server, service, game="oh-hell", **options):
    """Ann and Bob, who have both asked for notifications. Whoever is to act comes first."""
    guests = lobby(server, 2, game, **options)
    guests[0].do("set-timer", seconds=None, slow=True)
    for guest in guests:
        guest.do("notify", subscription=service.subscription(guest.company["name"]))
    guests[0].do("deal")
    first = to_act(guests)
    return sorted(guests, key=lambda guest: guest is not first)


def all_leave(server, *guests):
    """Returns when the table has left memory, by which time all has been sent."""
    for guest in guests:
        guest.leave()
    until(lambda: "upcard_tables 0.0" in request("GET", f"{server.url}metrics").text)


def hand_the_turn_to(away, mover):
    """In a game of two."""
    away.leave()
    mover.until(lambda: mover.seats[away.company["seat"]]["away"])
    mover.move()


def all_pushed(service):
    return [service.next() for _ in range(service.posts.qsize())]


@pytest.mark.parametrize(
    ("host", "path"),
    [
        ("fcm.googleapis.com", "/fcm/send/a-b_c:APA91"),
        ("updates.push.services.mozilla.com", "/wpush/v2/gAAAA="),
        ("web.push.apple.com", "/QGx"),
        ("wns2-par02p.notify.windows.com", "/w/?token=BQ%2b%3d"),
    ],
)
def test_the_browsers_services_are_known(host, path):
    assert Services().target(f"https://{host}{path}") == (host, path)


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/a",
        "//fcm.googleapis.com/a",
        " https://fcm.googleapis.com/a",
        "https://fcm.googleapis.com",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com./a",
        "https://fcm.googleapis.com.example.invalid/a",
        "https://other.fcm.googleapis.com/a",
        "https://storage.googleapis.com/a",
        "https://notpush.apple.com/a",
        "https://.push.apple.com/a",
        "https://me@fcm.googleapis.com/a",
        "https://fcm.googleapis.com@example.invalid/a",
        "https://fcm.googleapis.com\\@example.invalid/a",
        "https://example.invalid\\.push.apple.com/a",
        "https://example.invalid#.push.apple.com/a",
        "https://example.invalid?.push.apple.com/a",
        "https://example.invalid/.push.apple.com/a",
        "https://example.invalid%2f.push.apple.com/a",
        "https://example.invalid\0.push.apple.com/a",
        "https://example.invalid\N{FULLWIDTH SOLIDUS}.push.apple.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://fcm.googleapis.com/a HTTP/1.1\r\nHost: example.invalid",
        "https://fcm.googleapis.com/é",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "https://localhost/a",
    ],
)
def test_nothing_else_is(endpoint):
    assert Services().target(endpoint) is None


def test_a_bad_subscription_is_refused_and_the_last_one_stays(server, service):
    mover, other = slow_game(server, service, players=2)
    good = service.subscription("new")
    faults = [{"endpoint": f"https://127.0.0.1:{service.services.port}/a"}, {"auth": "AAAA"}, {"auth": "é"}]
    for fault in [*faults, {"p256dh": ""}, {"p256dh": "B" + "A" * 86}]:
        assert other.refused("notify", subscription=good | fault).id == "server-cannot-notify"
    outsider = Guest(server, mover.table_id)
    assert outsider.company["push_key"] is None
    assert outsider.refused("notify", subscription=good).id == "server-no-seat"
    hand_the_turn_to(other, mover)
    assert service.next().to == other.company["name"]


def test_a_notification_is_signed_and_holds_only_the_table_and_its_own_words(host, service, database):
    mover, other = slow_game(host(push=service.services, database=database), service, players=2)
    hand_the_turn_to(other, mover)
    pushed, name = service.next(), other.company["name"]
    assert pushed.said == {"table": mover.table_id, "title": "Your turn", "body": f"Für {name}"}
    assert (pushed.to, pushed.key) == (name, other.company["push_key"])
    assert pushed.claims["sub"] == "https://127.0.0.1"
    assert int(pushed.headers["TTL"]) > 0 and len(pushed.headers["Topic"]) == 32
    assert mover.table_id not in str(pushed.headers)


def test_every_process_has_the_same_key_for_good(tmp_path, service, database):
    keys = []
    for _ in range(2):
        with Hosted(tmp_path, push=service.services, database=database) as server:
            keys.append(lobby(server, 1)[0].company["push_key"])
    assert keys[0] and keys[0] == keys[1]


@pytest.mark.parametrize(
    ("game", "options"), [("oh-hell", {"players": 3, "schedule": [3, 1, 2]}), ("hearts", {})]
)
def test_each_turn_is_told_once_with_the_pages_shut_between_turns(server, service, game, options):
    guests, rng = slow_game(server, service, game, **options), random.Random(1)
    all_leave(server, *guests)
    told = [pushed.to for pushed in all_pushed(service)]
    for _ in range(12):
        for guest in guests:
            # Merely looking in sends nothing more.
            guest.connect()
            all_leave(server, guest)
        assert service.posts.empty()
        assert sorted(told) == [g.company["name"] for g in sorted(guests, key=_name) if g.scene["decision"]]
        if not told:
            assert guests[0].scene["winners"]
            break
        name = told.pop()
        guest = next(guest for guest in guests if _name(guest) == name)
        guest.connect()
        assert not guest.scene["decision"]["forced"] or guest.scene["decision"]["kind"] != "card"
        guest.move(rng)
        all_leave(server, guest)
        told += [pushed.to for pushed in all_pushed(service)]


def _name(guest):
    return guest.company["name"]


def test_someone_who_is_here_is_told_only_on_leaving_with_the_turn_still_theirs(server, service):
    mover, other = slow_game(server, service, players=2)
    mover.move()
    all_leave(server, mover, other)
    assert [pushed.to for pushed in all_pushed(service)] == [_name(other)]


@pytest.mark.parametrize("change", ["no more", "not slow"])
def test_nothing_is_sent_unless_it_is_wanted(server, service, change):
    mover, other = slow_game(server, service, players=2)
    if change == "no more":
        other.do("notify", subscription=None)
    else:
        next(g for g in (mover, other) if g.company["hosting"]).do("set-timer", seconds=None)
    hand_the_turn_to(other, mover)
    all_leave(server, mover)
    assert service.posts.empty()


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (500, True), (307, True)])
def test_a_dead_subscription_is_forgotten_with_nobody_there(host, service, database, caplog, status, kept):
    server = host(push=service.services, database=database, metrics=True)
    mover, other = slow_game(server, service, players=2)
    service.status = lambda headers: status
    service.answering.clear()
    hand_the_turn_to(other, mover)
    service.next()
    # The service has yet to answer, and the table goes on meanwhile.
    mover.do("react", reaction="thanks")
    mover.leave()
    until(lambda: all(s["away"] for s in state(server, mover.table_id)["seats"]))
    service.answering.set()
    all_leave(server)
    other.connect()
    assert other.company["notified"] == kept
    assert service.posts.empty() and "/to/" not in caplog.text


def test_a_refused_topic_is_left_out(server, service):
    mover, other = slow_game(server, service, players=2)
    service.status = lambda headers: 400 if "Topic" in headers else 201
    hand_the_turn_to(other, mover)
    assert ["Topic" in service.next().headers for _ in range(2)] == [True, False]


def test_a_silent_service_is_given_up_on(host, service, caplog):
    server = host(push=service.services, metrics=True, push_seconds=0.2)
    mover, other = slow_game(server, service, players=2)
    service.answering.clear()
    hand_the_turn_to(other, mover)
    all_leave(server, mover)
    assert "TimeoutError" in caplog.text and "/to/" not in caplog.text


def test_only_so_many_are_on_their_way(host, service, caplog):
    server = host(push=service.services, pushes=1)
    service.answering.clear()
    for _ in range(2):
        hand_the_turn_to(*reversed(slow_game(server, service, players=2)))
    until(lambda: "dropped" in caplog.text)
    service.next()
    assert service.posts.empty()


def test_a_service_with_an_unknown_certificate_is_sent_nothing(host, service, caplog):
    server = host(push=replace(service.services, authorities=None), metrics=True)
    all_leave(server, *slow_game(server, service, players=2))
    assert service.posts.empty() and "SSLCertVerificationError" in caplog.text


def test_a_stored_address_is_checked_again_before_sending(tmp_path, service):
    with Hosted(tmp_path, push=service.services, metrics=True) as server:
        mover, other = slow_game(server, service, players=2)
        all_leave(server, mover, other)
    all_pushed(service)
    with Hosted(tmp_path, push=replace(service.services, hosts=()), metrics=True) as server:
        mover = Guest(server, mover.table_id, mover.token)
        mover.move()
        all_leave(server, mover)
        assert service.posts.empty() and not Guest(server, other.table_id, other.token).company["notified"]
