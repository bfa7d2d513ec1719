from django.core.management.base import CommandError
from django.utils.translation import gettext as _

from companion.boxes.files import FileFormat, dump_box, empty_template, export_box
from companion.boxes.files.exporting import find_box
from companion.boxes.sealed import ENDING, seal
from companion.boxes.whole import load_whole
from companion.spreadsheets.commands import ExportCommand

FIXTURE = "json"
FORMATS = [*ExportCommand.formats, FIXTURE, ENDING]


class Command(ExportCommand):
    help = _("Writes a box as a box file, by default as CSV to standard output.")
    formats = FORMATS
    slug_help = _("the box's short name")
    template_help = _("write an empty box file to fill in")
    format_help = _(
        "asylumbox is the whole box, sealed; json is a Django fixture; default: FILE's ending, or csv"
    )

    def contents(self, slug: str | None, file_format: str) -> bytes:
        if slug is None and file_format in (FIXTURE, ENDING):
            raise CommandError(_("A template is CSV or XLSX."))
        if slug is None:
            return empty_template(FileFormat(file_format))
        if file_format == ENDING:
            return seal(load_whole(find_box(slug)))
        return dump_box(slug) if file_format == FIXTURE else export_box(slug, FileFormat(file_format))
