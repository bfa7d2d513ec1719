"""The real settings, on a data folder that is thrown away afterwards."""

import atexit
import os
import shutil
import tempfile

os.environ["ASYLUM_DATA"] = tempfile.mkdtemp(prefix="asylum-tests-")
atexit.register(shutil.rmtree, os.environ["ASYLUM_DATA"], ignore_errors=True)
# Never a database that the developer's own DATABASE_URL names. `tests.postgres` sets the other variable.
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
os.environ.pop("ASYLUM_PUBLIC_URL", None)
os.environ.pop("ASYLUM_BASE_PATH", None)

from asylum.settings import *  # noqa: E402, F403

EXTRA_HOSTS = ["testserver"]
# Or each test client would begin by reading every static file's headers.
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
