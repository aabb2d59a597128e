"""Several processes on PostgreSQL, behind Caddy, on loopback: `python -m benchmarks.cluster`.

It needs `make page`, and `caddy` on the PATH. The tables are those of benchmarks/server.py, and their players
come back after a lost connection as the page does. `faults` kills processes, restarts the database and
replaces each process in turn. `cost` compares the processor time a move with one process and with four.
"""

import argparse
import asyncio
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager, suppress
from itertools import pairwise
from pathlib import Path

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

import upcard
from benchmarks.server import answer, rng, stock
from tests.server.postgres import Postgres, ask, free_port
from upcard.server.messages import PROTOCOL
from upcard.server.postgres import PostgresStore

SETTLE_SECONDS = 6
# As deploy/Caddyfile, but for fixed ports, and believing the address that each table gives.
CADDYFILE = """{{
    admin off
}}
http://127.0.0.1:{port} {{
    bind 127.0.0.1
    reverse_proxy {upstreams} {{
        trusted_proxies 127.0.0.1/32
        lb_policy {policy}
        lb_try_duration 3s
        fail_duration 2s
    }}
}}"""


class Company:
    """The people at one table, who remember every move that they sent and heard of."""

    def __init__(self, port, number, table_id, tokens):
        self.id, self.tokens = table_id, tokens
        self.url = f"ws://127.0.0.1:{port}/api/tables/{table_id}/socket"
        self.headers = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        self.sent = {}  # By revision, so that a move sent again is the same move.
        self.heard = self.lost = 0
        self.moved_at = None
        self.waits = []
        self.over = False

    async def attend(self, token):
        failures = 0
        while True:
            with suppress(OSError, WebSocketException):
                options = {"additional_headers": self.headers, "proxy": None, "ping_interval": None}
                acknowledged = self.heard
                async with connect(self.url, **options) as socket:
                    await socket.send(json.dumps({"type": "hello", "protocol": PROTOCOL, "token": token}))
                    async for text in socket:
                        if text.startswith('{"type":"update"'):
                            failures = 0
                            await self.hear(socket, json.loads(text), acknowledged)
            await asyncio.sleep(min(0.25 * 2**failures, 2) * rng.uniform(0.5, 1))
            failures += 1

    async def hear(self, socket, update, acknowledged):
        revision, scene, now = update["revision"], update["frames"][-1]["scene"], time.monotonic()
        self.lost += revision < acknowledged
        if self.moved_at is None:
            self.moved_at = now - rng.random()
        elif revision > self.heard:
            self.waits.append(now - self.moved_at - 1)
            self.moved_at = now
        self.heard, self.over = max(self.heard, revision), bool(scene["winners"])
        if scene["decision"]:
            actions = self.sent.setdefault(revision, answer(update))
            await asyncio.sleep(self.moved_at + 1 - now)
            await socket.send(json.dumps({"type": "act", "revision": revision, "actions": actions}))

    def longest_wait(self):
        """Beyond its own second of thought. The wait that it is in now counts too."""
        waits, self.waits = self.waits, []
        return max([*waits, 0 if self.over else time.monotonic() - self.moved_at - 1])

    def agrees_with(self, before, after):
        """Whether the stored game is the first one with each move that was heard of, once."""
        added = [move.action for move in upcard.loads(after).moves[len(upcard.loads(before).moves) :]]
        heard = [action for at in range(self.heard) for action in self.sent[at]]
        return added in (heard, heard + self.sent.get(self.heard, []))


class Process:
    def __init__(self, database, log):
        self.port, self._database, self._log = free_port(), database, log

    async def start(self):
        command = [Path(sys.executable).with_name("upcard"), "--no-browser", "--port", str(self.port)]
        command += ["--database", self._database]
        self.running = psutil.Popen(command, stdout=subprocess.PIPE, stderr=self._log)
        await asyncio.to_thread(next, (line for line in self.running.stdout if b"Ctrl+C" in line))

    async def stop(self, kill=False):
        (self.running.kill if kill else self.running.terminate)()
        await asyncio.to_thread(self.running.communicate)


def records(database):
    return dict(ask(database, "SELECT id, record FROM upcard_tables"))


