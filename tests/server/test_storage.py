import asyncio
import contextlib
import json
import math
import queue
import random
import shutil
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

import upcard
from tests.server.guests import (
    PATIENCE,
    Guest,
    choose,
    create,
    dealt,
    let_in,
    lobby,
    play,
    request,
    to_act,
    until,
)
from tests.server.hosting import Command, Hosted, blank_page
from upcard.cli import app
from upcard.server import page
from upcard.server.sqlite import FILE_NAME, SqliteStore
from upcard.server.store import DAY, StoreError, last_midnight
from upcard.table.table import Table

SAMPLE = Path(__file__).parents[1] / "samples" / "tables-1.sql"


@contextlib.contextmanager
def database(folder):
    with contextlib.closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        yield connection


def test_a_failed_write_is_reported_and_not_acknowledged(host):
    server = host()
    guests = dealt(server, 4)
    mover = to_act(guests)
    with database(server.data) as other:
        other.execute("CREATE TRIGGER full BEFORE UPDATE ON tables BEGIN SELECT raise(ABORT, 'full'); END")
        assert mover.refused("act", revision=0, actions=["1"]).id == "server-not-stored"
        assert {guest.catch_up().revision for guest in guests} == {0}
        assert Guest(server, mover.table_id, mover.token).scene == mover.scene
        other.execute("DROP TRIGGER full")
    mover.act("2")
    assert [bid["action"] for bid in mover.scene["bids"]] == ["2"]


def test_a_failed_write_changes_nothing_in_the_lobby_or_by_an_undo(host):
    server = host()
    guests = lobby(server, 2, players=2)
    server.store.saves_left = 0
    assert guests[0].refused("sit", name="Zed", cut=guests[0].cut).id == "server-not-stored"
    assert guests[0].refused("deal").id == "server-not-stored"
    assert Guest(server, guests[0].table_id).company["table"] == guests[0].company["table"]

    server.store.saves_left = math.inf
    guests[0].do("deal")
    asker = to_act(guests)
    asker.act("1")
    asker.do("undo", revision=1)
    server.store.saves_left = 0
    assert to_act(guests).refused("consent", revision=1, agree=True).id == "server-not-stored"
    assert (asker.catch_up().revision, asker.company["undo"]) == (1, None)


def test_a_bot_tries_again_when_its_move_was_not_stored(host):
    server = host(retry_seconds=0.01)
    ann, bob = guests = dealt(server, 2, players=2)
    absent = to_act(guests)
    stays = ann if absent is bob else bob
    absent.leave()
    stays.until(lambda: any(seat["away"] for seat in stays.seats))
    server.store.saves_left = 1
    stays.do("stand-in", seat=absent.company["seat"], on=True)
    assert stays.next("remark", "update")["what"] == "not-saved"
    server.store.saves_left = math.inf
    assert stays.next("update")["revision"] == 1


def test_no_acknowledged_action_is_lost_to_eight_kills(tmp_path):
    rng = random.Random(8)
    with Command(tmp_path) as server:
        guests = dealt(server, 4, schedule=[13] * 7)
        told = {}
        for _ in range(8):
            # The kill falls anywhere among reading a move, storing it and telling of it.
            killer = threading.Timer(rng.uniform(0, 0.01), server.kill)
            moves_first = rng.randrange(8, 15)
            with contextlib.suppress(ConnectionClosed):
                for move in range(40):
                    if move == moves_first:
                        killer.start()
                    mover = to_act(guests)
                    revision, [action] = mover.revision, choose(mover.scene, rng)
                    mover.act(action)
                    told[revision] = action
            killer.join()
            latest = max(guest.revision for guest in guests)
            server.start()
            for guest in guests:
                guest.leave()
                guest.connect()
            assert guests[0].revision - latest in (0, 1)
        with database(tmp_path) as stored:
            assert stored.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    with Hosted(tmp_path) as unhurried:
        guests = [Guest(unhurried, guest.table_id, guest.token) for guest in guests]
        play(guests)
    moves = upcard.loads(guests[0].latest["reveal"]["record"]).moves
    assert len(told) >= 64
    assert {revision: moves[revision].action for revision in told} == told
    assert server.log.read_text() == ""


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_talk_seats_and_the_groups_record_outlast_kills(tmp_path, request, kind):
    url = request.getfixturevalue("database_url") if kind == "postgres" else None
    with Command(tmp_path, database=url) as server:
        ann, bob = dealt(server, 2, players=3, schedule=[2])
        cy, wes = let_in([ann, bob], "Cy", seat=2), let_in([ann], "Wes")

        def kill():
            server.kill()
            server.start()
            for guest in (ann, bob, cy, wes):
                guest.connect()

        bob.do("give-seat", to="Wes")
        cy.talk("Hello")
        kill()
        assert (bob.names, bob.scene["hand"], bob.chat) == (["Ann", "Wes", "Cy"], [], [("Cy", "Hello")])
        play([ann, wes, cy])
        bob.do("next-game")
        kill()
        assert sorted(tally["names"] for tally in ann.company["tallies"]) == [["Ann"], ["Cy"], ["Wes"]]
        kept = Guest(server, ann.company["table"]["follows"], bob.token)
        assert (kept.latest["reveal"]["seat"], kept.latest["reveal"]["cuts"]) == (1, [ann.cut, bob.cut, ""])
    # If a bot had thought before a kill, Python says that it has tidied up after the workers.
    assert [line for line in server.log.read_text().splitlines() if "resource_tracker" not in line] == []


