"""The real settings, on a data folder that is thrown away afterwards."""

import atexit
import os
import shutil
import tempfile

os.environ["ASYLUM_DATA"] = tempfile.mkdtemp(prefix="asylum-tests-")
atexit.register(shutil.rmtree, os.environ["ASYLUM_DATA"], ignore_errors=True)

from asylum.settings import *  # noqa: E402, F403

EXTRA_HOSTS = ["testserver"]
