"""SQLite files other than the live database."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.utils import ConnectionHandler

ALIAS = "file"
DRAFT_PREFIX = ".asylum-draft-"
SQLITE_HEADER = b"SQLite format 3\0"


def is_sqlite(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def beside(path: Path, suffix: str) -> Path:
    """SQLite keeps a live database's latest commits in a second file, with the suffix "-wal"."""
    return path.with_name(path.name + suffix)


def has_a_log(path: Path) -> bool:
    """Whether its header says that it is in WAL mode, as a live database is and a backup never."""
    with path.open("rb") as file:
        header = file.read(20)
    return header.startswith(SQLITE_HEADER) and header.endswith(b"\2\2")


def copy_with_log(path: Path, copy: Path) -> Path:
    shutil.copyfile(path, copy)
    if beside(path, "-wal").exists():
        shutil.copyfile(beside(path, "-wal"), beside(copy, "-wal"))
    return copy


@contextmanager
def opened(draft: Path) -> Iterator[Database]:
    """A draft as one of Django's databases, in this thread only. `put_in_place` syncs it, once."""
    options = {"init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"}
    config = {"ENGINE": "django.db.backends.sqlite3", "NAME": draft, "OPTIONS": options}
    connections[ALIAS] = ConnectionHandler({"default": {}, ALIAS: config}).create_connection(ALIAS)
    try:
        with closing(connections[ALIAS]) as database:
            yield database
    finally:
        del connections[ALIAS]


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A place to build a file where nobody sees it half-written."""
    with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=folder) as private:
        yield Path(private) / "draft.sqlite3"


def put_in_place(draft: Path, path: Path) -> None:
    """After a power cut, `path` is either what it was or the whole draft."""
    with suppress(OSError):  # a USB stick may have no permissions
        draft.chmod(0o600)
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    with suppress(OSError):  # Windows cannot sync a folder
        _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
