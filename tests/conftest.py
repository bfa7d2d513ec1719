from contextlib import closing

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from asylum.assets import collect_assets
from tests.server import SAMPLE_BOX, Server
from tests.static_site import BASE, Address

pytest_plugins = ["tests.selecting"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _assets():
    collect_assets()


@pytest.fixture(scope="session")
def migrated(_assets, tmp_path_factory):
    """An installation that has run one command, to be copied."""
    installation = Server(tmp_path_factory.mktemp("server"))
    installation.succeed("owner_link")
    return installation


@pytest.fixture(scope="session")
def server(migrated, tmp_path_factory):
    """One server for all the tests that only play on it. It also has the box `sample`."""
    server = migrated.copy_in(tmp_path_factory.mktemp("server"))
    assert server.run("import_box", SAMPLE_BOX, "--box", "sample").returncode == 0
    yield server.start()
    server.stop()
    assert server.log.read_text() == ""


@pytest.fixture(scope="session")
def site(migrated, tmp_path_factory, worker_id):
    """The offline edition, built once for all the test processes."""
    shared = (
        tmp_path_factory.getbasetemp() if worker_id == "master" else tmp_path_factory.getbasetemp().parent
    )
    with FileLock(shared / "site.lock"):
        if not (shared / "site" / "worker.js").exists():
            migrated.succeed("build_offline", shared / "site", "--base", BASE)
    return shared / "site"


@pytest.fixture(scope="session")
def address():
    with closing(Address()) as address:
        yield address


@pytest.fixture
def own_server(migrated, tmp_path_factory):
    """A fresh installation, for a test that stops it, changes its boxes or moves its clock."""
    server = migrated.copy_in(tmp_path_factory.mktemp("server"))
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
