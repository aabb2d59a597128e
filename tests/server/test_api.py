import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.guests import PATIENCE, Guest, create, dealt, open_socket, play, request, text_of, to_act
from upcard.server.messages import PROTOCOL


def post(server, **more):
    return request("POST", f"{server.url}api/tables", **more)


def test_health(server):
    response = request("GET", f"{server.url}healthz")
    assert (response.status_code, response.json()) == (200, {"status": "ok"})
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]


def test_a_new_table_has_a_link_without_the_hosts_token(server):
    response = post(server, json={"game": "oh-hell"})
    table = response.json()
    assert response.status_code == 201
    assert table.keys() == {"id", "url", "code", "host_token"}
    assert table["url"] == f"{server.url}#/friends/{table['id']}"
    assert len(bytes.fromhex(table["id"])) == 16 and len(table["host_token"]) >= 43


def test_the_public_state_follows_the_game(server):
    guests = dealt(server, 2, schedule=[1])
    url = f"{server.url}api/tables/{guests[0].table_id}"
    state = request("GET", url).json()
    assert (state["status"], state["game"], state["options"]) == ("playing", "oh-hell", {"schedule": [1]})
    assert (state["title"], state["title_message"]) == ("Oh Hell", guests[0].company["table"]["title"])
    assert [seat["name"] for seat in state["seats"]] == ["Ann", "Bob", None, None]
    play(guests)
    state = request("GET", url).json()
    assert (state["status"], state["winners"]) == ("over", guests[0].scene["winners"])
    assert state["scores"] == [seat["score"] for seat in guests[0].scene["seats"]]


@pytest.mark.parametrize(
    ("body", "why"),
    [
        (b"", "can't be read"),
        (b"\xff\xfe", "can't be read"),
        (b"[" * 30_000, "can't be read"),
        (b"{}", "'game': Field required"),
        (b'{"game": 500}', "valid string"),
        (b'{"game": "oh-hel"}', "Did you mean oh-hell?"),
        (b'{"game": "oh-hell", "seed": 1}', "'seed': Extra inputs"),
        (b'{"game": "oh-hell", "options": {"seed": 1}}', "no option 'seed'"),
        (b'{"game": "oh-hell", "options": {"players": 9}}', "players"),
        (b'{"game": "oh-hell", "options": {"schedule": {"a": [NaN]}}}', "schedule"),
    ],
    ids=range(10),
)
def test_a_bad_body_is_explained(server, body, why):
    response = post(server, content=body)
    assert response.status_code == 400
    assert why in response.json()["error"]
    assert str(text_of(response.json()["error_message"])) == response.json()["error"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_may_be_64_kb(server, chunked):
    def of_size(size):
        body = b'{"game": "500"}'.ljust(size)
        return post(server, content=iter([body[:100], body[100:]]) if chunked else body)

    assert of_size(65_536).status_code == 201
    assert (of_size(65_537).status_code, of_size(65_537).json()) == (
        413,
        {
            "error": "The body is over 64 KB.",
            "error_message": {"id": "server-body-too-large", "values": {"kilobytes": 64}},
        },
    )


def test_an_unknown_table_is_not_found(server):
    assert request("GET", f"{server.url}api/tables/{'0' * 32}").status_code == 404
    assert Guest(server, "0" * 32).latest["goodbye"]["cause"] == "gone"


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
def test_another_sites_page_is_refused(server, origin):
    assert post(server, json={"game": "oh-hell"}, headers={"Origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), open_socket(server, create(server)["id"], origin=origin):
        pass


def test_a_socket_anywhere_else_is_refused(server):
    with pytest.raises(InvalidStatus, match="403"), open_socket(server, "too/deep"):
        pass


@pytest.mark.parametrize(
    ("hello", "cause"),
    [({}, "company"), ({"protocol": PROTOCOL - 1}, "outdated"), ({"token": "short"}, "refused")],
)
def test_the_hello_is_checked(server, hello, cause):
    with open_socket(server, create(server)["id"], origin=server.url.rstrip("/")) as socket:
        socket.send(json.dumps({"type": "hello", "protocol": PROTOCOL, "token": "t" * 32} | hello))
        answer = json.loads(socket.recv(PATIENCE))
    assert answer.get("cause", answer["type"]) == cause


def test_the_link_is_one_that_friends_can_open(host):
    server = host(network_url="http://192.168.1.20:8500/")
    table = create(server)
    assert table["url"] == f"http://192.168.1.20:8500/#/friends/{table['id']}"
    assert Guest(server, table["id"]).company["url"] == table["url"]

    proxied = {"Host": "cards.test", "Origin": "https://cards.test", "X-Forwarded-Proto": "https"}
    assert (
        post(server, json={"game": "500"}, headers=proxied).json()["url"].startswith("https://cards.test/#/")
    )


def test_metrics_are_served_only_when_asked_for(host):
    assert request("GET", f"{host().url}metrics").status_code == 404
    server = host(metrics=True)
    to_act(dealt(server, 2, players=2)).move()
    lines = request("GET", f"{server.url}metrics").text.splitlines()
    assert {"upcard_tables 1.0", "upcard_sockets 2.0", "upcard_move_seconds_count 1.0"} <= set(lines)
