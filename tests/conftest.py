import os

import pytest
from hypothesis import HealthCheck, settings

from asylum.assets import collect_assets
from tests.server import SAMPLE_BOX, Server

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _assets():
    collect_assets()


@pytest.fixture(scope="session")
def server(_assets, tmp_path_factory):
    """One server for all the tests that only play on it. It also has the box `sample`."""
    server = Server(tmp_path_factory.mktemp("server"))
    assert server.run("import_box", SAMPLE_BOX, "--box", "sample").returncode == 0
    yield server.start()
    server.stop()
    assert server.log.read_text() == ""


@pytest.fixture
def own_server(tmp_path_factory):
    """A fresh installation, for a test that stops it, changes its boxes or moves its clock."""
    server = Server(tmp_path_factory.mktemp("server"))
    yield server.start()
    server.stop()
    assert server.log.read_text() == ""


@pytest.fixture
def install(tmp_path_factory):
    """Makes installations that have never run, and stops those that the test leaves running."""
    servers = []

    def install(**variables):
        servers.append(Server(tmp_path_factory.mktemp("server"), **variables))
        return servers[-1]

    yield install
    for server in servers:
        if server.process and server.process.poll() is None:
            server.stop()


def pytest_collection_modifyitems(config, items):
    """A test that is marked with one engine is left out on the other, and does not count as skipped."""
    other_engine = "sqlite" if os.environ["DATABASE_URL"] else "postgres"
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(other_engine)])
    items[:] = [item for item in items if not item.get_closest_marker(other_engine)]


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter.stats.get("skipped"):
        reporter.write_line("\nA skipped test fails CI.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
