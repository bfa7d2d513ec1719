from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import Error
from django.utils.translation import gettext as _

from asylum.database.backing_up import cause_of
from asylum.database.restoring import restore


class Command(BaseCommand):
    help = "Replace everything with a backup. The file is checked first, and what it replaces is kept."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            kept_at = restore(file)
        except (OSError, Error) as error:
            message = _("Could not restore %(file)s: %(cause)s.")
            raise CommandError(message % {"file": file, "cause": cause_of(error)}) from error
        self.stdout.write(_("Restored %(file)s.") % {"file": file})
        if kept_at:
            self.stdout.write(_("What it replaced is kept in %(place)s") % {"place": kept_at})
