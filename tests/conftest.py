import os

import pytest

# Every core already has a test process, and idle BLAS threads spin. NumPy reads this when it is imported.
os.environ.setdefault("OMP_NUM_THREADS", "1")


@pytest.fixture(scope="session")
def postgres():
    from tests.server.postgres import Postgres, programs

    if not programs():
        pytest.skip("PostgreSQL is not installed")
    with Postgres() as server:
        yield server


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()
