from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from companion.boxes.files import ImportReport, import_box
from companion.boxes.pictures.folders import PicturesBeside
from companion.boxes.sealed import FOR_THE_ADMIN
from companion.boxes.sealed.folders import DESCRIPTION
from companion.boxes.sealed.report import WholeReport
from companion.boxes.sealed.sealing import refuse_broken_seal
from companion.spreadsheets import read_file
from companion.spreadsheets.commands import ImportCommand


class Command(ImportCommand):
    help = _("Adds a box file, a fixture, a sealed box or a box's folder to a box, which is made if need be.")

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--box", required=True, metavar="SLUG", help=_("the box's short name"))
        parser.add_argument("--part", type=int, metavar="N", help=_("the part of a file that names none"))
        parser.add_argument(
            "--replace", action="store_true", help=_("let a sealed box or a folder remove what it lacks")
        )

    def handle(self, *, file: Path, box: str, part: int | None, dry_run: bool, **options: Any) -> None:
        with self.explaining_refusal():
            report = import_box(
                _source(file),
                box,
                dry_run=dry_run,
                part=part,
                may_remove=options["replace"],
                pictures=PicturesBeside(file),
            )
        self.stdout.write("\n".join([_headline(report, dry_run) % {"box": box}, *report.summary()]))
        if isinstance(report, WholeReport) and (losses := report.losses()):
            self.stdout.write("\n".join(losses))
        if report.outlook:
            self.stdout.write("\n".join(report.outlook.sentences()))


def _source(file: Path) -> bytes | Path:
    if file.is_dir():
        return file
    if file.name == DESCRIPTION:
        return file.parent
    data = read_file(file, FOR_THE_ADMIN.file_bytes)
    refuse_broken_seal(data, file.name)
    return data


def _headline(report: ImportReport, dry_run: bool) -> str:
    if dry_run and report.is_new_box:
        return _("Dry run: the box “%(box)s” would be made. Nothing was saved.")
    if isinstance(report, WholeReport) and report.is_new_edition:
        would = _("Dry run: the box “%(box)s” would be updated. Nothing was saved.")
        return would if dry_run else _("Updated the box “%(box)s”.")
    if dry_run:
        return _("Dry run: the box “%(box)s” would be added to. Nothing was saved.")
    return _("Made the box “%(box)s”.") if report.is_new_box else _("Added to the box “%(box)s”.")
