"""The backups that nobody has to ask for. They are kept in the data folder, and the oldest make way."""

import shutil
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Max
from django.utils import timezone

from asylum.database import files, schema
from asylum.database.backing_up import back_up
from companion.tables.models import Table

DAILY_KEPT = 14
BEFORE_MIGRATION_KEPT = 5
OF_AN_UNFINISHED_MIGRATION = "before-migration-unfinished.sqlite3"
ABANDONED_AFTER_SECONDS = 3600
SMALL_BYTES = 20_000_000


def backups_folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def timestamp() -> str:
    return f"{timezone.now():%Y-%m-%d-%H%M%S-%f}"


def back_up_daily() -> None:
    """Does nothing if today's is there."""
    path = backups_folder() / f"daily-{timezone.now():%Y-%m-%d}.sqlite3"
    if not path.exists():
        _remove_abandoned_drafts()
        back_up(path)
        _rotate("daily-*", path, DAILY_KEPT)


def back_up_latest_play() -> None:
    """A family's server runs on game nights only, so its daily backup is made before the evening's play.

    Copying a large database this often would slow its players, and delay Ctrl-C.
    """
    if connection.vendor != "sqlite" or Path(connection.settings_dict["NAME"]).stat().st_size > SMALL_BYTES:
        return
    path = backups_folder() / "latest.sqlite3"
    last_played = Table.objects.aggregate(at=Max("played_at"))["at"]
    if last_played and not (path.exists() and path.stat().st_mtime > last_played.timestamp()):
        back_up(path)


def back_up_before_migrating(using: str, plan: Sequence[object], **kwargs: Any) -> None:
    """If the backup fails, so does the migration. Each new try replaces the last try's, and no other."""
    if using == DEFAULT_DB_ALIAS and plan and schema.applied_steps(connection):
        back_up(backups_folder() / OF_AN_UNFINISHED_MIGRATION)


def keep_backup_of_migration(*, rotate: bool) -> None:
    """Once the migration is committed, its backup takes its place among the others."""
    unfinished = backups_folder() / OF_AN_UNFINISHED_MIGRATION
    if unfinished.exists():
        path = unfinished.replace(backups_folder() / f"before-migration-{timestamp()}.sqlite3")
        if rotate:
            _rotate("before-migration-*", path, BEFORE_MIGRATION_KEPT)


def _rotate(pattern: str, newest: Path, kept: int) -> None:
    # The newest stays whatever its name says: a computer with no battery may wake up in the past.
    others = sorted(set(backups_folder().glob(f"{pattern}.sqlite3")) - {newest}, reverse=True)
    for path in others[kept - 1 :]:
        path.unlink(missing_ok=True)


def _remove_abandoned_drafts() -> None:
    """A server that is stopped in the middle of a backup leaves one."""
    for draft in backups_folder().glob(f"{files.DRAFT_PREFIX}*"):
        if time.time() - draft.stat().st_mtime > ABANDONED_AFTER_SECONDS:
            shutil.rmtree(draft, ignore_errors=True)
