import codecs
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from companion.boxes.files import FileFormat, FileRefusal, dump_box, empty_template, export_box

FIXTURE = "json"
FORMATS = [*map(str, FileFormat), FIXTURE]


class Command(BaseCommand):
    help = _("Writes a box as a box file, by default as CSV to standard output.")

    def add_arguments(self, parser: CommandParser) -> None:
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("slug", nargs="?", metavar="SLUG", help=_("the box's short name"))
        what.add_argument("--template", action="store_true", help=_("write an empty box file to fill in"))
        parser.add_argument("--output", type=Path, metavar="FILE", help=_("a new file to write"))
        parser.add_argument(
            "--format", choices=FORMATS, help=_("json is a Django fixture; default: FILE's ending, or csv")
        )

    def handle(self, *, slug: str | None, output: Path | None, **options: Any) -> None:
        file_format = options["format"] or _format_by_ending(output)
        if file_format == FileFormat.XLSX and not output:
            raise CommandError(_("A workbook needs a file to go into. Add --output FILE."))
        data = _contents(slug, file_format)
        if output:
            _write_new_file(Path(output), data)
        else:
            self._print(data.removeprefix(codecs.BOM_UTF8))

    def _print(self, data: bytes) -> None:
        # As bytes where possible: the terminal's own encoding may not have the box's letters.
        if buffer := getattr(self.stdout, "buffer", None):
            buffer.write(data)
            buffer.flush()
        else:
            self.stdout.write(data.decode(), ending="")


def _format_by_ending(output: Path | None) -> str:
    ending = Path(output or "").suffix.lower().removeprefix(".")
    return ending if ending in FORMATS else FileFormat.CSV


def _contents(slug: str | None, file_format: str) -> bytes:
    if slug is None and file_format == FIXTURE:
        raise CommandError(_("A template is CSV or XLSX."))
    if slug is None:
        return empty_template(FileFormat(file_format))
    try:
        return dump_box(slug) if file_format == FIXTURE else export_box(slug, FileFormat(file_format))
    except FileRefusal as refusal:
        raise CommandError(str(refusal)) from refusal


def _write_new_file(path: Path, data: bytes) -> None:
    """Never over an old one, which may be a spreadsheet with an evening's typing in it."""
    try:
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise CommandError(
            _("Cannot write %(path)s: %(reason)s.") % {"path": path, "reason": error.strerror}
        ) from error
