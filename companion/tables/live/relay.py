"""Telling other server processes that a table has changed, by PostgreSQL's LISTEN and NOTIFY.

Only the table's name crosses. A process with streams at that table reads it again and renders it for itself.
"""

import logging
import secrets
import threading
import time

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.db import Error, connection
from django.urls import set_script_prefix

from companion.tables.live import hub
from companion.tables.models import Table
from companion.tables.scene import Scene

CHANNEL = "asylum_tables"
THIS_PROCESS = secrets.token_hex(8)
RECONNECT_SECONDS = 0.5

logger = logging.getLogger(__name__)


def announce(key: str) -> None:
    """Call this inside the transaction that makes the change, so that both happen or neither."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{THIS_PROCESS} {key}"])


def start_listening() -> None:
    if connection.vendor == "postgresql":
        threading.Thread(target=_listen_for_ever, name="relay", daemon=True).start()


def _listen_for_ever() -> None:
    set_script_prefix(settings.BASE_PATH)  # for the links in the fragments that this thread renders
    while True:
        try:
            _listen()
        except Error:
            connection.close()
            time.sleep(RECONNECT_SECONDS)


def _listen() -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"LISTEN {CHANNEL}")
    changed = hub.keys_with_streams()  # whatever was announced before this moment is lost
    while True:
        for key in changed:
            _refresh(key)
        changed = {key for key in _next_changes() if hub.listeners_at(key)}


def _next_changes() -> set[str]:
    """Waits for one, then takes all that have piled up, so that a burst at a table is rendered once."""
    postgres = connection.connection
    with connection.wrap_database_errors:
        heard = [*postgres.notifies(stop_after=1), *postgres.notifies(timeout=0)]
    announcements = (notification.payload.partition(" ") for notification in heard)
    return {key for process, _space, key in announcements if process != THIS_PROCESS}


def _refresh(key: str) -> None:
    try:
        hub.publish(Scene.at(Table.objects.get(key=key)))
    except ObjectDoesNotExist:
        hub.revoke(key)
    except Error:
        raise
    except Exception:
        # One table that cannot be shown must not silence all the others.
        logger.exception("A change was not passed on")
