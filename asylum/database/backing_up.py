"""A backup is one SQLite file, whichever the engine. It shows one moment, even while moves are being made."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections, transaction
from django.utils.translation import gettext as _

from asylum.database import files
from asylum.database.copying import copy_database


def back_up(path: Path) -> None:
    """Raises CommandError, and then `path` is as it was."""
    write = _write_from_sqlite if connection.vendor == "sqlite" else _write_from_postgres
    with folder_for(path) as folder, files.draft_in(folder) as draft:
        write(draft)
        files.put_in_place(draft, path)


@contextmanager
def folder_for(path: Path) -> Iterator[Path]:
    """Where this backup is to be written. A failure becomes a CommandError that names it."""
    try:
        path.parent.mkdir(mode=0o700, exist_ok=True)
        yield path.parent
    except (OSError, Error) as error:
        message = _("Could not write the backup %(file)s: %(cause)s.")
        raise CommandError(message % {"file": path, "cause": cause_of(error)}) from error


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).strip().partition("\n")[0].rstrip(".")


def _write_from_sqlite(draft: Path) -> None:
    with connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [str(draft)])


def _write_from_postgres(draft: Path) -> None:
    with transaction.atomic(), connection.cursor() as cursor, files.opened(draft) as copy:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        copy_database(connections[DEFAULT_DB_ALIAS], copy)