def test_two_servers_on_one_folder_never_overwrite_each_other(host):
    first, second = host(), host()
    mover = to_act(dealt(first, 4))
    elsewhere = Guest(second, mover.table_id, mover.token)
    mover.act("1")
    elsewhere.say("act", revision=0, actions=["2"])
    assert elsewhere.next("goodbye", "done")["cause"] == "later"
    elsewhere.connect()
    assert elsewhere.scene == mover.scene


def restore_an_old_backup(folder):
    with database(folder) as sample:
        sample.executescript(SAMPLE.read_text(encoding="utf-8"))
        sample.execute("UPDATE tables SET saved_at = ?", (time.time() - 400 * DAY,))


def tables_in(server):
    return [name for name in "123" if request("GET", f"{server.url}api/tables/{name * 32}").is_success]


@pytest.mark.parametrize(("public", "kept"), [(False, ["1", "2"]), (True, [])])
def test_an_old_backup_keeps_its_tables_until_the_server_has_run_for_thirty_days(
    tmp_path, host, public, kept
):
    restore_an_old_backup(tmp_path)
    server = host(unfinished_expire=public, tidy_seconds=0.01)
    with database(tmp_path) as stored:
        # Three notes of the time enclose one whole round of tidying.
        noted = set()
        until(lambda: noted.update(stored.execute("SELECT max(ran_at) FROM days")) or len(noted) > 2)
        assert tables_in(server) == ["1", "2", "3"]
        for back in range(2, 32):
            stored.execute("INSERT INTO days VALUES (?, 0)", (last_midnight() - back * DAY,))
    until(lambda: "3" not in tables_in(server))
    assert tables_in(server) == kept


@pytest.mark.parametrize("options", [[], ["--public"]])
def test_unfinished_tables_expire_only_on_a_server_that_is_called_public(tmp_path, monkeypatch, options):
    monkeypatch.setattr(page, "PAGE", blank_page(tmp_path / "page"))
    monkeypatch.setattr("upcard.server.app.tune_process", lambda: None)
    served = []
    monkeypatch.setattr("uvicorn.Server.run", lambda server, sockets: served.append(server.config.app))
    CliRunner().invoke(app, ["--no-browser", "--port", "0", "--data", str(tmp_path), *options])
    assert [each.state.rooms.limits.unfinished_expire for each in served] == [bool(options)]


def health(server):
    return request("GET", f"{server.url}healthz").status_code


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="Only Linux can fill another process's disk")
def test_a_server_is_healthy_only_while_it_can_write(tmp_path):
    with Command(tmp_path) as server:
        assert health(server) == 200
        process = psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
        assert health(server) == 503
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert health(server) == 200


@pytest.mark.parametrize("lost", ["", FILE_NAME, f"{FILE_NAME}-wal"], ids=["folder", "file", "log"])
def test_no_move_is_acknowledged_into_a_file_that_is_gone(tmp_path, lost):
    data, aside = tmp_path / "data", tmp_path / "aside"
    with Hosted(data, blank_page(tmp_path / "page")) as server:
        mover = to_act(dealt(server, 2, players=2))
        (data / lost).rename(aside)
        assert mover.refused("act", revision=0, actions=["1"]).id == "server-not-stored"
        if lost:
            shutil.copy(aside, data / lost)
        assert health(server) == 503
        aside.replace(data / lost)
        mover.act("1")
        assert health(server) == 200


