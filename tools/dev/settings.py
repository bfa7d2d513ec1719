"""The real settings, with debugging, on a data folder in the checkout."""

import os
from pathlib import Path

# Never the installation that the developer's own variables name.
os.environ["ASYLUM_DATA"] = os.environ.get("ASYLUM_DEV_DATA") or str(Path(__file__).parents[2] / ".dev-data")
os.environ["DATABASE_URL"] = os.environ["ASYLUM_PUBLIC_URL"] = os.environ["ASYLUM_BASE_PATH"] = ""

from asylum.settings import *  # noqa: F403
from asylum.settings import MIDDLEWARE, STORAGES

DEBUG = True
MIDDLEWARE.insert(0, "tools.dev.serving.let_debug_pages_have_their_styles")
# Scripts and styles are served straight from `static/`.
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None  # type: ignore[assignment]
