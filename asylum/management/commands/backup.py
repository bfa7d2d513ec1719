import sqlite3
from argparse import ArgumentParser
from contextlib import closing, nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.utils.translation import gettext as _

from asylum.database import files
from asylum.database.backing_up import back_up, folder_for
from asylum.database.read_only import is_read_only, reading_only
from companion.tables.models import Table


class Command(BaseCommand):
    help = "Write everything to one file. It is safe while the server runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an earlier backup of this name is replaced")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        live = Path(connection.settings_dict["NAME"]).resolve()
        # On a disk that has turned read-only, the backup's folder may be the one place left to write in.
        with folder_for(file) as folder, reading_only(folder) if is_read_only() else nullcontext():
            if file.exists():
                _check_replaceable(file, live)
            back_up(file)
        self.stdout.write(_("Backed up to %(file)s. Keep it private: it opens every game.") % {"file": file})
        self.stdout.write(_("Data folder: %(folder)s") % {"folder": settings.DATA_FOLDER})


def _check_replaceable(file: Path, live: Path) -> None:
    games = _games_in_backup(file, live)
    if games is None:
        raise CommandError(_("%(file)s exists and is not a backup. Choose another name.") % {"file": file})
    # A mistyped ASYLUM_DATA gives a new, empty database.
    if games and not Table.objects.exists():
        message = _(
            "%(file)s holds games, and the database here has none. Check ASYLUM_DATA, or use another name."
        )
        raise CommandError(message % {"file": file})


def _games_in_backup(file: Path, live: Path) -> int | None:
    """None for any other file, the live database included."""
    if not file.is_file() or file.resolve() in (live, files.beside(live, "-wal")):
        return None
    if file.stat().st_size == 0:
        return 0
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?immutable=1", uri=True)) as backup:
            return int(backup.execute(f"SELECT count(*) FROM {Table._meta.db_table}").fetchone()[0])
    except sqlite3.Error:
        return None
