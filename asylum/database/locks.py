"""Locks between processes. Each ends with its process, however that dies.

With SQLite they are files in the data folder. PostgreSQL has advisory locks, which every machine sees.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, connection
from filelock import FileLock, Timeout

RETRY_SECONDS = 0.1


class Lock(IntEnum):
    PREPARING = 0xA5_0001  # held to migrate or restore
    SERVING = 0xA5_0002  # held by running servers


@contextmanager
def alone(lock: Lock, *, or_refuse: str = "") -> Iterator[None]:
    """Hold a lock. If it is taken, wait for it, unless there is a refusal to give."""
    hold = _file_lock if connection.vendor == "sqlite" else _advisory_lock
    while True:
        with hold(lock) as is_held:
            if is_held:
                yield
                return
        if or_refuse:
            raise CommandError(or_refuse)
        time.sleep(RETRY_SECONDS)


def share(lock: Lock) -> None:
    """Hold one of PostgreSQL's locks along with others, for as long as this thread's connection lasts."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock_shared(%s)", [lock.value])


@contextmanager
def _file_lock(lock: Lock) -> Iterator[bool]:
    file = FileLock(settings.DATA_FOLDER / f"{lock.name.lower()}.lock", blocking=False)
    with suppress(Timeout):
        file.acquire()
    try:
        yield file.is_locked
    finally:
        file.release()


@contextmanager
def _advisory_lock(lock: Lock) -> Iterator[bool]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_try_advisory_lock(%s)", [lock.value])
        (is_held,) = cursor.fetchone()
    try:
        yield is_held
    finally:
        if is_held:
            with suppress(Error), connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [lock.value])
