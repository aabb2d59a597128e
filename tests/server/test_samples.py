"""A group's table, as each store's version 3 has it."""

import pytest
from typer.testing import CliRunner

import upcard
from tests.server.guests import Guest, play
from tests.server.postgres import run_script
from tests.server.push_service import PushService
from tests.server.test_storage import SAMPLE, database
from upcard.cli import app

TABLE = "bf16bbaaee11d0e4e3ee9e96ce1602a4"


@pytest.mark.parametrize("kind", ["sqlite", "postgres", "copied"])
def test_a_version_3_database_opens_whole(tmp_path, host, request, kind):
    url = None if kind == "sqlite" else request.getfixturevalue("database_url")
    if kind == "postgres":
        run_script(url, SAMPLE.with_stem("tables-3-postgres").read_text(encoding="utf-8"))
    else:
        with database(tmp_path) as sample:
            sample.executescript(SAMPLE.with_stem("tables-3").read_text(encoding="utf-8"))
    if kind == "copied":
        CliRunner().invoke(app, ["copy-tables", "--data", str(tmp_path), "--database", url])

    with PushService() as service:
        server = host(database=url, push=service.services)
        bob, ann, cy, wes = (Guest(server, TABLE, name * 32) for name in "bacw")
        company = ann.catch_up().company
        assert (company["notified"], company["call"]) == (True, "https://meet.example/family")
        assert company["push_key"].startswith("BOQRHMovv8fonMrk")
        assert [(tally["names"], tally["wins"]) for tally in company["tallies"]] == [
            (["Ann"], 1),
            (["Bob"], 0),
        ]
        assert [(knock["name"], knock["waiting_for"]) for knock in company["knocks"]] == [
            ("Ed", ["Bob", "Cy"])
        ]
        assert (wes.chat, wes.scene["hand"]) == ([("Bob", "Sunday at 7? ♥")], [])
        assert (
            company["table"]["slow"]
            and "reveal" in Guest(server, company["table"]["follows"], bob.token).latest
        )

        ann.do("answer-knock", id=ann.knock_of("Ed"), agree=False)
        ann.do("notify", subscription=None)
        ann.do("set-timer", seconds=None)
        play([ann, bob, cy])
    assert "Cy" in [each["name"] for each in upcard.loads(cy.latest["reveal"]["record"]).notes["sittings"]]
    ann.do("next-game")
    ann.do("set-game", game="oh-hell")
    assert ann.company["table"]["options"] == {"players": 3, "schedule": [1]}
