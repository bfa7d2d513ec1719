import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from tests.offline import bridged


@pytest.fixture(scope="package")
def python(migrated, tmp_path_factory):
    """The offline edition's Django in a process of its own, with no browser around it."""
    folder = tmp_path_factory.mktemp("device")
    shutil.copytree(migrated.folder / "static", folder / "static")
    with ProcessPoolExecutor(1, get_context("spawn"), bridged.set_environment, [folder]) as process:
        yield process, folder


@pytest.fixture
def device(python):
    """On its first start."""
    return bridged.Device(*python)
