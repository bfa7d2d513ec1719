"""Putting a backup in the place of a device's database."""

import shutil
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils.translation import gettext as _

from asylum.database import files
from asylum.database.checking import make_checked_copy
from asylum.offline.kept_files import DATABASE, REPLACED, path_of
from asylum.offline.opening import open_database
from companion.tables.models import Table


class Unfit(Exception):
    """The file is damaged, newer or no backup. Nothing has changed."""


def would_keep_the_present() -> bool:
    """A second try after a wrong file must not push out the games that the first one replaced."""
    return Table.objects.exists() or not path_of(REPLACED).exists()


def restore(backup: IO[bytes], name: str, *, keep_the_present: bool) -> None:
    """Any error but Unfit ends in a 500, after which the worker stores nothing."""
    with files.draft_in(settings.DATA_FOLDER) as copy:
        was_behind = _make_checked_copy(backup, name, copy)
        connection.close()
        if keep_the_present:
            path_of(DATABASE).replace(path_of(REPLACED))
        copy.replace(path_of(DATABASE))
    open_database()  # as the next start will
    if was_behind:
        call_command("migrate", interactive=False, verbosity=0)  # adds the boxes shipped since then


def _make_checked_copy(backup: IO[bytes], name: str, copy: Path) -> bool:
    # From its own folder, a refusal names the file just as its owner knows it.
    with tempfile.TemporaryDirectory(dir=settings.DATA_FOLDER) as folder, chdir(folder):
        with Path(name).open("wb") as file:
            shutil.copyfileobj(backup, file)
        if files.has_a_log(Path(name)):
            message = _("%(file)s is a server’s own database, which may lack its latest moves. Use a backup.")
            raise Unfit(message % {"file": name})
        try:
            return make_checked_copy(Path(name), copy)
        except CommandError as error:
            raise Unfit(error) from error
