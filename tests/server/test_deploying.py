"""The files that deploy Upcard, as far as they can be tried without Docker or a hosting service."""

import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.guests import request
from tests.server.hosting import Command, needs_ipv6
from upcard.cli import addresses
from upcard.server.limits import Limits
from upcard.server.sqlite import FILE_NAME

ROOT = Path(__file__).parents[2]


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


def on_render(claimed, visitor):
    return {
        "X-Forwarded-For": f"{claimed},{visitor}, 172.71.95.118, 10.19.64.237",
        "CF-Connecting-IP": visitor,
    }


def behind_caddy(claimed, visitor):
    return {"X-Forwarded-For": f"{claimed}, {visitor}", "CF-Connecting-IP": claimed}


@pytest.mark.parametrize(
    ("name", "setting", "forwarded"),
    [
        ("render.yaml", r"key: (\w+)\s+value: (.+)", on_render),
        ("deploy/compose.yaml", r"(FORWARDED_ALLOW_IPS): (.+)", behind_caddy),
    ],
    ids=["render", "compose"],
)
def test_each_visitor_has_limits_of_their_own_whoever_they_claim_to_be(tmp_path, name, setting, forwarded):
    environment = {key: value.strip('"') for key, value in re.findall(setting, text_of(name))}
    # Here the proxy is on loopback, and not on a private network.
    environment["FORWARDED_ALLOW_IPS"] = environment["FORWARDED_ALLOW_IPS"].replace("10.", "127.", 1)
    most = Limits().unfinished_tables_per_address
    with Command(tmp_path, environment=environment) as server:

        def open_a_table(*who):
            url = f"{server.url}api/tables"
            return request("POST", url, json={"game": "whist"}, headers=forwarded(*who)).status_code

        answers = [open_a_table(f"192.0.2.{last}", "198.51.100.1") for last in range(most + 1)]
        assert answers == [201] * most + [429]
        assert open_a_table("192.0.2.1", "198.51.100.2") == 201


@needs_ipv6
def test_listening_on_every_ipv6_address_takes_ipv4_too():
    with addresses.listen("::", 0) as listener:
        assert not listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="The image starts as root")
def test_the_image_can_write_to_a_disk_that_is_roots_and_does_not_run_as_root(tmp_path):
    for name in (FILE_NAME, "lost+found"):
        (tmp_path / name).touch(mode=0o600)
    work = f"echo moves > {FILE_NAME} && touch {FILE_NAME}-wal && id -u && id -G"
    command = [sys.executable, ROOT / "deploy" / "entrypoint.py", "/bin/sh", "-c", work]
    said = subprocess.check_output(command, cwd=tmp_path, env={"UPCARD_DATA": str(tmp_path)}, text=True)
    assert said.split() == ["1000", "1000"]
    assert (tmp_path / "lost+found").stat().st_uid == 0


def test_the_page_is_built_from_a_release_of_numpy_that_will_not_be_deleted():
    assert re.search(r"(?m)^numpy==[\d.]+ --hash=", text_of("web/scripts/numpy.txt"))