@asynccontextmanager
async def cluster(database, count, tables, policy="uri_hash"):
    store = PostgresStore(database)
    stocked = [await stock(store, number, 4, most_moves=200) for number in range(tables)]
    await store.close()
    before, port, tasks = records(database), free_port(), []
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        log = running.enter_context((folder / "log").open("w"))
        processes = [Process(database, log) for _ in range(count)]
        await asyncio.gather(*(process.start() for process in processes))
        upstreams = " ".join(f"127.0.0.1:{process.port}" for process in processes)
        (folder / "Caddyfile").write_text(CADDYFILE.format(port=port, upstreams=upstreams, policy=policy))
        homes = os.environ | dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
        proxy = psutil.Popen(["caddy", "run"], cwd=folder, env=homes, stderr=log)
        companies = [Company(port, number, *table) for number, table in enumerate(stocked)]
        try:
            for company in companies:
                tasks += [asyncio.create_task(company.attend(token)) for token in company.tokens]
                await asyncio.sleep(0.02)
            await asyncio.sleep(SETTLE_SECONDS)
            yield processes, proxy, companies
        finally:
            failed = [task for task in tasks if task.done()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            proxy.kill()
            await asyncio.gather(*(process.stop() for process in processes))
        for task in failed:
            task.result()
        after, logged = records(database), (folder / "log").read_text()
    wrong = sum(not company.agrees_with(before[company.id], after[company.id]) for company in companies)
    leaked = sum(token in logged for company in companies for token in company.tokens)
    print(
        f"  {sum(company.heard for company in companies):,} moves;"
        f" {sum(company.lost for company in companies)} lost; {wrong} records differ from what was played;"
        f" {leaked} tokens and {logged.count('Traceback')} tracebacks in the logs"
    )


async def faults(postgres, options):
    async with cluster(postgres.new_database(), 3, options.tables) as (processes, _, companies):

        async def report(what):
            await asyncio.sleep(SETTLE_SECONDS)
            waits = [company.longest_wait() for company in companies]
            print(
                f"{what}: a table's longest wait is {statistics.median(waits):.1f} s at the median,", end=""
            )
            print(f" and {max(waits):.1f} s at most", flush=True)

        for company in companies:
            company.longest_wait()
        await report("No fault")
        for kill in range(options.kills):
            await processes[kill % 3].stop(kill=True)
            await processes[kill % 3].start()
            await asyncio.sleep(options.pause)
        await report(f"{options.kills} kills")
        for mode in ("fast", "immediate") * options.restarts:
            await asyncio.to_thread(postgres.stop, mode)
            await asyncio.to_thread(postgres.start)
            await report(f"The database's {mode} stop")
        for process in processes:
            await process.stop()
            await process.start()
            await asyncio.sleep(options.pause)
        await report("A rolling upgrade")


def seconds_used(processes):
    return sum(sum(process.cpu_times()[:2]) for process in processes)


async def cost(postgres, options):
    # A busy process does more in each commit, so one is also given the load that each of the four has.
    for count, share, policy in [
        (1, 4, "uri_hash"),
        (1, 1, "uri_hash"),
        (4, 1, "uri_hash"),
        (4, 1, "round_robin"),
    ]:
        tables = options.tables // share
        database = postgres.new_database()
        async with cluster(database, count, tables, policy) as (processes, proxy, companies):
            sessions = ask(database, "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()")
            parts = {
                "Upcard": [process.running for process in processes],
                "PostgreSQL": [psutil.Process(pid) for (pid,) in sessions],
                "Caddy": [proxy],
            }
            readings = []
            for _ in range(6):
                moves = sum(company.heard for company in companies)
                readings.append((moves, {name: seconds_used(part) for name, part in parts.items()}))
                await asyncio.sleep(3)
            print(f"{count} with {tables} tables, by {policy}, in ms a move:", end="")
            for name in parts:
                each = [
                    1000 * (used[name] - had[name]) / (moves - before)
                    for (before, had), (moves, used) in pairwise(readings)
                ]
                error = statistics.stdev(each) / len(each) ** 0.5
                print(f" {name} {statistics.mean(each):.2f} ± {error:.2f};", end="")
            print()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["faults", "cost"])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--restarts", type=int, default=1, help="of the database, in each of two ways")
    parser.add_argument("--pause", type=float, default=3, help="seconds from a restart to the next fault")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (12 * options.tables + 1000,) * 2)
    with Postgres() as postgres:
        asyncio.run({"faults": faults, "cost": cost}[options.what](postgres, options))


if __name__ == "__main__":
    main()
