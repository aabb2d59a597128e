"""The friends' server under load, on loopback: `python benchmarks/server.py`. It needs `make page` first.

Each table has four people, and one of them moves every second. The delay is from sending a move until the
last of the four has been told of it, so it includes the write to disk and this program's own work.
"""

import argparse
import asyncio
import gc
import json
import os
import random
import re
import resource
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil
from websockets.asyncio.client import connect

from upcard.server.messages import PROTOCOL, Sit
from upcard.server.people import key_of
from upcard.server.seating import Seating
from upcard.server.sqlite import SqliteStore
from upcard.server.store import StoredTable

GAMES = [("oh-hell", {}), ("five-hundred", {"deal_limit": 20})]
TARGET_MS = 100
rng = random.Random(0)


async def stock(store, number, people, most_moves=300):
    """Store a game that is some way through, as on a server that has been up a while. Returns how to join."""
    tokens = [secrets.token_urlsafe(32) for _ in range(people)]
    seating = Seating.new(key_of(tokens[0]), *GAMES[number % 2]).but(levels=("expert",) * 4)
    for seat, token in enumerate(tokens):
        seating = seating.seated(key_of(token), Sit(name=f"Player {seat}", cut=secrets.token_hex(16)))
    table = seating.deal()
    for _ in range(rng.randrange(most_moves)):
        legal = table.game.legal_actions()
        table.game = table.game.apply(rng.choice(legal[:2] if legal[0] == "pass" else legal))
    await store.add(StoredTable(seating.id, 0, seating.text, table.record(), False), "")
    return seating.id, tokens


def answer(update):
    scene = update["frames"][-1]["scene"]
    decision = scene["decision"]
    if decision["kind"] == "cards":
        return [held["card"] for held in scene["hand"][-decision["count"] :]]
    legal = [choice["action"] for choice in decision["choices"] if not choice["why_not"]][:2]
    return [rng.choice(legal + [action for held in scene["hand"] for action in held["actions"]])]


class Company:
    """The people at one table."""

    delays = []  # noqa: RUF012
    moves_of_bots = 0

    def __init__(self, port, number, table_id, tokens):
        self.url = f"ws://127.0.0.1:{port}/api/tables/{table_id}/socket"
        # Each table has its own address, as the server would be told by a proxy.
        self.headers = {"X-Forwarded-For": f"10.0.{number // 256}.{number % 256}"}
        self.tokens = tokens
        self.asked = asyncio.Queue()
        self.sent_at = self.unheard = 0
        self.tasks = []

    async def join(self):
        for token in self.tokens:
            socket = await connect(self.url, additional_headers=self.headers, proxy=None, ping_interval=None)
            await socket.send(json.dumps({"type": "hello", "protocol": PROTOCOL, "token": token}))
            self.tasks.append(asyncio.create_task(self.listen(socket)))

    async def listen(self, socket):
        async with socket:
            async for text in socket:
                if text.startswith('{"type":"update"'):
                    self.hear(socket, text)
                elif text.startswith(('{"type":"refusal"', '{"type":"goodbye"')):
                    raise RuntimeError(text)

    def hear(self, socket, text):
        if not self.unheard:
            Company.moves_of_bots += len(self.tokens) == 1
        else:
            self.unheard -= 1
            if not self.unheard and len(self.tokens) > 1:
                Company.delays.append(time.perf_counter() - self.sent_at)
        # Only the one who is asked reads the JSON, to leave the processor to the server.
        if '"decision":{' in text:
            self.asked.put_nowait((socket, text))

    async def play(self):
        due = time.perf_counter() + rng.random()
        while True:
            socket, text = await self.asked.get()
            update = json.loads(text)
            move = json.dumps({"type": "act", "revision": update["revision"], "actions": answer(update)})
            del update
            await asyncio.sleep(due - time.perf_counter())
            while self.unheard:
                await asyncio.sleep(0.001)
            self.sent_at, self.unheard = time.perf_counter(), len(self.tokens)
            due = max(due + 1, self.sent_at)
            await socket.send(move)


async def seat(companies):
    for start in range(0, len(companies), 20):
        await asyncio.gather(*(company.join() for company in companies[start : start + 20]))
    await asyncio.sleep(1)
    for company in companies:
        company.tasks.append(asyncio.create_task(company.play()))
    await asyncio.sleep(2)


async def measure(server, companies, experts, seconds):
    """Print one row of the table, and return whether the server kept up."""
    processes = (server, psutil.Process())
    before = [sum(process.cpu_times()[:2]) for process in processes]
    Company.delays, Company.moves_of_bots = [], 0
    await asyncio.sleep(seconds)
    used = [sum(process.cpu_times()[:2]) - was for process, was in zip(processes, before, strict=True)]
    for task in (task for company in companies + experts for task in company.tasks if task.done()):
        task.result()
    delays = [delay * 1000 for delay in Company.delays]
    centiles = statistics.quantiles(delays, n=100)
    memory = sum(process.memory_info().rss for process in (server, *server.children(recursive=True)))
    row = [
        f"{len(companies)} + {len(experts)}",
        f"{len(delays) / seconds:.0f} + {Company.moves_of_bots / seconds:.0f}",
        *(f"{delay:.0f} ms" for delay in (centiles[49], centiles[98], max(delays))),
        f"{memory / 1e6:.0f} MB",
        *(f"{busy / seconds:.0%}" for busy in used),
        f"{os.getloadavg()[0]:.1f}",
    ]
    print(f"| {' | '.join(row)} |", flush=True)
    return centiles[98] < TARGET_MS and len(delays) > 0.95 * len(companies) * seconds


async def run(options, data):
    store = SqliteStore(data)
    stocked = [await stock(store, number, 1) for number in range(options.experts)]
    stocked += await asyncio.gather(*(stock(store, number, 4) for number in range(max(options.tables))))
    await store.close()
    command = [Path(sys.executable).with_name("upcard"), "--no-browser", "--port", "0", "--data", data]
    with psutil.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        port = re.search(r":(\d+)/", server.stdout.readline())[1]
        every = [Company(port, number, *table) for number, table in enumerate(stocked)]
        try:
            await stages(server, every[options.experts :], every[: options.experts], options)
        finally:
            await leave(every)
            server.terminate()


async def leave(companies):
    tasks = [task for company in companies for task in company.tasks]
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def stages(server, companies, experts, options):
    print("| Tables + bots' | Moves/s | Median | 99% | Most | Memory | Server CPU | Client CPU | Load |")
    print("|---" * 9 + "|")
    playing = 0
    for count in options.tables:
        await seat(companies[playing:count])
        seconds = options.seconds / 3 if playing else options.seconds
        kept_up = await measure(server, companies[:count], [], seconds)
        if experts and not playing:
            await seat(experts)
            await measure(server, companies[:count], experts, seconds)
            await leave(experts)
        if not kept_up:
            return
        playing = count


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--tables", type=int, nargs="+", default=[200, 300, 400, 500, 750, 1000], help="to try in turn"
    )
    parser.add_argument("--experts", type=int, default=20, help="tables of one person and three expert bots")
    parser.add_argument(
        "--seconds", type=float, default=30, help="for the first count; the others get a third"
    )
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (4 * max(options.tables) + 1000,) * 2)
    gc.disable()  # A pause here would be blamed on the server.
    with tempfile.TemporaryDirectory() as data:
        asyncio.run(run(options, Path(data)))


if __name__ == "__main__":
    main()
