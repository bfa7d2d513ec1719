"""Putting a backup in the database's place. That database may be damaged, or from a newer release."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.utils.translation import gettext as _

from asylum.database import files, schema
from asylum.database.automatic import backups_folder, timestamp
from asylum.database.backing_up import back_up
from asylum.database.checking import make_checked_copy
from asylum.database.copying import copy_database
from asylum.database.locks import Lock, alone


def restore(backup: Path) -> str | None:
    """Gives the place where the replaced database is kept, if there was one."""
    refusal = _("A server is using this database. Stop it, then restore. Nothing was changed.")
    replace = _replace_sqlite if connection.vendor == "sqlite" else _replace_postgres
    with (
        alone(Lock.PREPARING),
        alone(Lock.SERVING, or_refuse=refusal),
        files.draft_in(settings.DATA_FOLDER) as copy,
    ):
        was_behind = make_checked_copy(backup, copy)
        kept_at = replace(copy, backups_folder() / f"replaced-{timestamp()}.sqlite3")
        if was_behind:
            call_command("migrate", interactive=False, verbosity=0)  # adds the boxes shipped since then
    return kept_at


def _replace_sqlite(copy: Path, keep_at: Path) -> str | None:
    live = Path(connection.settings_dict["NAME"])
    existed = live.exists()
    if existed:
        _keep_sqlite(live, keep_at)
    connection.close()
    # Left there, the old database's last commits would be replayed into the new one.
    for suffix in ("-wal", "-shm", "-journal"):
        files.beside(live, suffix).unlink(missing_ok=True)
    files.put_in_place(copy, live)
    return str(keep_at) if existed else None


def _keep_sqlite(live: Path, keep_at: Path) -> None:
    """Byte for byte, so that even a damaged one is kept."""
    keep_at.parent.mkdir(mode=0o700, exist_ok=True)
    for suffix in ("", "-wal"):
        if files.beside(live, suffix).exists():
            with files.draft_in(keep_at.parent) as draft:
                shutil.copyfile(files.beside(live, suffix), draft)
                files.put_in_place(draft, files.beside(keep_at, suffix))
    with suppress(sqlite3.Error), closing(sqlite3.connect(keep_at)) as kept:
        kept.execute("PRAGMA journal_mode=DELETE")  # makes one file of the two


def _replace_postgres(copy: Path, keep_at: Path) -> str | None:
    """One transaction, so a failure leaves the database as it was."""
    tables = _our_tables()
    is_kept = bool(tables) and _keep_postgres(keep_at)
    aside = connection.ops.quote_name(keep_at.stem)
    with transaction.atomic(), connection.cursor() as cursor, files.opened(copy) as source:
        if is_kept:
            cursor.execute(f"DROP TABLE {', '.join(tables)}")
        elif tables:
            cursor.execute(f"CREATE SCHEMA {aside}")
            for table in tables:
                cursor.execute(f"ALTER TABLE {table} SET SCHEMA {aside}")
        copy_database(source, connections[DEFAULT_DB_ALIAS])
    if is_kept:
        return str(keep_at)
    return _("the PostgreSQL schema %(name)s") % {"name": aside} if tables else None


def _keep_postgres(keep_at: Path) -> bool:
    """Only tables that this release understands can be copied to a file."""
    try:
        schema.refuse_if_newer(connection, "")
        if not schema.applied_steps(connection):
            return False
        back_up(keep_at)
    except (CommandError, DatabaseError):
        return False
    return True


def _our_tables() -> list[str]:
    labels = {"django", *apps.app_configs, *(app for app, _name in schema.applied_steps(connection))}
    prefixes = tuple(f"{label}_" for label in labels)
    names = connection.introspection.table_names()
    return [connection.ops.quote_name(name) for name in names if name.startswith(prefixes)]
