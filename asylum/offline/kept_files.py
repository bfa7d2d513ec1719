"""The files that the worker stores on the device. All else in the data folder is lost when it stops."""

from pathlib import Path

from django.conf import settings

# These names are a stored format: see worker/store.js.
DATABASE, REPLACED, COOKIES = "asylum.sqlite3", "replaced.sqlite3", "cookies.json"


def path_of(name: str) -> Path:
    return Path(settings.DATA_FOLDER) / name
