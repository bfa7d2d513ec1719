from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from companion.boxes.files import FileRefusal, ImportReport, import_box
from companion.spreadsheets import read_file


class Command(BaseCommand):
    help = _("Adds a CSV or XLSX box file to a box, which is made if it does not exist.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--box", required=True, metavar="SLUG", help=_("the box's short name"))
        parser.add_argument("--part", type=int, metavar="N", help=_("the part of a file that names none"))
        parser.add_argument(
            "--dry-run", action="store_true", help=_("say what would change, and change nothing")
        )

    def handle(self, *, file: Path, box: str, part: int | None, dry_run: bool, **options: Any) -> None:
        try:
            report = import_box(read_file(file), box, dry_run=dry_run, part=part)
        except FileRefusal as refusal:
            raise CommandError(f"{_('Nothing was imported.')}\n{refusal}") from refusal
        self.stdout.write("\n".join([_headline(report, dry_run) % {"box": box}, *report.summary()]))


def _headline(report: ImportReport, dry_run: bool) -> str:
    if dry_run and report.is_new_box:
        return _("Dry run: the box “%(box)s” would be made. Nothing was saved.")
    if dry_run:
        return _("Dry run: the box “%(box)s” would be added to. Nothing was saved.")
    return _("Made the box “%(box)s”.") if report.is_new_box else _("Added to the box “%(box)s”.")
