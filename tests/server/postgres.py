"""A real PostgreSQL on loopback, in a folder of its own. Run as a program, it installs one if it can."""

import asyncio
import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import asyncpg

from tests.system import apt_install


def programs():
    """The folder of `initdb` and `pg_ctl`, which Debian keeps off the PATH."""
    found = shutil.which("initdb") or next(
        iter(sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))), None
    )
    return found and Path(found).resolve().parent


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def run_apart(coroutine):
    """Playwright keeps a loop running in the tests' own thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def ask(url, sql, *values):
    async def fetch():
        connection = await asyncpg.connect(url)
        try:
            return [tuple(row) for row in await connection.fetch(sql, *values)]
        finally:
            await connection.close()

    return run_apart(fetch())


def run_script(url, script):
    async def execute():
        connection = await asyncpg.connect(url)
        try:
            await connection.execute(script)
        finally:
            await connection.close()

    run_apart(execute())


class Postgres:
    def __enter__(self):
        # It refuses to run as root.
        self._user = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        self._folder, self.port = tempfile.mkdtemp(), free_port()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "--username=upcard", "--encoding=UTF8", "--no-locale"
        )
        self.start()
        return self

    def start(self):
        options = f"-h 127.0.0.1,::1 -p {self.port} -k ''"
        self._run("pg_ctl", "start", "--log", f"{self._folder}/log", "-o", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--mode", mode)

    def __exit__(self, *error):
        self.stop("immediate")
        shutil.rmtree(self._folder)

    def new_database(self):
        name, server = f"tables_{secrets.token_hex(4)}", f"postgresql://upcard@127.0.0.1:{self.port}"
        ask(f"{server}/postgres", f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata", self._folder, *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)


if __name__ == "__main__":
    if not programs():
        apt_install("postgresql")
    print("PostgreSQL:", programs() or "not found, so its tests will be skipped")
