"""The backups that nobody has to ask for. They are kept in the data folder, and the oldest make way."""

import shutil
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Sum
from django.utils import timezone

from asylum.database import files, rotation, schema
from asylum.database.backing_up import back_up
from companion.boxes.models import Picture
from companion.boxes.pictures.limits import MOST_BYTES_IN_A_BOX

DAILY_KEPT = 14
BEFORE_MIGRATION_KEPT = 5
OF_AN_UNFINISHED_MIGRATION = "before-migration-unfinished.sqlite3"
ABANDONED_AFTER_SECONDS = 3600
SMALL_BYTES = 20_000_000
PICTURE_BYTES_LET_OFF = 2 * MOST_BYTES_IN_A_BOX
# The file never shrinks, but a backup leaves out the room that an import or a deleted box has left in it.
BYTES_IN_USE = """
    SELECT (page_count - freelist_count) * page_size
    FROM pragma_page_count, pragma_freelist_count, pragma_page_size
"""
MOVES = """
    SELECT t.key, m.version, CAST(m.at AS TEXT) FROM tables_table t JOIN tables_move m ON m.table_id = t.id
"""


def backups_folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def timestamp() -> str:
    return f"{timezone.now():%Y-%m-%d-%H%M%S-%f}"


def back_up_daily() -> None:
    """Does nothing if the last one made is today's. A wrong clock may have used today's name before."""
    path = backups_folder() / f"daily-{timezone.now():%Y-%m-%d}.sqlite3"
    if rotation.oldest_first(backups_folder(), "daily-*")[-1:] != [path]:
        _remove_abandoned_drafts()
        back_up(path)
        rotation.record(path)
        rotation.rotate(backups_folder(), "daily-*", DAILY_KEPT)


def back_up_latest_play() -> None:
    """A family's server runs on game nights only, so its daily backup is made before the evening's play.

    Copying a large database this often would slow its players, and delay Ctrl-C.
    """
    if connection.vendor != "sqlite" or _is_large():
        return
    path = backups_folder() / "latest.sqlite3"
    with connection.cursor() as cursor:
        last_moves = cursor.execute(f"{MOVES} WHERE m.version = t.version").fetchall()
    # Only play replaces it. After a deletion or a restore, it may be the very one that the owner wants.
    if not _moves_in(path).issuperset(last_moves):
        back_up(path)


def back_up_before_migrating(using: str, plan: Sequence[object], **kwargs: Any) -> None:
    """If the backup fails, so does the migration. Each new try replaces the last try's, and no other."""
    if using == DEFAULT_DB_ALIAS and plan and schema.applied_steps(connection):
        back_up(backups_folder() / OF_AN_UNFINISHED_MIGRATION)


def keep_backup_of_migration(*, rotate: bool) -> None:
    """Once the migration is committed, its backup takes its place among the others."""
    unfinished = backups_folder() / OF_AN_UNFINISHED_MIGRATION
    if unfinished.exists():
        path = backups_folder() / f"before-migration-{timestamp()}.sqlite3"
        rotation.record(path)
        unfinished.replace(path)
        if rotate:
            rotation.rotate(backups_folder(), "before-migration-*", BEFORE_MIGRATION_KEPT)


def _is_large() -> bool:
    """A family's illustrated box or two must not cost them this backup, and pictures are quick to copy."""
    pictures: int = Picture.objects.aggregate(size=Sum("size", default=0))["size"]
    with connection.cursor() as cursor:
        (size,) = cursor.execute(BYTES_IN_USE).fetchone()
    return int(size) - min(pictures, PICTURE_BYTES_LET_OFF) > SMALL_BYTES


def _moves_in(backup: Path) -> set[object]:
    """It has none if it is missing or damaged."""
    try:
        with closing(sqlite3.connect(f"{backup.as_uri()}?mode=ro&immutable=1", uri=True)) as database:
            return set(database.execute(MOVES))
    except sqlite3.Error:
        return set()


def _remove_abandoned_drafts() -> None:
    """A server that is stopped in the middle of a backup leaves one."""
    for draft in backups_folder().glob(f"{files.DRAFT_PREFIX}*"):
        if time.time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS:
            shutil.rmtree(draft, ignore_errors=True)
