"""What a running server does besides answering: it keeps `restore` out, and makes the automatic backups."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from django.contrib.sessions.backends.db import SessionStore
from django.core.management.base import CommandError
from django.db import Error, connection
from django.utils.translation import gettext as _

from asylum.database import locks
from asylum.database.automatic import back_up_daily, back_up_latest_play
from companion.repeats.answers import forget_expired

ROUND_SECONDS = 1
SECONDS_BETWEEN_BACKUP_CHECKS = 600

logger = logging.getLogger(__name__)


@contextmanager
def housekeeping(*chores: Callable[[], None]) -> Iterator[None]:
    """`chores` are done in every round, on housekeeping's own database connection."""
    refusal = _("Another server or a restore is using this data folder. SQLite allows one at a time.")
    is_sqlite = connection.vendor == "sqlite"
    with locks.alone(locks.Lock.SERVING, or_refuse=refusal) if is_sqlite else nullcontext():
        connection.close()  # this thread has no more use for it
        has_begun = threading.Event()
        threading.Thread(
            target=_keep_house, args=[has_begun, *chores], name="housekeeping", daemon=True
        ).start()
        has_begun.wait()
        yield
        _try(back_up_latest_play)


def _keep_house(has_begun: threading.Event, *chores: Callable[[], None]) -> None:
    next_check = time.monotonic()
    while True:
        if _is_marked_as_serving():
            has_begun.set()
            for chore in chores:
                _try(chore)
            if time.monotonic() >= next_check:
                _try(forget_expired)
                _try(SessionStore.clear_expired)  # with them go the files that were never imported
                _try(back_up_daily)
                _try(back_up_latest_play)
                next_check = time.monotonic() + SECONDS_BETWEEN_BACKUP_CHECKS
        time.sleep(ROUND_SECONDS)


def _is_marked_as_serving() -> bool:
    """PostgreSQL forgets its locks when it restarts, so this one is taken over and over."""
    try:
        if connection.vendor == "postgresql":
            locks.share(locks.Lock.SERVING)
    except Error:
        connection.close()
        return False
    return True


def _try(chore: Callable[[], None]) -> None:
    try:
        chore()
    except CommandError as error:
        logger.error("%s", error)
    except Exception:
        # This thread must live on, since it holds the lock.
        logger.exception("An automatic backup or clean-up failed")
