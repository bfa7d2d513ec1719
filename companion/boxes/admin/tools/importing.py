from companion.boxes.admin.tools.import_form import ImportForm
from companion.boxes.files import FACE_COLUMNS, ImportReport, import_box
from companion.boxes.files.columns import LAYOUT
from companion.boxes.pictures.waiting import WaitingPictures
from companion.contents.admin.import_view import ImportView
from companion.contents.admin.upload_form import UploadForm
from companion.spreadsheets import Fault

# A fault with no column quotes a heading.
COLUMNS_WITHOUT_SECRETS = {"", *LAYOUT.columns} - set(FACE_COLUMNS)


class ImportBox(ImportView):
    form_class = ImportForm
    preview_template = "boxes/import_preview.html"

    def run_import(self, data: bytes, slug: str, form: UploadForm, *, dry_run: bool) -> ImportReport:
        has_seen_losses = self.request.POST.get("confirm") == "replace"
        part = form.cleaned_data["part"]
        pictures = WaitingPictures(self.request.POST)
        report = import_box(
            data, slug, dry_run=dry_run, part=part, may_remove=has_seen_losses, pictures=pictures.find
        )
        if not dry_run:
            pictures.discard()
        return report

    def is_harmless(self, fault: Fault) -> bool:
        """Several words where one belongs are often a hint that has slipped into the wrong column."""
        return fault.column in COLUMNS_WITHOUT_SECRETS and len(fault.value.split()) == 1


import_file = ImportBox.as_view()
