import json

import pytest
from starlette.testclient import TestClient
from typer.testing import CliRunner

from upcard.cli import app
from upcard.server.page import Page, PageNotBuilt


@pytest.fixture
def client(tmp_path):
    page = tmp_path / "page"
    (page / "assets").mkdir(parents=True)
    for name in ("index.html", "service-worker.js", "assets/a.mjs", "assets/a.wasm", "assets/a.zip"):
        (page / name).write_text(name * 100)
    return TestClient(Page(page))


@pytest.mark.parametrize(
    ("path", "kind", "compressed", "forever"),
    [
        ("/", "text/html", False, False),
        ("/service-worker.js", "text/javascript", True, False),
        ("/assets/a.mjs", "text/javascript", True, True),
        ("/assets/a.wasm", "application/wasm", True, True),
        ("/assets/a.zip", "zip", False, True),
    ],
)
def test_each_file_has_its_type_compression_and_lifetime(client, path, kind, compressed, forever):
    response = client.get(path)
    assert response.text == (path[1:] or "index.html") * 100
    assert kind in response.headers["Content-Type"]
    assert ("Content-Encoding" in response.headers) == compressed
    assert ("immutable" in response.headers["Cache-Control"]) == forever
    assert "script-src 'self' 'wasm-unsafe-eval';" in response.headers["Content-Security-Policy"]


def test_a_client_without_gzip_gets_the_plain_file(client):
    response = client.get("/assets/a.wasm", headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in response.headers
    assert response.headers["Content-Type"] == "application/wasm"


def test_a_client_with_brotli_gets_the_builds_copy_where_there_is_one(client, tmp_path):
    (tmp_path / "page/assets/a.wasm.br").write_bytes(b"tiny")
    takes = {"Accept-Encoding": "gzip, deflate, br, zstd"}
    with_copy, without = (client.head(f"/assets/a.{kind}", headers=takes).headers for kind in ("wasm", "mjs"))
    assert [with_copy[f"Content-{name}"] for name in ("Encoding", "Length", "Type")] == [
        "br",
        "4",
        "application/wasm",
    ]
    assert without["Content-Encoding"] == "gzip"
    assert (
        client.head("/assets/a.wasm", headers={"Accept-Encoding": "gzip"}).headers["Content-Encoding"]
        == "gzip"
    )


@pytest.mark.parametrize("path", ["/", "/index.html", "/?from=chat"])
def test_the_picture_for_a_pasted_link_has_its_address_in_full(client, tmp_path, path):
    (tmp_path / "page/index.html").write_text('<meta property="og:image" content="preview.jpg" />')
    assert 'content="https://cards.example/preview.jpg"' in client.get(f"https://cards.example{path}").text


def test_an_unchanged_page_is_not_sent_again_and_a_rebuilt_one_is(client, tmp_path):
    known = {"If-None-Match": client.get("/").headers["ETag"]}
    assert client.get("/", headers=known).status_code == 304
    (tmp_path / "page" / "index.html").write_text("newer")
    assert client.get("/", headers=known).text == "newer"


def test_a_missing_page_says_how_to_build_it(tmp_path):
    with pytest.raises(PageNotBuilt, match="make page"):
        Page(tmp_path)


@pytest.mark.parametrize(
    ("origin", "source"),
    [
        ({"url": "file:///clone", "dir_info": {}}, "file:///clone"),
        ({"url": "file:///up", "vcs_info": {"vcs": "git", "commit_id": "12ab"}}, "git+file:///up@12ab"),
        ({"url": "file:///no-page.whl", "archive_info": {}}, "CLONE_OR_GIT_URL"),
    ],
)
def test_an_installation_without_a_page_says_how_to_install_again(tmp_path, monkeypatch, origin, source):
    metadata = tmp_path / "upcard-1.dist-info"
    metadata.mkdir()
    (metadata / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("upcard.server.page.PAGE", tmp_path / "lib/site-packages/upcard/page")
    for arguments in (["--data", str(tmp_path / "data")], ["export", str(tmp_path / "site")]):
        result = CliRunner().invoke(app, arguments)
        assert result.exit_code == 1
        assert "Node 20.19" in result.stderr
        assert f"--force-reinstall --no-cache-dir {source}\n" in result.stderr
    assert list(tmp_path.iterdir()) == [metadata]
