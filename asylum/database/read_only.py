"""Reading the SQLite database of a data folder that cannot be written, such as one on a failing disk."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection

from asylum.database import files


def is_read_only() -> bool:
    return connection.vendor == "sqlite" and not os.access(settings.DATA_FOLDER, os.W_OK)


@contextmanager
def reading_only() -> Iterator[None]:
    """The default database, as it lies: not migrated, locked or written."""
    usual = dict(connection.settings_dict)
    live = Path(usual["NAME"])
    connection.close()
    with files.draft_in(Path(tempfile.gettempdir())) as copy, closing(connection):
        # SQLite reads only beside its "-shm" file. Where that is missing, no server is writing.
        source = live if files.beside(live, "-shm").exists() else files.copy_with_log(live, copy)
        connection.settings_dict.update(NAME=f"{source.as_uri()}?mode=ro", OPTIONS={})
        try:
            yield
        finally:
            connection.settings_dict.update(usual)
