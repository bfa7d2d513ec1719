"""The one folder that holds everything an installation stores."""

import os
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured


def open_data_folder() -> Path:
    named = os.environ.get("ASYLUM_DATA")
    folder = Path(named).expanduser().absolute() if named else platformdirs.user_data_path("asylum", False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {folder}: {error.strerror}. Name a writable one in ASYLUM_DATA."
        ) from error
    return folder
