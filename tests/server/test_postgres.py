"""Several processes on one PostgreSQL database."""

import asyncio
import secrets
import sqlite3
import time
from contextlib import AsyncExitStack, closing

import asyncpg
import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

import upcard
from tests.server.guests import Guest, create, dealt, play, request, state, to_act, until
from tests.server.hosting import Command, Hosted, needs_ipv6
from tests.server.postgres import ask, free_port, run_apart, run_script
from tests.server.test_storage import SAMPLE, health, tables_in
from upcard.cli import app
from upcard.server.postgres import PostgresStore
from upcard.server.sqlite import FILE_NAME
from upcard.server.store import Elsewhere, StoreError


def test_everyone_sees_one_table_whichever_process_they_reach(host, database_url):
    first, second = host(database=database_url), host(database=database_url)
    table = create(second, players=3, schedule=[2])
    ann = Guest(first, table["id"], table["host_token"]).sit("Ann")
    bob = Guest(second, table["id"]).sit("Bob")
    assert bob.company["url"].startswith(second.url)
    ann.do("set-timer", seconds=600)
    ann.do("set-bot", seat=2, level="casual")
    ann.do("deal")
    to_act([ann, bob])
    assert ann.latest["clock"] == bob.latest["clock"]
    seats = state(second, table["id"])["seats"]
    assert [seat["away"] for seat in seats] == [False] * 3
    play([ann, bob])
    records = [upcard.loads(guest.latest["reveal"]["record"]) for guest in (ann, bob)]
    assert records[0] == records[1] and records[0].winners
    bob.leave()
    ann.until(lambda: ann.seats[1]["away"])


@needs_ipv6
def test_a_process_on_every_address_is_found_though_its_database_is_reached_by_ipv6(database_url):
    async def holder():
        first = PostgresStore(database_url.replace("127.0.0.1", "[::1]"), ("0.0.0.0", 8501))
        second = PostgresStore(database_url)
        async with first.holding("table"):
            with pytest.raises(Elsewhere) as found:
                await second.holding("table").__aenter__()
        await first.close()
        await second.close()
        return found.value.address

    assert run_apart(holder()) == "127.0.0.1:8501"


def test_a_table_is_taken_if_its_holder_lets_go_before_it_can_be_found(database_url, monkeypatch):
    first, second, held = PostgresStore(database_url), PostgresStore(database_url), AsyncExitStack()

    async def fetchval(connection, sql, *values, really=asyncpg.Connection.fetchval):
        if "pg_locks" in sql and connection is second._connection:
            await held.aclose()
        return await really(connection, sql, *values)

    async def work():
        await held.enter_async_context(first.holding("table"))
        async with second.holding("table"):
            with pytest.raises(Elsewhere):
                await first.holding("table").__aenter__()
        await first.close()
        await second.close()

    monkeypatch.setattr(asyncpg.Connection, "fetchval", fetchval)
    run_apart(work())


def finds_it_held(server, holder, times):
    """So many times, `server` finds that `holder` has the table that it wants."""

    def holding(table_id):
        nonlocal times
        times -= 1
        if not times:
            del server.store.holding
        raise Elsewhere(f"127.0.0.1:{holder.port}")

    server.store.holding = holding


def test_a_visitor_follows_a_table_that_changes_hands_on_the_way_but_not_for_ever(host, database_url):
    first, second = host(database=database_url), host(database=database_url)
    table_id = create(first)["id"]

    def chase(times):
        finds_it_held(first, second, times)
        finds_it_held(second, first, times)

    chase(1)
    assert state(first, table_id)["status"] == "lobby"
    chase(1)
    assert request("GET", f"{first.url}api/tables/{'0' * 32}").status_code == 404
    chase(1)
    assert Guest(first, table_id).company["url"].startswith(first.url)
    chase(100)
    assert request("GET", f"{first.url}api/tables/{table_id}").status_code == 503
    assert Guest(first, table_id).latest["goodbye"]["cause"] == "later"


