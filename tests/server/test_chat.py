"""Talk at a table."""

import logging

import pytest

from tests.server.guests import Guest, dealt, let_in, lobby, text_of
from upcard.server.chat import call_url
from upcard.server.limits import MAX_CHAT_LINES, MAX_SAID
from upcard.table.table import Refused


def refusal(guest, text):
    return text_of(guest.talk(text)["why"]).id


def test_talk_reaches_players_and_watchers_outlasts_a_restart_and_reaches_no_log(hosts, caplog):
    caplog.set_level(logging.INFO)
    first, second = hosts()
    ann, bob = dealt(first, 2)
    ann.talk("Before Wes")
    wes = let_in([ann], "Wes", server=second)
    wes.talk("  <b>Zoe\u0308</b>\n'; --\u202e\0 👩‍👧 ")
    said = [("Ann", "Before Wes"), ("Wes", "<b>Zoë</b> '; -- 👩‍👧")]
    assert (bob.chat, wes.chat) == (said, said[1:])
    first.restart()
    assert [Guest(second, guest.table_id, guest.token).chat for guest in (bob, wes)] == [said, said[1:]]
    assert "Before Wes" not in caplog.text


def test_a_line_that_is_sent_again_is_said_once(server):
    [ann] = lobby(server, 1)
    for _ in range(2):
        ann.do("say", text="Hello", nonce="0" * 16)
    assert ann.chat == [("Ann", "Hello")]


def test_a_line_has_a_limit_and_must_be_seen(server):
    ann, bob = lobby(server, 2)
    assert refusal(ann, "x" * (MAX_SAID + 1)) == refusal(ann, "e\u0301" * 5000) == "server-said-too-much"
    assert refusal(ann, " \u3164\u200d") == "server-said-nothing"
    assert ann.chat == []
    assert bob.talk("é" * MAX_SAID)["type"] == "done"


def test_a_new_connection_brings_no_more_lines(host):
    server = host(chat_seconds=3600)
    ann, bob = lobby(server, 2)
    assert [ann.talk("Hi")["type"] for _ in range(6)] == ["done"] * 5 + ["refusal"]
    assert refusal(Guest(server, ann.table_id, ann.token), "Hi") == "server-talking-too-fast"
    assert bob.talk("Hush")["type"] == "done"


def test_only_the_latest_lines_are_kept(host):
    server = host(chat_seconds=0)
    [ann] = lobby(server, 1)
    for number in range(MAX_CHAT_LINES + 2):
        ann.talk(str(number))
    assert Guest(server, ann.table_id, ann.token).chat == ann.chat[2:]


def test_the_host_turns_chat_off_and_gives_the_call(server):
    ann, bob = lobby(server, 2)
    bob.talk("Rude")
    for kind, fields in [("set-chat", {"on": False}), ("set-call", {"url": "meet.example/a"})]:
        assert bob.refused(kind, **fields).id == "server-only-host"
        ann.do(kind, **fields)
    assert (refusal(bob, "Ruder"), bob.chat, Guest(server, bob.table_id, bob.token).chat) == (
        *("server-chat-off", [], []),
    )
    assert (bob.company["call"], Guest(server, bob.table_id).company["call"]) == (
        "https://meet.example/a",
        None,
    )
    bob.do("react", reaction="oops")


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" HTTPS://Meet.Example/j/1?pwd=aB#c\n", "https://meet.example/j/1?pwd=aB#c"),
        ("https://m\u0435et.example", "https://xn--met-rdd.example/"),
        ("", None),
    ],
)
def test_a_calls_link_is_read_as_a_browser_would(typed, url):
    assert call_url(typed) == url


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "javascript:alert(1)",
            "javascript://a.example/%0aalert(1)",
            "http://meet.example",
            "data:text/html,a",
        ),
        *(
            "https://meet.example@evil.example",
            "Join at meet.example",
            "meeting",
            "meet.example/" + "a" * 500,
        ),
    ],
)
def test_anything_else_is_no_call(typed):
    with pytest.raises(Refused):
        call_url(typed)
