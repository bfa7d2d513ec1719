"""The one folder that holds everything an installation stores."""

import os
import secrets
import tempfile
from pathlib import Path

import platformdirs
from django.core.exceptions import ImproperlyConfigured


def open_data_folder() -> Path:
    named = os.environ.get("ASYLUM_DATA")
    folder = Path(named).expanduser().absolute() if named else platformdirs.user_data_path("asylum", False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from error
    return folder


def secret_key(folder: Path) -> str:
    """This installation's secret, generated on first use."""
    path = folder / "secret-key"
    try:
        if not path.exists() or not path.read_text().strip():
            _write_whole(path, secrets.token_urlsafe(50))
        return path.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from error


def _write_whole(path: Path, text: str) -> None:
    """Write a file that only its owner can read and that nobody can see half-written."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(text)
    Path(draft.name).replace(path)


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use the data folder {folder}: {error.strerror}. Name a writable one in ASYLUM_DATA."
    )
