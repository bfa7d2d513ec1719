from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.utils.translation import gettext as _

from asylum.database import files
from asylum.database.backing_up import back_up


class Command(BaseCommand):
    help = "Write everything to one file. It is safe while the server runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an earlier backup of this name is replaced")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists() and not _may_be_replaced(file):
            message = _("%(file)s exists and is not a backup. Choose another name.")
            raise CommandError(message % {"file": file})
        back_up(file)
        self.stdout.write(_("Backed up to %(file)s. Keep it private: it opens every game.") % {"file": file})


def _may_be_replaced(file: Path) -> bool:
    live = Path(connection.settings_dict["NAME"]).resolve()
    if not file.is_file() or file.resolve() in (live, files.beside(live, "-wal")):
        return False
    return file.stat().st_size == 0 or files.is_sqlite(file)
