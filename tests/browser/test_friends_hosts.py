"""Friends tells a host that is in trouble from one that has no server."""

import pytest
from playwright.sync_api import expect

UNREACHABLE, STATIC = "The server cannot be reached", "is a static site"


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        *(("healthz", status, UNREACHABLE) for status in (429, 502, 524, 530)),
        ("friends.json", 500, UNREACHABLE),
        *(("healthz", status, STATIC) for status in (200, 403, 404)),
    ],
)
def test_only_a_host_that_lacks_the_route_is_called_a_static_site(new_page, path, status, said):
    page = new_page()
    page.route(f"**/{path}", lambda route: route.fulfill(status=status, body="<h1>The host's own page</h1>"))
    page.goto("#/friends")
    expect(page.get_by_text(said)).to_be_visible()
