import contextlib
import logging

import pytest

from tests.server import guests
from tests.server.hosting import Hosted


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Hosted(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def host(tmp_path):
    """Starts a server of the test's own, from the arguments of `Hosted`."""
    with contextlib.ExitStack() as servers:
        yield lambda **options: servers.enter_context(Hosted(tmp_path, **options))


@pytest.fixture(autouse=True)
def no_tracebacks(caplog, monkeypatch):
    """An exception that the server survives fails the test all the same."""
    monkeypatch.setattr(logging.getLogger("uvicorn"), "propagate", True)
    yield
    servers = [record for record in caplog.get_records("call") if record.name != guests.LOG.name]
    assert [record.getMessage() for record in servers if record.exc_info] == []


@pytest.fixture(params=["sqlite", "postgres"])
def hosts(request, host):
    """Starts two ways in to the same tables: one process on SQLite, or two on PostgreSQL."""

    def start(**options):
        if request.param == "sqlite":
            return [host(**options)] * 2
        url = request.getfixturevalue("database_url")
        return [host(database=url, **options) for _ in range(2)]

    return start
