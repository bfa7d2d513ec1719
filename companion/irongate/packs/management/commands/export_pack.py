from django.utils.translation import gettext as _

from companion.irongate.packs.exporting import empty_template, export_pack
from companion.spreadsheets import FileFormat
from companion.spreadsheets.commands import ExportCommand


class Command(ExportCommand):
    help = _("Writes an Iron Gate pack as a pack file, by default as CSV to standard output.")
    slug_help = _("the pack's short name")
    template_help = _("write an empty pack file to fill in")

    def contents(self, slug: str | None, file_format: str) -> bytes:
        if slug is None:
            return empty_template(FileFormat(file_format))
        return export_pack(slug, FileFormat(file_format))
