"""What the commands that import and export a file have in common."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from companion.spreadsheets.faults import FileRefusal
from companion.spreadsheets.writing import FileFormat

# Other programs go by these, and would not open anything else under such a name.
ENDINGS_OF_FORMATS = {
    *("ods", "fods", "ots", "numbers", "gnumeric", "tsv", "tab"),
    *("xls", "xlsb", "xlsm", "xlt", "xltx", "xltm"),
    *("json", "jsonl", "xml", "yaml", "yml", "toml", "sql", "db", "dbf", "sqlite", "sqlite3", "parquet"),
    *("pdf", "htm", "html", "md", "rtf", "doc", "docx", "odt", "pages", "png", "jpg", "jpeg"),
    *("zip", "gz", "bz2", "xz", "7z", "tar", "asylumbox"),
}


class ImportCommand(BaseCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--dry-run", action="store_true", help=_("say what would change, and change nothing")
        )

    @contextmanager
    def explaining_refusal(self) -> Iterator[None]:
        try:
            yield
        except FileRefusal as refusal:
            raise CommandError("\n".join([_("Nothing was imported."), str(refusal)])) from refusal


class ExportCommand(BaseCommand):
    formats = [*map(str, FileFormat)]
    slug_help: str
    template_help: str
    format_help = _("default: FILE's ending, or csv")

    def contents(self, slug: str | None, file_format: str) -> bytes:
        """The file to write; with no slug, an empty template. It may raise FileRefusal."""
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("slug", nargs="?", metavar="SLUG", help=self.slug_help)
        what.add_argument("--template", action="store_true", help=self.template_help)
        parser.add_argument("--output", type=Path, metavar="FILE", help=_("a new file to write"))
        parser.add_argument("--format", choices=self.formats, help=self.format_help)

    def handle(self, *, slug: str | None, output: Path | None, **options: Any) -> None:
        file_format = self._format(options["format"], Path(output or "").suffix.lower().removeprefix("."))
        if file_format == FileFormat.XLSX and not output:
            raise CommandError(_("A workbook needs a file to go into. Add --output FILE."))
        if file_format == "asylumbox" and not output:
            raise CommandError(_("A sealed box needs a file to go into. Add --output FILE."))
        try:
            data = self.contents(slug, file_format)
        except FileRefusal as refusal:
            raise CommandError(str(refusal)) from refusal
        if output:
            _write_new_file(Path(output), data)
        else:
            self._print(data.removeprefix(codecs.BOM_UTF8))

    def _format(self, asked_for: str | None, ending: str) -> str:
        file_format = asked_for or (ending if ending in self.formats else FileFormat.CSV)
        if ending in ENDINGS_OF_FORMATS and ending not in self.formats:
            message = _("A .%(ending)s file cannot be written. End the name with one of: %(endings)s.")
            endings = ", ".join(f".{each}" for each in self.formats)
            raise CommandError(message % {"ending": ending, "endings": endings})
        if ending in self.formats and ending != file_format:
            message = _("The name ends in .%(ending)s, but --format is %(format)s. Make them agree.")
            raise CommandError(message % {"ending": ending, "format": file_format})
        if ending not in ("", file_format) and not asked_for:
            self.stderr.write(
                _("The ending .%(ending)s names no format, so CSV is used.") % {"ending": ending}
            )
        return file_format

    def _print(self, data: bytes) -> None:
        # As bytes where possible: the terminal's own encoding may not have the cards' letters.
        if buffer := getattr(self.stdout, "buffer", None):
            buffer.write(data)
            buffer.flush()
        else:
            self.stdout.write(data.decode(), ending="")


def _write_new_file(path: Path, data: bytes) -> None:
    """Never over an old one, which may be a spreadsheet with an evening's typing in it."""
    try:
        with path.open("xb") as file:
            file.write(data)
    except OSError as error:
        raise CommandError(
            _("Cannot write %(path)s: %(reason)s.") % {"path": path, "reason": error.strerror}
        ) from error