def test_a_damaged_table_is_reported_and_left_alone(host):
    server = host()
    table_id = create(server)["id"]
    with database(server.data) as stored:
        stored.execute("UPDATE tables SET record = '{'")
        assert request("GET", f"{server.url}api/tables/{table_id}").status_code == 503
        assert Guest(server, table_id).latest["goodbye"]["why"]["id"] == "server-table-unreadable"
        assert stored.execute("SELECT record FROM tables").fetchall() == [("{",)]


def test_a_version_1_database_opens_whole(tmp_path):
    restore_an_old_backup(tmp_path)
    with Hosted(tmp_path) as server:
        waiting, playing, over = ([Guest(server, table * 32, name * 32) for name in "ab"] for table in "123")
        assert (waiting[0].names[:2], waiting[0].company["hosting"]) == (["Ann", "Bob"], True)
        assert waiting[0].company["table"]["preset"] == "australian-500"
        assert playing[1].scene["deal"] == 1
        play(playing)
        assert len(upcard.loads(playing[1].latest["reveal"]["record"]).results) == 2
        assert json.loads(over[0].latest["reveal"]["record"])["notes"]["seat"] == 0


def test_a_stored_table_opens_with_an_invisible_name_or_a_rematch_that_is_gone(tmp_path):
    with database(tmp_path) as sample:
        sample.executescript(SAMPLE.read_text(encoding="utf-8").replace('"Bob"', '"\u3164"'))
        gone = ('"rematch":null', f'"rematch":"{"0" * 32}"')
        sample.execute("UPDATE tables SET seating = replace(seating, ?, ?)", gone)
    with Hosted(tmp_path) as server:
        waiting, playing, over = (Guest(server, table * 32, "b" * 32) for table in "123")
        assert waiting.sit("\u3164", seat=2).company["seat"] == 2
        waiting.do("deal")
        assert playing.scene["seats"][1]["name"] == "\u3164"
        assert over.company["table"]["rematch"] == "0" * 32
        over.do("next-game")
        assert (over.company["table"]["status"], over.company["seat"]) == ("lobby", 1)
        assert {tally["games"] for tally in over.company["tallies"]} == {1}


def test_an_unattended_table_is_replayed_once_while_the_server_goes_on(host, monkeypatch):
    server = host()
    mover = to_act(guests := dealt(server, 2, players=2, schedule=[1]))
    server.restart()
    url, replays, may_finish = f"{server.url}api/tables/{mover.table_id}", queue.Queue(), threading.Event()

    def slowly(record, resume=Table.resume):
        replays.put(record)
        assert may_finish.wait(PATIENCE)
        return resume(record)

    monkeypatch.setattr(Table, "resume", slowly)
    with ThreadPoolExecutor() as callers:
        answers = [callers.submit(request, "GET", url) for _ in range(3)]
        replays.get(timeout=PATIENCE)
        lobby(server, 1)
        may_finish.set()
    assert [answer.result().json()["status"] for answer in answers] == ["playing"] * 3
    assert replays.empty()

    for guest in guests:
        guest.connect()
    play(guests)
    for guest in guests:
        guest.leave()
    while not all(seat["away"] for seat in request("GET", url).json()["seats"]):
        pass
    assert request("GET", url).json()["winners"] == mover.scene["winners"]


def test_a_newer_or_foreign_file_is_refused_and_left_alone(tmp_path):
    with database(tmp_path) as newer:
        newer.execute("PRAGMA user_version = 99")
    for why in ("newer Upcard", "not a database"):
        before = (tmp_path / FILE_NAME).read_bytes()
        with pytest.raises(StoreError, match=why):
            SqliteStore(tmp_path)
        assert (tmp_path / FILE_NAME).read_bytes() == before
        (tmp_path / FILE_NAME).write_text("Dear diary" * 100)


def test_the_file_is_made_with_its_folder_and_a_write_ahead_log(tmp_path):
    asyncio.run(SqliteStore(tmp_path / "new" / "folder").close())
    with database(tmp_path / "new" / "folder") as stored:
        assert stored.execute("PRAGMA journal_mode").fetchone() == ("wal",)
