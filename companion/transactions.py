"""Writing to the database, one at a time."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import InterfaceError, InternalError, OperationalError, connection, transaction

SECONDS_TO_WAIT = 5
POSTGRES_WRITER_LOCK = 0xA5_0000
# What a full, locked, read-only or absent database raises.
DATABASE_TROUBLE = (OperationalError, InterfaceError, InternalError)

# SQLite has one writer, and makes the others sleep and retry. Queueing here is much quicker.
_sqlite_writer = threading.RLock()


@contextmanager
def writing(*, one_table: bool = False) -> Iterator[None]:
    """A transaction with no other beside it. On PostgreSQL, those that lock just one table's row overlap."""
    is_sqlite = connection.vendor == "sqlite"
    with _turn_to_write() if is_sqlite else nullcontext(), transaction.atomic():
        if not is_sqlite and not one_table:
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [POSTGRES_WRITER_LOCK])
        yield


@contextmanager
def _turn_to_write() -> Iterator[None]:
    if not _sqlite_writer.acquire(timeout=SECONDS_TO_WAIT):
        raise OperationalError("database is locked")
    try:
        yield
    finally:
        _sqlite_writer.release()
