import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tests.offline import bridged


@pytest.fixture(scope="package")
def python(migrated, tmp_path_factory):
    """The offline edition's Django in a process of its own, with no browser around it."""
    folder = tmp_path_factory.mktemp("device")
    seed = migrated.copy_in(folder)
    seed.query("DELETE FROM asylum_installation")
    seed.query("PRAGMA journal_mode=DELETE")
    shutil.move(folder / "asylum.sqlite3", folder / "seed.sqlite3")
    with ProcessPoolExecutor(1, get_context("spawn"), bridged.set_environment, [folder]) as process:
        yield process, folder


@pytest.fixture
def device(python):
    """On its first start."""
    return bridged.Device(*python)
