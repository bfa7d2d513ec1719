"""Which file goes into which box."""

import io
from typing import IO

from django import forms
from django.utils.translation import gettext_lazy as _

from companion.boxes.files.columns import PARTS
from companion.boxes.files.fixtures import check_fixture_size
from companion.boxes.models import Box
from companion.boxes.pictures.waiting import WaitingPictures
from companion.boxes.sealed import FOR_THE_ADMIN
from companion.boxes.sealed.sealing import name_on, refuse_broken_seal
from companion.contents.admin.upload_form import UploadForm
from companion.contents.slugs import SLUG_STEM_LENGTH
from companion.own_files import OwnFile, is_json, own_file
from companion.spreadsheets import FileRefusal
from companion.spreadsheets.limits import check_size

__all__ = ["SLUG_STEM_LENGTH", "ImportForm"]


class ImportForm(UploadForm):
    model = Box
    no_destination = _("Name the new box, or choose a box to add to.")

    # With no `accept`: iOS greys out a file whose ending it does not know.
    file = forms.FileField(
        label=_("Sealed box (.asylumbox), CSV or XLSX file"),
        help_text=_("A JSON fixture works too."),
        required=False,
    )
    box = forms.ModelChoiceField(
        Box.objects.filter(is_borrowed=False),
        label=_("Add it to"),
        empty_label=_("A new box"),
        required=False,
    )
    name = forms.CharField(
        label=_("Name, for a new box"),
        help_text=_("A sealed box brings its own."),
        max_length=100,
        required=False,
    )
    part = forms.IntegerField(
        label=_("Part, for a file that names none"), min_value=PARTS[0], max_value=PARTS[-1], required=False
    )

    @property
    def pictures(self) -> WaitingPictures:
        return WaitingPictures(self.data)

    @property
    def chosen_box(self) -> Box | None:
        return self.cleaned_data.get("box")

    @property
    def namesake(self) -> Box | None:
        """The box that a new one may have been meant to update."""
        return Box.objects.filter(is_borrowed=False, name=self.cleaned_data["name"]).first()

    def read(self, file: IO[bytes]) -> bytes:
        data = file.read(FOR_THE_ADMIN.file_bytes + 1)
        refuse_broken_seal(data, file.name)
        if is_json(data):
            check_fixture_size(len(data))
        elif own_file(data) is not OwnFile.SEALED_BOX:
            check_size(len(data))
        return data

    def name_the_destination(self) -> None:
        if not self.upload:  # the next file may bring a name
            return
        if own_file(self.upload.data) is not OwnFile.SEALED_BOX:
            super().name_the_destination()
            return
        try:
            self.cleaned_data["name"] = name_on(io.BytesIO(self.upload.data))
        except FileRefusal as refusal:
            self.add_error("file", str(refusal))
