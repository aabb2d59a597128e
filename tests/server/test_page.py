import pytest
from starlette.testclient import TestClient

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
        ("/", "text/html", True, False),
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


def test_an_unchanged_page_is_not_sent_again_and_a_rebuilt_one_is(client, tmp_path):
    known = {"If-None-Match": client.get("/").headers["ETag"]}
    assert client.get("/", headers=known).status_code == 304
    (tmp_path / "page" / "index.html").write_text("newer")
    assert client.get("/", headers=known).text == "newer"


def test_a_missing_page_says_how_to_build_it(tmp_path):
    with pytest.raises(PageNotBuilt, match="make page"):
        Page(tmp_path)
