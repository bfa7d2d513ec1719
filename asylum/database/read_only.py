"""Reading the SQLite database of a data folder that cannot be written, such as one on a failing disk."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

from asylum.database import files


def is_read_only() -> bool:
    if connection.vendor != "sqlite":
        return False
    paths = (settings.DATA_FOLDER, connection.settings_dict["NAME"])
    return any(Path(path).exists() and not os.access(path, os.W_OK) for path in paths)


@contextmanager
def reading_only(scratch_folder: Path) -> Iterator[None]:
    """The default database, as it lies: not migrated, locked or written."""
    usual = dict(connection.settings_dict)
    live = Path(usual["NAME"])
    connection.close()
    with files.draft_in(scratch_folder) as copy, closing(connection):
        # SQLite reads only beside its "-shm" file. Where that is missing, no server is writing.
        source = live if files.beside(live, "-shm").exists() else files.copy_with_log(live, copy)
        connection.settings_dict.update(NAME=f"{source.absolute().as_uri()}?mode=ro", OPTIONS={})
        try:
            yield
        finally:
            connection.settings_dict.update(usual)