def test_a_visitor_passed_on_to_a_shared_process_is_not_taken_for_its_owner(tmp_path, host, database_url):
    with Command(tmp_path, share=True, database=database_url) as shared:
        ann, bob = dealt(shared, 2, players=2)
        owner = Guest(shared, ann.table_id)
        for guest in (ann, bob):
            guest.leave()
        owner.until(lambda: all(seat["away"] for seat in owner.seats))
        afar = Guest(host(database=database_url), ann.table_id)
        afar.do("come-back", name="Bob")
        assert afar.company["seat"] is None
        owner.do("come-back", name="Ann")
        assert owner.company["seat"] == 0


def test_a_visitor_cannot_pose_as_another_process(host, database_url):
    server = host(database=database_url)
    posing = {"X-Upcard-Relay": "guess", "X-Upcard-Address": "1", "X-Upcard-Site": "https://elsewhere.test/"}
    assert (
        Guest(server, create(server)["id"], additional_headers=posing).company["url"].startswith(server.url)
    )


@pytest.fixture
def stranger(database_url):
    """The same database, as a role that has been granted nothing."""
    role = f"stranger_{secrets.token_hex(4)}"
    ask(database_url, f"CREATE ROLE {role} LOGIN")
    return database_url.replace("upcard@", f"{role}@")


def test_another_role_cannot_read_the_password_that_processes_show(host, database_url, stranger):
    server = host(database=database_url)
    seen = ask(stranger, "SELECT * FROM pg_stat_activity WHERE datname = current_database()")
    assert f"127.0.0.1:{server.port}" in repr(seen) and server.store.password not in repr(seen)
    with pytest.raises(asyncpg.InsufficientPrivilegeError):
        ask(stranger, "SELECT * FROM upcard_relay")


def test_no_visitor_is_passed_on_to_another_role_that_takes_a_tables_lock(database_url, stranger):
    async def work():
        store, named = PostgresStore(database_url), {"application_name": "127.0.0.1:1 upcard"}
        posing = await asyncpg.connect(stranger, server_settings=named)
        async with store.holding("table"):
            ours = "locktype = 'advisory' AND objsubid = 2 AND datname = current_database()"
            key = await posing.fetchrow(
                f"SELECT classid, objid FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE {ours}"
            )
        await posing.execute("SELECT pg_advisory_lock($1, $2)", *key)
        with pytest.raises(StoreError) as refusal:
            await store.holding("table").__aenter__()
        await posing.close()
        await store.close()
        return refusal.value

    assert not isinstance(run_apart(work()), Elsewhere)


def test_a_server_is_not_healthy_on_a_database_that_it_can_only_read(host, database_url):
    server = host(database=database_url)
    assert health(server) == 200
    try:
        ask(database_url, "ALTER SYSTEM SET default_transaction_read_only = on")
        ask(database_url, "SELECT pg_reload_conf()")
        until(lambda: health(server) == 503)
    finally:
        ask(database_url, "ALTER SYSTEM RESET default_transaction_read_only")
        ask(database_url, "SELECT pg_reload_conf()")
    until(lambda: health(server) == 200)


def come_back(guest, server):
    guest.server = server
    while True:
        guest.latest.pop("goodbye", None)
        guest.connect()
        if "goodbye" not in guest.latest:
            return
        time.sleep(0.05)


def test_a_table_goes_on_after_its_process_is_killed_and_after_the_database_restarts(
    tmp_path, postgres, database_url
):
    with Command(tmp_path, database=database_url) as doomed, Hosted(tmp_path, database=database_url) as other:
        ann, bob = guests = dealt(doomed, 2, players=2, schedule=[3])
        bob.leave()
        come_back(bob, other)
        to_act(guests).move()
        doomed.kill()
        with pytest.raises(ConnectionClosed):
            bob.next("nothing")
        for guest in guests:
            come_back(guest, other)
        assert ann.revision == 1
        to_act(guests).move()

        postgres.stop()
        try:
            assert [guest.next("goodbye")["cause"] for guest in guests] == ["later"] * 2
            assert request("GET", f"{other.url}api/tables/{ann.table_id}").status_code == 503
        finally:
            postgres.start()
        for guest in guests:
            come_back(guest, other)
        assert ann.revision == 2
        play(guests)
    assert ann.scene["winners"]


