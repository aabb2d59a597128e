"""`upcard` and `upcard export`, which need the built page."""

import socket
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import ifaddr
import pytest
import uvicorn
from typer.testing import CliRunner

from upcard.cli import app
from upcard.cli.addresses import announce
from upcard.server import page


@pytest.fixture
def run(site, monkeypatch, tmp_path):
    monkeypatch.setattr(page, "PAGE", site)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(uvicorn.Server, "run", lambda server, sockets: sockets[0].close())
    return partial(CliRunner().invoke, app)


def test_a_taken_port_is_explained(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = run(["--no-browser", "--port", port])
    assert outcome.exit_code == 1
    assert f"Port {port} is taken" in outcome.output


def test_on_loopback_nobody_is_invited(run):
    # The command starts an event loop, and Playwright may have one running in this thread.
    with ThreadPoolExecutor() as thread:
        outcome = thread.submit(run, ["--no-browser", "--port", 0]).result()
    assert "http://localhost:" in outcome.output
    assert "network" not in outcome.output


def test_on_a_network_the_home_address_comes_first_with_a_qr_code(monkeypatch, capsys):
    hosts = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "192.168.1.20"]
    card = SimpleNamespace(ips=[ifaddr.IP(host, 24, "card") for host in hosts])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [card])
    announce("0.0.0.0", 8500)
    output = capsys.readouterr().out
    assert output.startswith("Upcard is at http://localhost:8500/\n")
    assert "at http://192.168.1.20:8500/ or http://172.17.0.1:8500/\n" in output
    assert output.count("█") > 50


def test_an_export_has_brotli_copies_and_gives_its_pictures_address_if_it_is_told_its_own(run, tmp_path):
    assert run(["export", str(tmp_path / "site"), "--url", "cards.example/upcard"]).exit_code == 0
    front = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert 'property="og:image" content="https://cards.example/upcard/preview.jpg"' in front
    assert (tmp_path / "site/preview.jpg").is_file()
    assert list(tmp_path.glob("site/assets/pyodide-*/pyodide.asm.wasm.br"))


def test_an_export_may_replace_an_export_but_not_another_site(run, tmp_path):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    assert [run(["export", str(ours)]).exit_code for _ in range(2)] == [0, 0]
    assert (ours / "service-worker.js").exists()

    theirs.mkdir()
    (theirs / "index.html").write_text("My blog")
    assert "another site" in run(["export", str(theirs)]).output
    assert (theirs / "index.html").read_text() == "My blog"
    assert "Cannot write" in run(["export", str(theirs / "index.html")]).output
