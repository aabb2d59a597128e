"""A table's short code."""

from concurrent.futures import ThreadPoolExecutor

from tests.server.guests import Guest, create, dealt, lobby, request
from upcard.server.codes import ALPHABET


def guess(server, code, address="192.0.2.1", **headers):
    return request("GET", f"{server.url}api/codes/{code}", headers={"X-Forwarded-For": address} | headers)


def test_a_code_leads_to_its_table_however_it_is_typed(hosts):
    first, second = hosts()
    table = create(first)
    code = table["code"]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (code, code.lower(), f" {code[:3]} {code[3:].lower()}.", f"{code[:3]}–{code[3:]}", wide):
        assert guess(second, typed).json() == {"id": table["id"]}
    assert len(code) == 6 and set(code) <= set(ALPHABET) - set("0O1IL5S2Z8BUV")


def test_only_those_who_belong_are_told_the_code_and_it_ends_with_the_table(server):
    table = create(server)
    ann = Guest(server, table["id"], table["host_token"])
    assert ann.do("short-code")["code"] == table["code"]
    assert Guest(server, table["id"]).refused("short-code").id == "server-not-let-in"
    assert table["code"] not in request("GET", f"{server.url}api/tables/{table['id']}").text
    ann.say("close")
    ann.next("goodbye")
    assert guess(server, table["code"]).status_code == 404


def test_a_code_runs_out_and_the_table_is_given_another(host):
    table = create(host(code_seconds=0.5))
    server = host(guesses=10**6, guesses_per_address=10**6)
    while guess(server, table["code"]).is_success:
        pass
    new = Guest(server, table["id"], table["host_token"]).do("short-code")["code"]
    assert new != table["code"] and guess(server, new).json() == {"id": table["id"]}


def test_wrong_guesses_are_limited_for_each_address_and_in_all_across_processes_and_restarts(hosts):
    first, second = hosts(guesses=7)
    code = create(first)["code"]
    assert all(guess(first, code).is_success for _ in range(8))
    with ThreadPoolExecutor(8) as callers:
        answers = callers.map(lambda typed: guess(first, typed).status_code, ["%00", "x" * 999, *"'abcde"])
    assert sorted(answers) == [404] * 5 + [429] * 3
    second.restart()
    assert guess(second, code).status_code == 429
    assert [guess(second, typed, "192.0.2.2").status_code for typed in (code, "a", "b", code)] == [
        *(200, 404, 404, 429)
    ]


def test_old_guesses_no_longer_count(host):
    server = host(guess_seconds=0)
    assert {guess(server, "wrong").status_code for _ in range(8)} == {404}


def test_another_sites_page_cannot_spend_the_guesses(host):
    server = host(guesses=1)
    code = lobby(server, 1)[0].do("short-code")["code"]
    assert guess(server, "wrong", **{"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert guess(server, code).is_success


def test_whoever_comes_by_the_code_after_the_deal_is_shown_nothing_until_let_in(server):
    ann, _ = dealt(server, 2)
    ann.talk("Private")
    stranger = Guest(server, guess(server, ann.do("short-code")["code"]).json()["id"])
    stranger.do("join", name="Eve")
    ann.talk("Still private")
    ann.do("react", reaction="oops")
    assert {message["type"] for message in stranger.catch_up().heard} == {"company", "done"}
    assert stranger.talk("Hello")["type"] == "refusal"
