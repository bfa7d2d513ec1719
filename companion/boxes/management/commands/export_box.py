from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from companion.boxes.files import FileFormat, dump_box, empty_template, export_box
from companion.spreadsheets.commands import ExportCommand

FIXTURE = "json"
FORMATS = [*ExportCommand.formats, FIXTURE]


class Command(ExportCommand):
    help = _("Writes a box as a box file, by default as CSV to standard output.")
    formats = FORMATS
    slug_help = _("the box's short name")
    template_help = _("write an empty box file to fill in")
    format_help = _("json is a Django fixture; default: FILE's ending, or csv")

    def contents(self, slug: str | None, file_format: str) -> bytes:
        if slug is None and file_format == FIXTURE:
            raise CommandError(_("A template is CSV or XLSX."))
        if slug is None:
            return empty_template(FileFormat(file_format))
        return dump_box(slug) if file_format == FIXTURE else export_box(slug, FileFormat(file_format))