def test_a_database_of_the_first_release_is_copied_whole(tmp_path, host, database_url):
    def copy():
        return CliRunner().invoke(app, ["copy-tables", "--data", str(tmp_path), "--database", database_url])

    assert "There is no tables.sqlite3" in copy().stderr
    columns = "id, version, seating, record, finished, address, saved_at"
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as sample:
        sample.executescript(SAMPLE.read_text(encoding="utf-8"))
        rows = sample.execute(f"SELECT {columns} FROM tables ORDER BY id").fetchall()
    assert [copy().stdout for _ in range(2)] == [
        "Copied 3 tables.\n",
        "Copied 0 tables. 3 were there already.\n",
    ]
    assert ask(database_url, f"SELECT {columns} FROM upcard_tables ORDER BY id") == rows
    server = host(database=database_url)
    play(playing := [Guest(server, "2" * 32, name * 32) for name in "ab"])
    assert len(upcard.loads(playing[1].latest["reveal"]["record"]).results) == 2


def test_an_old_version_1_database_opens_whole_for_several_processes(host, database_url):
    run_script(database_url, SAMPLE.with_stem("tables-1-postgres").read_text(encoding="utf-8"))
    ask(database_url, "UPDATE upcard_tables SET saved_at = 0")
    servers = [host(database=database_url, unfinished_expire=True, tidy_seconds=0.05) for _ in range(2)]
    playing = [Guest(server, "2" * 32, name * 32) for server, name in zip(servers, "ab", strict=True)]
    assert playing[1].company["url"].startswith(servers[1].url)
    play(playing)
    assert len(upcard.loads(playing[1].latest["reveal"]["record"]).results) == 2
    assert tables_in(servers[0]) == ["1", "2", "3"]


def test_a_migration_cuts_off_the_older_processes_and_nobody_else(database_url):
    run_script(database_url, SAMPLE.with_stem("tables-1-postgres").read_text(encoding="utf-8"))

    async def left(names):
        sessions = [
            await asyncpg.connect(database_url, server_settings={"application_name": n}) for n in names
        ]
        store = PostgresStore(database_url)
        await store.load("none")
        await store.close()
        answers = await asyncio.gather(
            *(each.fetchval("SELECT 1") for each in sessions), return_exceptions=True
        )
        for session in sessions:
            session.terminate()
        return [name for name, answer in zip(names, answers, strict=True) if answer == 1]

    names = ["127.0.0.1:8501 password", "[::1]:8502 upcard", "pg_dump"]
    assert run_apart(left(names)) == ["pg_dump"]
    assert run_apart(left(names)) == names


def test_a_database_that_cannot_be_used_is_explained_without_its_password(tmp_path, database_url):
    with Hosted(tmp_path, database=database_url):
        ask(database_url, "INSERT INTO upcard_schema VALUES (99)")
    (tmp_path / FILE_NAME).touch()
    for url, why in [
        (database_url, "newer Upcard"),
        (f"{database_url}x", "does not exist"),
        (f"postgresql://upcard:sesame@127.0.0.1:{free_port()}/x", "Cannot use the database"),
        ("mysql://upcard:sesame@127.0.0.1/x", "takes an address such as"),
    ]:
        outcome = CliRunner().invoke(app, ["copy-tables", "--data", str(tmp_path), "--database", url])
        assert outcome.exit_code == 1 and why in outcome.stderr and "sesame" not in outcome.stderr


def test_a_connection_that_the_driver_gives_up_by_itself_counts_as_lost(database_url):
    async def losses():
        store, lost = PostgresStore(database_url), []
        store.on_lost = lambda: lost.append(True)
        await store.load("none")
        # As asyncpg does when the server's last words arrive in the middle of a statement.
        store._connection._protocol.abort()
        await store.load("none")
        counted = len(lost)
        await store.close()
        return counted

    assert run_apart(losses()) == 1
