"""Making a repeat wait for the first request. It is not the writers' lock, so no move waits with it."""

import threading
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from django.db import Error, connection, transaction

POSTGRES_FORM_LOCKS = 0xA5_0003
# Two forms that happen to share a lock only take turns.
LOCKS = 256

# SQLite has one server process.
_in_this_process = [threading.Lock() for _ in range(LOCKS)]


def turn_of(form: str) -> AbstractContextManager[object]:
    number = zlib.crc32(form.encode()) % LOCKS
    return _in_this_process[number] if connection.vendor == "sqlite" else _among_processes(number)


@contextmanager
def _among_processes(number: int) -> Iterator[None]:
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = 0")  # however long the first takes
        cursor.execute("SELECT pg_advisory_lock(%s, %s)", [POSTGRES_FORM_LOCKS, number])
    try:
        yield
    finally:
        # A connection that has failed has lost its locks.
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_unlock(%s, %s)", [POSTGRES_FORM_LOCKS, number])
