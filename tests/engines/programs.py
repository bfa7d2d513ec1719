"""Finding the programs that an engine needs."""

import os
import shutil
from pathlib import Path

import pytest

# Where .ci/install-engines puts geckodriver.
INSTALLED = Path(__file__).parents[2] / ".venv" / "geckodriver" / "bin"


def require(engine, *names):
    """The path of a program that goes by one of these names. Without it, the engine's tests are skipped."""
    folders = os.pathsep.join([str(INSTALLED), *os.get_exec_path()])
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    pytest.skip(f"{engine} is not tested: {' or '.join(names)} is not on PATH.")
